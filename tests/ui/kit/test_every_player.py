"""The flat board, keys alone, screen readers, touch, large text, reduced motion and sound."""

import pytest
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QLineEdit,
    QScrollArea,
    QWidget,
)

from roundfour_gui.challenge.status import Status
from roundfour_gui.challenge.tasks import PuzzleTask
from roundfour_gui.play.four_real.view import Step
from roundfour_gui.play.games import Game
from roundfour_gui.play.match.match import Match
from roundfour_gui.play.seats import Seat
from roundfour_gui.render import program
from roundfour_gui.rules.board import Place, Ring
from roundfour_gui.rules.board_moves import Drop, Slide
from roundfour_gui.rules.game import Colour
from roundfour_gui.scene import layout, palette
from roundfour_gui.scene.cues import Sound
from roundfour_gui.scene.stand import layout as stand
from roundfour_gui.scene.tower import cursor
from roundfour_gui.ui.board.flat.picture import FlatPicture
from roundfour_gui.ui.kit import announcer, dialogs, help_dialog, theme
from roundfour_gui.ui.kit.answer_boxes import AnswerBoxes
from roundfour_gui.ui.kit.settings import Motion, Speed, TextSize
from roundfour_gui.ui.self_test.robot import QuizRobot, Robot, wait_until
from roundfour_gui.ui.setup import form as form_module
from tests.cards import bid, quiz_in, start_clock
from tests.monkey import Monkey, tap_key
from tests.support import BLUE, RED, RED_WINS, hole, match_after, moves_of, quiz_of

Key = Qt.Key
ARROWS = {
    Key.Key_Left: cursor.LEFT,
    Key.Key_Right: cursor.RIGHT,
    Key.Key_Up: cursor.UP,
    Key.Key_Down: cursor.DOWN,
}


def shows(window, pixel, colour):
    picture, hue = window.grab().toImage(), QColor(palette.CHIP[colour]).hue()
    seen = (picture.pixelColor(pixel + QPoint(step, 0)) for step in range(-12, 13))
    return any(abs(each.hue() - hue) < 12 and each.saturation() > 150 for each in seen)


def test_the_flat_board_plays_the_same_gestures_and_is_remembered(window, robot, launch, clock):
    window.preferences.flat_board.trigger()
    robot.play("D8 C9 D+ C9")
    clock.now += 9
    robot.move_to(QPoint(5, 300))
    assert moves_of(window.tower.session.match) == "D8 C9 D+ C9"
    assert (shows(window, robot.hole(hole("D9")), RED), shows(window, robot.hole(hole("D8")), RED)) == (
        True,
        False,
    )
    robot.click_on(window.tabs[Game.STACK])
    robot.play("A A")
    clock.now += 9
    assert shows(window, robot.pixel(stand.centre_of(Place(Ring.A, 1))), BLUE)
    assert isinstance(launch().pane.board.picture, FlatPicture)


def test_a_driver_that_refuses_a_shader_gets_the_flat_board(launch, monkeypatch):
    monkeypatch.setattr(program, "_source", lambda _name: "not a shader")
    window = launch()
    wait_until(lambda: isinstance(window.pane.board.picture, FlatPicture), "the flat board")
    Robot(window).play("B8")
    assert moves_of(window.tower.session.match) == "B8"


class Typist:
    """Has no mouse."""

    def __init__(self, window, clock):
        self.window, self.robot, self.clock = window, QuizRobot(window, lambda: None), clock
        window.preferences.speeds[Speed.OFF].trigger()

    def press(self, *keys, modifier=Qt.KeyboardModifier.NoModifier):
        for key in keys:
            self.clock.now += 1
            top = QApplication.activeModalWidget() or self.window
            top.activateWindow()
            wait_until(top.isActiveWindow, "the keys")
            tap_key(self.window, key, modifier)
            QApplication.processEvents()

    def start(self, game):
        self.press(Key.Key_N, modifier=Qt.KeyboardModifier.ControlModifier)
        self.press(*[Key.Key_Tab] * list(Game).index(game), Key.Key_Return, Key.Key_Return)

    def move(self, move):
        stage = self.window.pane.stage
        if isinstance(move, Slide):
            return self.press(Key(Key.Key_A + move.ring), Key.Key_Return)
        if stage.cursor is None:
            self.press(Key.Key_Up)
        routes = {stage.cursor: []}
        while not (
            arrived := [
                each
                for each in routes
                if (each == move.hole if isinstance(move, Drop) else each.ring is move.ring)
            ]
        ):
            for place, keys in list(routes.items()):
                for key, direction in ARROWS.items():
                    routes.setdefault(
                        cursor.moved(place, direction, stage.timeline.destination), [*keys, key]
                    )
        return self.press(*routes[arrived[0]], Key.Key_Return if isinstance(move, Drop) else Key.Key_T)

    def answer(self, answers):
        for forms in answers:
            self.robot.type(forms[0])
            self.press(Key.Key_Return)


