"""The board for a screen reader: an invisible, named button over each hole, ring and place."""

from collections.abc import Callable

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from ...rules.board import Ring
from ...rules.board_moves import Move, Turn
from ...scene.camera import Camera
from .handling import NamedPlace

_SIDE = 32


class PlaceButton(QAbstractButton):
    """An invisible button that a screen reader can name, and press to make a move."""

    def __init__(self, board: QWidget, ask: Callable[[Move], None]) -> None:
        super().__init__(board)
        self.makes: Move = Turn(Ring.A)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.clicked.connect(lambda: ask(self.makes))

    def paintEvent(self, event: QPaintEvent) -> None:
        """The picture underneath shows it."""


class ScreenReaderButtons:
    """Keeps the invisible buttons named and in place as the game and the camera move."""

    def __init__(self, board: QWidget, ask: Callable[[Move], None]) -> None:
        self._board, self._ask = board, ask
        self.buttons: list[PlaceButton] = []

    def describe(self, places: list[NamedPlace], camera: Camera) -> None:
        while len(self.buttons) > len(places):
            self.buttons.pop().deleteLater()
        while len(self.buttons) < len(places):
            self.buttons.append(PlaceButton(self._board, self._ask))
        for button, (name, centre, move) in zip(self.buttons, places, strict=True):
            x, y = camera.project(centre)
            button.makes = move
            button.setAccessibleName(name)
            button.setGeometry(QRect(round(x) - _SIDE // 2, round(y) - _SIDE // 2, _SIDE, _SIDE))
            button.show()
