"""Plays in the real window by sending it mouse events, for the self-test, the tests and the pictures."""

import time
from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QWindow
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from ...play.four_real.actions import Do
from ...play.four_real.view import Step
from ...rules.board import Hole, Place, Ring
from ...rules.board_moves import Drop, Slide, Turn
from ...rules.game import Colour
from ...scene.layout import Array, point
from ...scene.stand import layout as stand
from ...scene.tower import layout
from ...scene.tower.stage import TowerStage
from ..games.four_real.room import QuizRoom
from ..shell.window import MainWindow

_LEFT = Qt.MouseButton.LeftButton
_PLAIN = Qt.KeyboardModifier.NoModifier


def wait_until(condition: Callable[[], object], what: str, seconds: float = 60) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        QTest.qWait(5)


class Robot:
    """Plays on the board as a person would."""

    def __init__(self, window: MainWindow) -> None:
        self.window = window
        self.board = window.pane.board

    @property
    def _surface(self) -> QWindow:
        return self.window.windowHandle()

    def settle(self) -> None:
        wait_until(lambda: self.board.settled, "the picture to come to rest")

    def pixel(self, position: Array) -> QPoint:
        x, y = self.board.stage.camera.project(position)
        return self.board.mapTo(self.window, QPoint(round(x), round(y)))

    def hole(self, hole: Hole) -> QPoint:
        return self.pixel(layout.hole_mouth(hole))

    def move_to(self, pixel: QPoint) -> None:
        QTest.mouseMove(self._surface, pixel)

    def press(self, pixel: QPoint, button: Qt.MouseButton = _LEFT) -> None:
        # As a real click does. With no window manager, a closed dialog's focus is otherwise lost mid-drag.
        self.window.activateWindow()
        QApplication.sync()
        self.move_to(pixel)
        QTest.mousePress(self._surface, button, _PLAIN, pixel)

    def release(self, pixel: QPoint, button: Qt.MouseButton = _LEFT) -> None:
        QTest.mouseRelease(self._surface, button, _PLAIN, pixel)

    def click(self, pixel: QPoint, button: Qt.MouseButton = _LEFT) -> None:
        self.press(pixel, button)
        self.release(pixel, button)

    def click_on(self, widget: QWidget) -> None:
        top = widget.window()
        QTest.mouseClick(top.windowHandle(), _LEFT, _PLAIN, widget.mapTo(top, widget.rect().center()))

    def hold_along(self, path: list[QPoint]) -> QPoint:
        self.press(path[0])
        for pixel in path[1:]:
            self.move_to(pixel)
        return path[-1]

    def hold_ring(self, ring: Ring, clicks: float, spoke: int = 9) -> QPoint:
        """Takes the ring at a spoke and drags it so many clicks, without letting go."""
        bearings = layout.spoke_bearing(spoke) + np.linspace(0, clicks * layout.click_angle(ring), 9)
        radius, height = layout.mid_radius(ring), layout.ring_height(ring)
        return self.hold_along([self.pixel(point(radius, bearing, height)) for bearing in bearings])

    def slide_lever(self, share: float = 1.0) -> None:
        knob = layout.knob_position if isinstance(self.board.stage, TowerStage) else stand.knob_position
        path = [self.pixel(knob(opened)) for opened in np.linspace(0, share, 9)]
        self.release(self.hold_along(path))

    def play(self, moves: str) -> None:
        """Moves in record notation, separated by spaces."""
        for move in map(self.window.pane.controller.state.parse, moves.split()):
            if isinstance(move, Slide):
                self.click(self.pixel(stand.centre_of(Place(move.ring, 3))))
            elif isinstance(move, Drop):
                self.click(self.hole(move.hole))
            elif isinstance(move, Turn):
                self.release(self.hold_ring(move.ring, 0.8 * move.direction))


class QuizRobot(Robot):
    """Plays cards too. `pause` lets a moment pass, on whichever clock the window uses."""

    def __init__(self, window: MainWindow, pause: Callable[[], None], room: QuizRoom | None = None) -> None:
        super().__init__(window)
        self.room = room or window.four_real
        self.panel, self.wait = self.room.quiz, pause

    def place_of(self, seat: Colour) -> QPoint:
        """Where its bid goes, once the board has come to rest."""
        self.wait()
        QTest.qWait(1)
        return self.panel.mapTo(self.window, self.panel.table.pixel_of(seat))

    def key(self, key: Qt.Key) -> None:
        # A press in the same millisecond as the last release would be taken for a held key.
        time.sleep(0.002)
        QTest.keyClick(self._surface, key)

    def type(self, text: str) -> None:
        for letter in text:
            for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
                QApplication.sendEvent(
                    self.window.focusWidget() or self.window, QKeyEvent(kind, 0, _PLAIN, letter)
                )

    def go_on(self, button: QWidget | None = None) -> None:
        """Presses the big button, or another."""
        self.wait()
        QTest.qWait(1)
        self.click_on(button or self.panel.main)
        QTest.qWait(1)

    def bid(self, keys: str, *, flip: bool = True) -> None:
        for key in keys:
            self.wait()
            self.type(key)
        self.wait()
        if flip and self.panel.view.step is Step.BIDS_IN:
            self.click_on(self.panel.main)

    def start_clock(self) -> None:
        """Without waiting for the question to be read."""
        while self.panel.view.step in (Step.READY, Step.PAUSED):
            self.go_on()
        if self.panel.view.step is Step.READING:
            self.room.send(Do.START_CLOCK)

    def answer(self, *answers: str) -> None:
        """One whole try. If it is the last, the reveal is skipped."""
        self.start_clock()
        for answer in answers:
            self.type(answer)
            self.key(Qt.Key.Key_Return)
        while self.panel.view.step is Step.ANSWERING:
            self.wait()
            self.key(Qt.Key.Key_Return)
        self.panel.presenter.skip()
