"""A prize given in front of everyone: the part that the cup and the new finish share."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QPushButton, QWidget

from ....scene.cues import Cue
from ...kit import theme
from ...kit.announcer import announce
from ...kit.press_guard import PressGuard
from ...kit.widgets import Choice, button
from ...toys.playhead import Playhead
from ..room import Services

_CHANNEL = "prize"


class Presentation(QWidget):
    """Covers its parent and plays for `length` seconds. Any key or click skips to the end, and Esc leaves."""

    finished = Signal()
    length = 0.0
    centres_buttons = False

    def __init__(self, parent: QWidget, services: Services) -> None:
        super().__init__(parent)
        self._services, self._guard = services, PressGuard(services.clock)
        self.playhead = Playhead(self, services.looks.clock)
        self.playhead.moved.connect(self._next_frame)
        self._buttons: list[QPushButton] = []
        self._is_over = False
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        parent.installEventFilter(self)

    def _button(self, choice: Choice, look: str = "") -> QPushButton:
        """The last that is made is the one that Enter presses."""
        self._buttons.append(
            made := button(choice.text, lambda: self._guard.unless_too_soon(choice.act), look)
        )
        made.setParent(self)
        made.hide()
        return made

    def _begin(self, said: str, cues: list[Cue], fanfare: Cue) -> None:
        """Without motion, only the fanfare is heard."""
        clock = self.playhead.clock
        heard = (fanfare._replace(time=0),) if clock.reduced else (*cues, fanfare)
        self._services.speaker.play(_CHANNEL, clock.heard(heard, heard[-1].time))
        self.setAccessibleName(said)
        self._fit()
        self.show()
        self.setFocus()
        announce(self, said)
        # The second half of the double-click that led here must not skip it.
        self._guard.pressed()
        self.playhead.sweep(self.length)

    @property
    def scale(self) -> float:
        """Everything is laid out for a window of 1000 by 600."""
        return min(self.width() / 1000, self.height() / 600)

    def skip(self) -> None:
        self._services.speaker.play(_CHANNEL, [])
        self.playhead.skip()

    def leave(self) -> None:
        if not self._is_over:
            self._is_over = True
            self.playhead.moved.disconnect(self._next_frame)
            self._services.speaker.play(_CHANNEL, [])
            self.finished.emit()
            self.hide()
            self.deleteLater()

    def _next_frame(self) -> None:
        if not self.playhead.playing and self._buttons[-1].isHidden():
            for each in self._buttons:
                each.show()
            self._buttons[-1].setFocus()
        self.update()

    def _fit(self) -> None:
        if parent := self.parentWidget():
            self.setGeometry(parent.rect())
        self.setStyleSheet(theme.sheet("theme.qss", max(1.25 * self.scale, theme.text_scale())))
        margin = round(18 * self.scale)
        for each in self._buttons:
            each.ensurePolished()
            each.resize(each.sizeHint())
        width = sum(each.width() + margin // 2 for each in self._buttons) - margin // 2
        right = (self.width() + width) // 2 if self.centres_buttons else self.width() - margin
        for each in reversed(self._buttons):
            each.move(right - each.width(), self.height() - margin - each.height())
            right -= each.width() + margin // 2

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self._fit()
        return False

    def event(self, event: QEvent) -> bool:
        # Keys of one letter belong to the game behind, which must not change unseen.
        if event.type() is QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            event.setAccepted(not event.modifiers() and event.key() != Qt.Key.Key_F11)
            return True
        return super().event(event)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        others = [each for each in self._buttons if each.isVisible() and not each.hasFocus()]
        if others:
            others[-1].setFocus()
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            return
        if event.key() == Qt.Key.Key_Escape:
            self.leave()
        elif self.playhead.playing:
            self._guard.unless_too_soon(self.skip)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._next_frame()
            next((each for each in self._buttons if each.hasFocus()), self._buttons[-1]).click()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.playhead.playing:
            self._guard.unless_too_soon(self.skip)