@pytest.mark.parametrize("game", Game)
def test_each_game_is_started_and_finished_with_the_keyboard_alone(window, clock, game):
    window.preferences.flat_board.trigger()
    typist = Typist(window, clock)
    typist.start(game)
    room = window.room(game)
    session = room.session
    if game in (Game.TOWER, Game.STACK):
        for move in (RED_WINS if game is Game.TOWER else "A B A B A B A").split():
            typist.move(session.state.parse(move))
        assert session.state.outcome.winners == (RED,)
    elif game is Game.CHALLENGE:
        room.set_motion(Motion(50))
        while task := session.task:
            if task.status is not Status.OPEN:
                typist.press(Key.Key_Return)
            elif isinstance(task, PuzzleTask):
                typist.move(task.solution()[0])
                wait_until(lambda: room.controller.caught_up, "the reply")
            else:
                typist.answer(task.answers)
        assert session.run.solved == 12
    else:
        while (view := room.view).step is not Step.OVER:
            if view.step is Step.BOARD_MOVES:
                typist.move(view.board.state.legal_moves()[0])
            elif view.step is Step.BIDDING:
                typist.press(Key.Key_4)
            elif view.step is Step.ANSWERING:
                typist.answer(quiz_in(session).card.deal.question.answers)
            else:
                typist.press(Key.Key_Return)
        assert view.pot == 0


@pytest.fixture
def heard(monkeypatch):
    said = []
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(
        announcer.QAccessible, "updateAccessibility", lambda event: said.append(event.message())
    )
    return said


def test_holes_have_names_that_follow_the_game_and_moves_are_announced(heard, window, robot):
    buttons = window.pane.screen_reader.buttons
    next(each for each in buttons if each.accessibleName().startswith("D8:")).click()
    robot.play("D+")
    assert heard[-1] == "Blue: Turn D, 1 chip sinks. D9 now shows Red. Red’s turn."
    assert (
        len({QAccessible.queryAccessibleInterface(each).text(QAccessible.Text.Name) for each in buttons})
        == 60
    )
    robot.click_on(window.tabs[Game.FOUR_REAL])
    window.four_real.session.open(quiz_of())
    assert "Red: how many can you name?" in heard[-1]
    assert "Planets" in heard[-1]


def tour(window, clock):
    """Yields the window in every game, and each dialog that needs no file."""
    monkey, common = Monkey(window, clock, seed=1), window.common
    for game in Game:
        monkey.go_on(game)
        yield window
        room = window.room(game)
        for action in (
            room.commands.set_up,
            room.commands.rules,
            *[common.new_game, common.records, common.trophies, common.decks] * (game is Game.TOWER),
        ):
            action.trigger()
            QApplication.processEvents()
            yield monkey.top
            monkey.top.close()


def test_every_control_has_a_name(window, clock):
    for top in tour(window, clock):
        for control in top.findChildren(QWidget):
            is_control = isinstance(control, QAbstractButton | QLineEdit | QComboBox | QAbstractItemView)
            if is_control and control.isVisible() and not control.objectName().startswith("qt_"):
                assert QAccessible.queryAccessibleInterface(control).text(QAccessible.Text.Name), (
                    f"{control} in {top.windowTitle()}"
                )


def test_a_finger_drags_a_ring_and_taps_a_hole(window, robot):
    device, surface = QTest.createTouchDevice(), window.windowHandle()

    def touch(path):
        QTest.touchEvent(surface, device).press(0, path[0], surface).commit()
        for pixel in path[1:]:
            QTest.touchEvent(surface, device).move(0, pixel, surface).commit()
        QTest.touchEvent(surface, device).release(0, path[-1], surface).commit()

    touch([robot.hole(hole("D8"))])
    bearings = (layout.spoke_bearing(5) + step * layout.SPOKE_ANGLE / 8 for step in range(8))
    touch(
        [
            robot.pixel(layout.point(layout.mid_radius(Ring.D), bearing, layout.ring_height(Ring.D)))
            for bearing in bearings
        ]
    )
    assert (moves_of(window.tower.session.match), window.pane.stage.pointer) == ("D8 D+", None)


def test_reduced_motion_has_no_confetti_no_dump_and_no_camera_moves(window, robot, clock):
    window.preferences.reduced_motion.trigger()
    robot.play(RED_WINS)
    stage = window.pane.stage
    assert stage.animating
    clock.now += 1
    assert not stage.animating
    robot.slide_lever()
    window.pane.commands.top_view.trigger()
    assert not stage.animating


