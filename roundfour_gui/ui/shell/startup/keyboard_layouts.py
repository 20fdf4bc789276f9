"""Makes the digit and letter keys work on every keyboard layout.

A French keyboard's digits need Shift, and a Russian one has no Latin letters. Such a press is replaced as it
enters a window, so key handlers, shortcuts and menus need know nothing of layouts.
"""

import sys
from string import ascii_uppercase, digits

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QWindow
from PySide6.QtWidgets import QAbstractItemView, QApplication, QComboBox, QMenu

# What an American keyboard has at each of the system's key codes. Wayland's are the same as X11's.
_X11_ROWS = {10: "1234567890", 24: "QWERTYUIOP", 38: "ASDFGHJKL", 52: "ZXCVBNM"}
_MAC_ROWS = {
    0x00: "ASDFHGZXCV",
    0x0B: "BQWERYT123465",
    0x19: "97",
    0x1C: "80",
    0x1F: "OU",
    0x22: "IP",
    0x25: "LJ",
    0x28: "K",
    0x2D: "NM",
}
_WINDOWS_ROWS = {0x30: digits, 0x41: ascii_uppercase}
# Unicode from Greek onwards, without the punctuation and signs that Latin layouts have too.
_OTHER_SCRIPTS = (range(0x0370, 0x1E00), range(0x2E80, 0x10000))


def _american_character(event: QKeyEvent) -> str | None:
    rows = {"win32": _WINDOWS_ROWS, "darwin": _MAC_ROWS}.get(sys.platform, _X11_ROWS)
    code = event.nativeScanCode() if rows is _X11_ROWS else event.nativeVirtualKey()
    return next((row[code - first] for first, row in rows.items() if 0 <= code - first < len(row)), None)


def latin_character(event: QKeyEvent) -> str | None:
    """The digit or capital that a key stands for, or None if it is to be taken as it comes."""
    key, american = event.key(), _american_character(event)
    if not american or key >= Qt.Key.Key_Escape:
        return None
    if american.isalpha():
        # On a Latin layout, the letter printed on the key is the one that counts.
        return american if any(key in script for script in _OTHER_SCRIPTS) else None
    # Shift asks for the key's other sign. The French 6 is also the only minus, which zooms out.
    if event.modifiers() & Qt.KeyboardModifier.ShiftModifier or key == Qt.Key.Key_Minus:
        return None
    # Qt names a Persian digit's key as ours, but its text is still Persian.
    is_our_digit = chr(key) in digits and event.text().isascii()
    return None if is_our_digit else american


def _is_typing() -> bool:
    """Into a text box, or into a list that finds an entry by its first letters."""
    widget = QApplication.focusWidget()
    if not widget or isinstance(QApplication.activePopupWidget(), QMenu):
        return False
    return widget.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled) or isinstance(
        widget, QAbstractItemView | QComboBox
    )


class LatinKeys(QObject):
    """Watches each window that gets the keyboard. Watching the application would slow every event."""

    def __init__(self, application: QApplication) -> None:
        super().__init__(application)
        application.focusWindowChanged.connect(self._watch)

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or not event.spontaneous():
            return False
        character = latin_character(event)
        if not character:
            return False
        if event.type() is QEvent.Type.ShortcutOverride:
            # Or the Czech 1, which types a plus, would zoom. Qt seeks the replacement's shortcut instead.
            event.accept()
            return True
        is_command = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        text = event.text() if is_command or _is_typing() else character.lower()
        latin = QKeyEvent(event.type(), ord(character), event.modifiers(), text, event.isAutoRepeat())
        latin.setTimestamp(event.timestamp())
        QApplication.sendEvent(window, latin)
        return True
