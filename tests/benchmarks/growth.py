"""Memory after 200 games, each played by random moves and dumped. Linux only."""

import os
import random

from roundfour_gui.play.actions import Again, PlayMove, Role
from roundfour_gui.ui.self_test.robot import Robot, wait_until
from roundfour_gui.ui.shell.startup.application import start_qt
from tests.benchmarks.measuring import mebibytes, pause, report, window_with_board_of
from tests.support import FakeClock

WARM_UP, GAMES = 10, 200
SIMULATED_EVERY = 5
"""The other dumps are over before their recording comes."""


def main():
    start_qt()
    clock, dice = FakeClock(), random.Random(1)
    with window_with_board_of((640, 600), clock=clock) as window:
        session, board = window.tower.session, window.pane.board

        def draw(seconds):
            clock.now += seconds
            frames = board.frames_drawn
            board.refresh()
            wait_until(lambda: board.frames_drawn > frames, "a frame")

        def weighed():
            # A simulation under way shares libraries with us, which would lower our share of them.
            wait_until(lambda: not window.pane.dumps.is_busy, "the simulation")
            Robot(window).settle()
            pause(1.5)
            return mebibytes(os.getpid())

        for game in range(WARM_UP + GAMES):
            if game == WARM_UP:
                before = weighed()
            while not session.game.state.outcome:
                session.act(Role.TABLE, PlayMove(dice.choice(session.game.state.legal_moves())))
                if dice.random() < 0.04:
                    draw(0.2)
            draw(1.5)
            session.act(Role.TABLE, Again.PLAY)
            if game % SIMULATED_EVERY == 0:
                wait_until(lambda: not window.pane.dumps.is_busy, "the simulation")
            for seconds in (0.5, 1, 1, 9):
                draw(seconds)
        report(
            f"growth over {GAMES} games with dumps",
            100 * (weighed() / before - 1),
            "%",
            target="5%",
        )


if __name__ == "__main__":
    main()
