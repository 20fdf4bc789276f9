"""Full screen, whether our command or the system's own button asks for it."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QWindowStateChangeEvent
from PySide6.QtWidgets import QWidget

_STATE = Qt.WindowState
_SMALL_WINDOW = QSize(1024, 640)
_BORDER = "_q_has_border_in_fullscreen"


class FullScreen:
    """Keeps the command's tick true, and remembers what to go back to."""

    def __init__(self, window: QWidget, command: QAction) -> None:
        self._window, self._command = window, command
        self._was_maximised = False
        command.triggered.connect(self._fill)

    @property
    def scale(self) -> float:
        """A full screen is read from the sofa, so it shows what the smallest window would, only larger."""
        if not self._window.isFullScreen():
            return 1
        screen = self._window.screen().size()
        return max(min(screen.width() / _SMALL_WINDOW.width(), screen.height() / _SMALL_WINDOW.height()), 1)

    def follow(self, change: QWindowStateChangeEvent) -> None:
        window, before = self._window, change.oldState()
        if window.isFullScreen() and _STATE.WindowFullScreen not in before:
            self._was_maximised = _STATE.WindowMaximized in before | window.windowState()
        self._command.setChecked(window.isFullScreen())

    def _fill(self, fill: bool) -> None:
        window = self._window
        if fill:
            window.setWindowState(window.windowState() | _STATE.WindowFullScreen)
        else:
            window.setWindowState(_STATE.WindowMaximized if self._was_maximised else _STATE.WindowNoState)


def keep_border(window: QWidget) -> None:
    """Windows hides menus and dialogs behind a full-screen OpenGL window unless it has WS_BORDER.

    PySide lacks Qt's call for that, but Qt also reads this property when it makes the system's window.
    It replaces the QWindow when the first OpenGL widget arrives, so this must follow each new picture.
    """
    window.setAttribute(Qt.WidgetAttribute.WA_NativeWindow)
    handle, shown = window.windowHandle(), window.isVisible()
    if not handle.property(_BORDER):
        handle.setProperty(_BORDER, True)
        if shown:
            window.hide()
            handle.destroy()
            window.show()
