"""The board without OpenGL, and without a mouse."""

from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest

from roundfour_gui.play.games import Game
from roundfour_gui.render import program
from roundfour_gui.rules.board import Place, Ring
from roundfour_gui.scene import palette
from roundfour_gui.scene.layout import point
from roundfour_gui.scene.stand import layout as stand
from roundfour_gui.scene.tower import layout
from roundfour_gui.ui.self_test.robot import Robot, wait_until
from roundfour_gui.ui.toys.flat.picture import FlatPicture
from tests.support import BLUE, RED, hole, moves_of


def shows(window, pixel, colour):
    picture, hue = window.grab().toImage(), QColor(palette.CHIP[colour]).hue()
    seen = (picture.pixelColor(pixel + QPoint(step, 0)) for step in range(-12, 13))
    return any(abs(each.hue() - hue) < 12 and each.saturation() > 150 for each in seen)


def test_the_flat_board_plays_the_same_gestures_and_is_remembered(window, robot, launch, clock):
    window.preferences.flat_board.trigger()
    robot.play("D8 C9 D+ C9")
    clock.now += 9
    robot.move_to(QPoint(5, 300))
    assert moves_of(window.tower.session.game) == "D8 C9 D+ C9"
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
    monkeypatch.setattr(program, "_source", lambda _name, _toy: "not a shader")
    window = launch()
    wait_until(lambda: isinstance(window.pane.board.picture, FlatPicture), "the flat board")
    Robot(window).play("B8")
    assert moves_of(window.tower.session.game) == "B8"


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
            robot.pixel(point(layout.mid_radius(Ring.D), bearing, layout.ring_height(Ring.D)))
            for bearing in bearings
        ]
    )
    assert (moves_of(window.tower.session.game), window.pane.stage.pointer) == ("D8 D+", None)
