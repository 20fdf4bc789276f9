"""The board. It passes input to the stage and frames to a picture, and knows no rules."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QInputDevice, QKeyEvent, QMouseEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from ...scene.camera import Pixel, Viewport
from ...scene.frame import Quality
from ...scene.palette import Finish
from ...scene.pointer.requests import Request
from ...scene.stage import Grip
from ...scene.tower.stage import TowerStage
from ...wording.language import tr
from ..kit.background.memory import release_freed_memory
from .keys import Keys
from .picture import PictureContents
from .stickers import Label

if TYPE_CHECKING:
    from ...scene.stand.stage import StandStage

BANNER_HEIGHT = 84

_HELD_STILL_MS, _TIDY_AFTER_MS = 180, 1000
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


class Board(QWidget):
    """The widget that takes the mouse and keys for the board, and holds its 3D or flat picture."""

    requested = Signal(object)
    """A Request from the player's hand or keys."""
    pressed = Signal()
    attention_moved = Signal()
    """The pointer, the keyboard cursor or the animation has moved on, so a hint may be out of date."""
    drawn = Signal()
    came_to_rest = Signal()
    """A second after the picture has settled."""
    gave_up_opengl = Signal()
    resized = Signal()

    def __init__(self, keys: Keys) -> None:
        super().__init__()
        self._keys = keys
        self.frames_drawn = 0
        self.settled = False
        """The picture is final, and nothing more will be drawn until something changes."""
        self.finish = Finish.CLASSIC
        self.replaying = False
        self.picture = QWidget(self)
        self._labels: Sequence[Label] = ()
        self._flat, self._top_inset, self._bottom_inset = False, BANNER_HEIGHT, 0
        self._drew_animation = self._drew_motion = self._up_to_date = False
        self._was_showing = (False, False)
        self._recently_moved = QTimer(self, singleShot=True, interval=_HELD_STILL_MS)
        self._recently_moved.timeout.connect(self._redraw)
        self._tidying = QTimer(self, singleShot=True, interval=_TIDY_AFTER_MS)
        self._tidying.timeout.connect(release_freed_memory)
        self._tidying.timeout.connect(self.came_to_rest)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.use(keys)

    def choose_picture(self, *, flat: bool, quality: Quality) -> None:
        """Only the kind that is chosen is imported, which keeps OpenGL out of a program that has none."""
        self.picture.hide()
        self.picture.deleteLater()
        if flat:
            from .flat.picture import FlatPicture

            self.picture = FlatPicture(self, self._contents, self._after_frame)
        else:
            from .solid_picture import SolidPicture

            self.picture = SolidPicture(self, self._contents, self._after_frame, quality)
            self.picture.failed.connect(self.gave_up_opengl, Qt.ConnectionType.QueuedConnection)
        self._flat = flat
        self.stage.set_flat(flat)
        self.picture.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.picture.setGeometry(self.rect())
        self.picture.lower()
        self.picture.show()
        self.refresh()

    def keep_clear_of(self, top: int, bottom: int, *, glide: bool = False) -> None:
        if glide:
            self.stage.timeline.take_room(self._bottom_inset - bottom)
        self._top_inset, self._bottom_inset = top, bottom
        self._fit()

    @property
    def stage(self) -> "TowerStage | StandStage":
        return self._keys.stage

    def use(self, keys: Keys) -> None:
        """Shows the stage that these keys belong to."""
        self.stage.cancel()
        self.stage.pointer = self.stage.cursor = None
        keys.stage.viewport, self._keys = self.stage.viewport, keys
        self.stage.set_flat(self._flat)
        self.setAccessibleName(tr("The tower") if isinstance(self.stage, TowerStage) else tr("The stand"))

    def set_labels(self, labels: Sequence[Label]) -> None:
        self._labels = labels

    def refresh(self) -> None:
        self.setCursor(_POINTERS[self.stage.grip])
        self.attention_moved.emit()
        self._redraw()

    def keep_moving(self) -> None:
        """A drag is drawn quickly, until the hand has been still for a moment."""
        self._recently_moved.start()

    def _redraw(self) -> None:
        self.settled = self._up_to_date = False
        self.picture.update()

    def _contents(self) -> PictureContents:
        self._drew_animation, self._up_to_date = self.stage.animating, True
        frame = self.stage.frame()
        self.replaying = frame.pose.is_replay
        self._drew_motion = frame.moving and (self._drew_animation or self._recently_moved.isActive())
        return PictureContents(replace(frame, moving=self._drew_motion, finish=self.finish), self._labels)

    def _after_frame(self, improvable: bool) -> None:
        self.frames_drawn += 1
        self.settled = (
            self._up_to_date and not self._drew_animation and not improvable and not self._drew_motion
        )
        if self._was_showing != (showing := (self.stage.animating, self.replaying)):
            self._was_showing = showing
            self.attention_moved.emit()
        if self._drew_animation or (improvable and not self._drew_motion):
            self._redraw()
        elif self.settled:
            self._tidying.start()
        self.drawn.emit()

    def _fit(self) -> None:
        insets = self._top_inset, self._bottom_inset + _BOTTOM_MARGIN
        self.stage.viewport = Viewport(max(self.width(), 1), max(self.height(), 1), *insets)
        self.picture.setGeometry(self.rect())
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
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
        if self.stage.gesture:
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
            self._keys.show_cursor()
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
        elif self._keys.handles(event) and not nothing_to_cancel:
            self._pass_on(self._keys.press(event))
        else:
            super().keyPressEvent(event)

    def _pass_on(self, request: Request | None) -> None:
        if request:
            self.requested.emit(request)
        self.refresh()
