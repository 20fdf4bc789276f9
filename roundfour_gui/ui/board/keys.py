"""Playing the tower and the stand from the keyboard."""

import math
from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from ...rules.board import Hole, Ring
from ...rules.board_moves import CLOCKWISE, COUNTER_CLOCKWISE, Drop, Slide, Turn
from ...scene.pointer.requests import Nudge, PullLever, Request
from ...scene.tower import cursor
from ...scene.tower.stage import TowerStage

if TYPE_CHECKING:
    from ...scene.stand.stage import StandStage

_ARROWS: dict[int, cursor.Direction] = {
    Qt.Key.Key_Left: cursor.LEFT,
    Qt.Key.Key_Right: cursor.RIGHT,
    Qt.Key.Key_Up: cursor.UP,
    Qt.Key.Key_Down: cursor.DOWN,
}
_DROP_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_RING_KEYS: dict[int, Ring] = {Qt.Key.Key_A + ring: ring for ring in Ring}
_ORBIT_STEP, _TILT_STEP = math.radians(22.5), math.radians(9)


class Keys(ABC):
    """Turns key presses into moves of the cursor and the camera, and into requests."""

    stage: "TowerStage | StandStage"
    _own_keys: tuple[int, ...]

    def handles(self, event: QKeyEvent) -> bool:
        if event.key() in _ARROWS:
            return True
        plain = not event.modifiers() & (
            Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        )
        return plain and event.key() in (*_DROP_KEYS, *self._own_keys, Qt.Key.Key_L, Qt.Key.Key_Escape)

    def press(self, event: QKeyEvent) -> Request | None:
        key, stage = event.key(), self.stage
        if key == Qt.Key.Key_Escape:
            stage.cancel()
            stage.cursor = None
        elif stage.gesture:
            pass
        elif key == Qt.Key.Key_L:
            return None if event.isAutoRepeat() else PullLever()
        elif key in _ARROWS and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            across, down = _ARROWS[key]
            viewpoint = stage.timeline.destination.orbited(across * _ORBIT_STEP, -down * _TILT_STEP)
            stage.timeline.glide(viewpoint, brisk=True)
        elif stage.cursor is None and key not in _RING_KEYS:
            # The first key only shows where the keyboard is, so that no move is made blind.
            self.show_cursor()
        else:
            return self._at_cursor(event)
        return None

    @abstractmethod
    def show_cursor(self) -> None:
        """Where it was before the mouse was used."""

    @abstractmethod
    def _at_cursor(self, event: QKeyEvent) -> Request | None: ...


class TowerKeys(Keys):
    """The arrows choose a hole, Enter drops a chip there, and T turns its ring."""

    stage: TowerStage
    _own_keys = (Qt.Key.Key_T,)

    def __init__(self, stage: TowerStage) -> None:
        self.stage = stage
        self._hole: Hole | None = None

    def show_cursor(self) -> None:
        self._go_to(self._hole or cursor.nearest_to_viewer(self.stage.timeline.destination))

    def _at_cursor(self, event: QKeyEvent) -> Request | None:
        key, hole, viewpoint = event.key(), self.stage.cursor, self.stage.timeline.destination
        assert hole
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if key in _ARROWS and not shift:
            self._go_to(cursor.moved(hole, _ARROWS[key], viewpoint))
        elif event.isAutoRepeat():
            pass
        elif key in _ARROWS:
            return cursor.push(hole, _ARROWS[key], viewpoint) or Nudge.PUSH_ALONG_THE_RING
        elif key == Qt.Key.Key_T:
            return Turn(hole.ring, COUNTER_CLOCKWISE if shift else CLOCKWISE)
        else:
            return Drop(hole)
        return None

    def _go_to(self, hole: Hole) -> None:
        self._hole = hole
        self.stage.move_cursor(hole)


class StandKeys(Keys):
    """The arrows or a letter choose a ring, and Enter drops a chip into it."""

    stage: "StandStage"
    _own_keys = tuple(_RING_KEYS)

    def __init__(self, stage: "StandStage") -> None:
        self.stage = stage
        self._ring = Ring.B

    def show_cursor(self) -> None:
        self.stage.move_cursor(self._ring)

    def _at_cursor(self, event: QKeyEvent) -> Request | None:
        key = event.key()
        if key in (*_DROP_KEYS, Qt.Key.Key_Down):
            return None if event.isAutoRepeat() else Slide(self._ring)
        across = _ARROWS[key][0] if key in _ARROWS else 0
        self._ring = _RING_KEYS.get(key, Ring(min(max(self._ring + across, Ring.A), Ring.D)))
        self.show_cursor()
        return None
