"""The board. It passes input to the stage, and knows no rules."""

from typing import Any

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QInputDevice, QKeyEvent, QMouseEvent, QResizeEvent, QWheelEvent

from ...scene.camera import Pixel, Viewport
from ...scene.frame import Frame
from ...scene.pointer.requests import Request
from ...scene.stage import Grip, Stage
from ..toys.looks import Looks
from ..toys.stickers import paint_atlas
from ..toys.view import ToyView
from .handling import Handling

BANNER_HEIGHT = 84

_ZOOM_PER_NOTCH = 1.1
_BOTTOM_MARGIN = 18
_POINTERS = {
    Grip.NOTHING: Qt.CursorShape.ArrowCursor,
    Grip.CLICK: Qt.CursorShape.PointingHandCursor,
    Grip.TAKE_HOLD: Qt.CursorShape.OpenHandCursor,
    Grip.HOLDING: Qt.CursorShape.ClosedHandCursor,
}


def _pixel(event: QMouseEvent) -> Pixel:
    return event.position().x(), event.position().y()


class Board(ToyView):
    """The widget that takes the mouse and keys for the board."""

    requested = Signal(object)
    """A Request from the player's hand or keys."""
    pressed = Signal()
    attention_moved = Signal()
    """The pointer, the keyboard cursor or the animation has moved on, so a hint may be out of date."""
    resized = Signal()

    def __init__(self, handling: Handling, looks: Looks) -> None:
        super().__init__(handling.stage, looks, paint_atlas)
        self.handling = handling
        self.replaying = False
        self._top_inset, self._bottom_inset = BANNER_HEIGHT, 0
        self._was_showing = (False, False)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.drawn.connect(self._follow_animation)
        self.use(handling)

    def viewport_clear_of(self, top: int, bottom: int) -> Viewport:
        return Viewport(max(self.width(), 1), max(self.height(), 1), top, bottom + _BOTTOM_MARGIN)

    def keep_clear_of(self, top: int, bottom: int, *, glide: bool = False) -> None:
        if glide and bottom != self._bottom_inset:
            self.stage.timeline.take_room(self._bottom_inset - bottom)
        self._top_inset, self._bottom_inset = top, bottom
        self._fit()

    @property
    def stage(self) -> Stage[Any, Any]:
        return self.handling.stage

    def use(self, handling: Handling) -> None:
        """Shows another toy."""
        self.stage.cancel()
        self.stage.pointer = self.stage.cursor = None
        handling.stage.viewport = self.stage.viewport
        self.handling, self.toy = handling, handling.stage
        self.stage.set_flat(self.looks.flat)
        self.setAccessibleName(handling.name)

    def refresh(self) -> None:
        self.setCursor(_POINTERS[self.stage.grip])
        self.attention_moved.emit()
        super().refresh()

    def _frame(self) -> Frame:
        frame = super()._frame()
        self.replaying = frame.pose.is_replay
        return frame

    def _follow_animation(self) -> None:
        if self._was_showing != (showing := (self.stage.animating, self.replaying)):
            self._was_showing = showing
            self.attention_moved.emit()

    def _fit(self) -> None:
        self.stage.viewport = self.viewport_clear_of(self._top_inset, self._bottom_inset)
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()
        self.resized.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pressed.emit()
        if event.button() == Qt.MouseButton.LeftButton:
            self.stage.press(_pixel(event))
        else:
            self.stage.cancel()
        self.refresh()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.stage.press(_pixel(event), repeated=True)
            self.refresh()
        else:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not event.buttons() & Qt.MouseButton.LeftButton:
            # The release went elsewhere, for instance to a window that opened mid-drag.
            self.stage.cancel()
        before = self.stage.pointed_at
        request = self.stage.point(_pixel(event))
        if self.stage.gesture and self.stage.gesture.moves_the_toy:
            self.keep_moving()
        if request or self.stage.gesture or self.stage.animating or self.stage.pointed_at != before:
            self._pass_on(request)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pass_on(self.stage.release(_pixel(event)))
            if event.device().type() is QInputDevice.DeviceType.TouchScreen:
                # A lifted finger points at nothing.
                self.leaveEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self.stage.point(None)
        self.refresh()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.stage.cancel()
        self.stage.cursor = None
        self.refresh()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.handling.show_cursor()
        self.refresh()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(event.angleDelta().y() / 120)

    def zoom(self, notches: float) -> None:
        if not self.stage.gesture:
            timeline = self.stage.timeline
            timeline.glide(timeline.destination.zoomed(_ZOOM_PER_NOTCH**notches), brisk=True)
            self.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        nothing_to_cancel = (
            event.key() == Qt.Key.Key_Escape and not self.stage.gesture and self.stage.cursor is None
        )
        if event.key() == Qt.Key.Key_Escape and self.stage.skip():
            self.refresh()
        elif self.handling.handles(event) and not nothing_to_cancel:
            self._pass_on(self.handling.press(event))
        else:
            super().keyPressEvent(event)

    def _pass_on(self, request: Request | None) -> None:
        if request:
            self.requested.emit(request)
        self.refresh()
