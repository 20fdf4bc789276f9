"""Frame times beside an empty OpenGL widget's, Python's part in them, and the cost of rest."""

import itertools
import statistics
import time

from PySide6.QtCore import QEventLoop
from PySide6.QtOpenGLWidgets import QOpenGLWidget

from roundfour_gui.play.actions import Again, Role
from roundfour_gui.play.four_real.actions import Do
from roundfour_gui.play.games import Game
from roundfour_gui.render import gl
from roundfour_gui.rules.board import Ring
from roundfour_gui.rules.game import Colour
from roundfour_gui.scene.layout import point
from roundfour_gui.scene.quiz_board.timing import FLIGHT, Beat
from roundfour_gui.scene.tower import layout
from roundfour_gui.ui.self_test.robot import Robot, wait_until
from roundfour_gui.ui.shell.startup.application import start_qt
from roundfour_gui.ui.toys.solid_picture import SolidPicture
from tests.benchmarks.measuring import SIZE, open_match, pause, report, window_with_board_of
from tests.cards import answer, bid, do
from tests.support import RED_WINS, FakeClock, crowded_match, match_after, quiz_of, seat_of

FRAMES = 150
TARGET = "2.3×"
WINDOW = (1280, 852)
"""The size that it first opens at."""
DRAWING = ("glClear", "glDrawElements", "glDrawElementsInstanced", "glBlitFramebuffer", "glBindFramebuffer")
"""The calls in which a software renderer does its work, or waits for it."""


class Empty(QOpenGLWidget):
    def paintGL(self):
        gl.glClear(gl.GL_COLOR_BUFFER_BIT | gl.GL_DEPTH_BUFFER_BIT)


class Stopwatch:
    def __init__(self):
        self.seconds = 0

    def timing(self, function):
        def timed(*arguments):
            start = time.perf_counter()
            function(*arguments)
            self.seconds += time.perf_counter() - start

        return timed


def frame_time(widget, advance):
    """The mean time from one finished frame to the next, in milliseconds."""
    loop, stamps = QEventLoop(), []

    def swapped():
        stamps.append(time.perf_counter())
        if len(stamps) > FRAMES:
            loop.quit()
        else:
            advance(len(stamps) / FRAMES)
            widget.update()

    widget.frameSwapped.connect(swapped)
    widget.update()
    loop.exec()
    widget.frameSwapped.disconnect(swapped)
    return 1000 * statistics.mean(later - earlier for earlier, later in itertools.pairwise(stamps))


def empty_frame_time(size=SIZE):
    empty = Empty()
    empty.resize(*size)
    empty.show()
    pause(0.5)
    milliseconds = frame_time(empty, lambda _: None)
    empty.close()
    return milliseconds


def chips_in_flight(window, clock):
    """A missed bid of four goes back to the heap, and three seats steal."""
    window.split.go_to(Game.FOUR_REAL)
    window.resize(*WINDOW)
    session, panel, rounds = window.four_real.session, window.four_real.quiz, []
    for _ in range(3):
        session.begin(quiz_of(*map(seat_of, Colour)))
        bid(session, 4, 1, 1, 1)
        answer(session, *(forms[0] for forms in session.game.card.deal.question.answers))
        do(session, Do.MOVE_ON)
        bid(session, 4, 1, 1, 1)
        answers = [forms[0] for forms in session.game.card.deal.question.answers]
        for said in ((), answers[:1], answers[1:2], answers[2:]):
            answer(session, *said)
        script = panel.playhead.script
        start, length = clock.now + script.beats[Beat.CHIPS], script.flights[-1].delay + FLIGHT
        clock.now = start
        pause(1)

        def advance(share, start=start, length=length):
            clock.now = start + share * length
            panel.table.refresh()

        rounds.append((frame_time(panel.table.picture, advance), empty_frame_time(WINDOW)))
        clock.now += 10
    frame, empty = map(statistics.median, zip(*rounds, strict=True))
    report("frame of an empty OpenGL widget, window's size", empty, "ms")
    report("frame, Four Real, chips in flight", frame, "ms", ("the empty widget", empty), TARGET)
    wait_until(lambda: panel.table.settled, "the board to come to rest")
    report_rest("in Four Real")


def report_rest(when):
    pause(1.5)
    cpu = time.process_time()
    pause(10)
    report(f"processor at rest, {when}", (time.process_time() - cpu) * 10, "%", target="1%")


def main():
    start_qt()
    clock, ours, driver = FakeClock(), Stopwatch(), Stopwatch()
    SolidPicture.paintGL = ours.timing(SolidPicture.paintGL)
    for name in DRAWING:
        setattr(gl, name, driver.timing(getattr(gl, name)))
    with window_with_board_of(SIZE, clock=clock) as window:
        robot, board, session = Robot(window), window.pane.board, window.tower.session

        def drag(share):
            bearing = layout.spoke_bearing(9) + (0.3 + 0.6 * share) * layout.SPOKE_ANGLE
            board.stage.point(
                board.stage.camera.project(
                    point(layout.mid_radius(Ring.D), bearing, layout.ring_height(Ring.D))
                )
            )
            board.keep_moving()

        def start_dump():
            session.act(Role.TABLE, Again.PLAY)
            wait_until(lambda: not window.pane.dumps.is_busy, "the simulation")
            start, duration = clock.now, board.stage.timeline.clip.duration
            return lambda share: setattr(clock, "now", start + share * duration)

        motions = {
            "dragging the outer ring": lambda: robot.hold_ring(Ring.D, 0.3) and drag,
            "the dump": start_dump,
        }
        results = {name: [] for name in ("empty", *motions)}
        for _ in range(3):
            results["empty"].append((empty_frame_time(), 0))
            for name, begin in motions.items():
                open_match(session, crowded_match())
                robot.settle()
                advance = ours.timing(begin())
                ours.seconds = driver.seconds = 0
                results[name].append(
                    (frame_time(board.picture, advance), 1000 * (ours.seconds - driver.seconds) / FRAMES)
                )
                robot.release(robot.pixel(layout.knob_position(0)))
        baseline = statistics.median(each[0] for each in results.pop("empty"))
        report("frame of an empty OpenGL widget", baseline, "ms")
        for name, rounds in results.items():
            frame, python = map(statistics.median, zip(*rounds, strict=True))
            report(f"frame, {name}, full board", frame, "ms", ("the empty widget", baseline), TARGET)
            report("  of which Python", python, "ms")

        open_match(session, crowded_match())
        robot.settle()
        pulled, frames = time.perf_counter(), board.frames_drawn
        session.act(Role.TABLE, Again.PLAY)
        clock.now += 0.02
        wait_until(lambda: board.frames_drawn > frames, "the lever to move")
        report(
            "lever to its first frame, nothing prepared",
            1000 * (time.perf_counter() - pulled),
            "ms",
            target="100 ms",
        )
        wait_until(lambda: not window.pane.dumps.is_busy, "the simulation")
        report(
            "  to the recording of a full board",
            1000 * (time.perf_counter() - pulled),
            "ms",
            target="1,300 ms",
        )

        open_match(session, match_after(RED_WINS).rewound(6))
        robot.play("D9")
        clock.now += 10
        robot.settle()
        report_rest("after a win")
        chips_in_flight(window, clock)


if __name__ == "__main__":
    main()