def test_a_desktop_that_reduces_motion_is_followed_until_the_player_chooses(launch, monkeypatch):
    monkeypatch.setattr("roundfour_gui.ui.shell.preferences.desktop_reduces_motion", lambda: True)
    window = launch()
    assert window.pane.stage.calm
    window.preferences.reduced_motion.trigger()
    assert not launch().pane.stage.calm


def test_what_is_heard(window, robot, clock, monkeypatch):
    sounds = []
    monkeypatch.setattr(
        window.speaker, "play", lambda _channel, cues: sounds.extend(cue.sound for cue in cues)
    )

    def heard_since():
        found, sounds[:] = set(sounds), []
        return found

    robot.play("D8 D+")
    assert heard_since() == {Sound.DROP, Sound.RATCHET, Sound.SINK}
    window.tower.session.open(match_after(RED_WINS).rewound(6))
    robot.play("D9")
    assert Sound.WIN in heard_since()
    clock.now += 10
    wait_until(lambda: window.pane.dumps.is_ready, "the simulation")
    robot.slide_lever()
    assert Sound.THUD in heard_since()
    robot.click_on(window.tabs[Game.FOUR_REAL])
    session = window.four_real.session
    session.open(quiz_of())
    bid(window.four_real.session, 1, 2)
    assert Sound.FLIP in heard_since()
    start_clock(session)
    for _ in range(60):
        clock.now += 0.5
        session.advance(clock.now)
    assert sounds.count(Sound.TICK) == 5
    window.preferences.muted.trigger()
    assert window.speaker.volume == 0


def tab_stops(top):
    seen = []
    while not seen or top.focusWidget() is not seen[0]:
        seen.append(top.focusWidget())
        QTest.keyClick(top.windowHandle(), Key.Key_Tab)
        assert len(seen) < 200
    return seen


@pytest.mark.parametrize("game", [Game.TOWER, Game.SHOWDOWN])
def test_tab_reaches_every_field_of_a_set_up_screen(window, game):
    window.room(game).set_up()
    form = QApplication.activeModalWidget()
    form.activateWindow()
    wait_until(form.isActiveWindow, "the keys")
    stops = tab_stops(form)
    boxes = [each for each in form.findChildren(QComboBox) + form.findChildren(QLineEdit) if each.isVisible()]
    assert {*boxes, form.seats.counts[2], form.start} <= set(stops)


def in_sight(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


@pytest.fixture
def small_screen(monkeypatch):
    """The room for a dialog at 1024×640."""
    room = QSize(1016, 608)
    for module in (dialogs, form_module, help_dialog):
        monkeypatch.setattr(module, "room_on_screen", lambda _widget: room)
    return room


@pytest.fixture
def largest_text(window):
    window.preferences.text_sizes[TextSize.LARGEST].trigger()
    yield
    theme.set_text_scale(1)


@pytest.mark.parametrize("game", [Game.TOWER, Game.SHOWDOWN])
def test_four_seats_in_the_largest_text_leave_start_on_a_small_screen(
    window, largest_text, game, small_screen
):
    window.room(game).set_up()
    form = QApplication.activeModalWidget()
    form.seats.counts[4].click()
    QTest.qWait(50)
    assert form.size().boundedTo(small_screen) == form.size()
    assert all(map(in_sight, (form.start, form.seats.counts[4], form.seats.rows[3].name_box)))


def test_the_largest_text_needs_no_sideways_scrolling(window, clock, largest_text, small_screen):
    for top in tour(window, clock):
        assert top is window or top.size().boundedTo(small_screen) == top.size(), top.windowTitle()
        for area in top.findChildren(QScrollArea):
            assert not (area.isVisible() and area.horizontalScrollBar().maximum()), top.windowTitle()


def test_the_largest_text_hides_no_menu_no_answer_box_and_no_seat(window, largest_text, clock):
    assert window.pane.banner.hint.fontInfo().pixelSize() == 23
    window.tower.session.open(Match.new(tuple(map(Seat, Colour))))
    QTest.qWait(50)
    panel = window.tower.panel
    assert panel.scoreboard.geometry().bottom() < panel.tips.parentWidget().geometry().top()
    window.common.go_to[Game.FOUR_REAL].trigger()
    window.four_real.session.open(quiz_of())
    bid(window.four_real.session, 1, 2)
    start_clock(window.four_real.session)
    QTest.qWait(50)
    bar = window.menuBar()
    help_menu = bar.actionGeometry(bar.actions()[-1])
    assert 0 < help_menu.right() < window.tabs[Game.TOWER].mapTo(bar, QPoint()).x()
    assert all(
        map(in_sight, [*window.four_real.quiz.findChild(AnswerBoxes).boxes, window.four_real.quiz.main])
    )
