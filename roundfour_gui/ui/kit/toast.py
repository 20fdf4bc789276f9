"""A short notice that fades by itself."""

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

from . import theme
from .announcer import announce

_LEAST_MS, _MS_PER_LETTER = 3200, 55


class Toast(QLabel):
    """Says why something was refused, close to where the player is looking."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._host = parent
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("look", "toast")
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        # Its size and place would be wrong at another scale.
        theme.follow_scale(self, Toast.hide)

    def say(self, text: str, near: QPoint | None = None) -> None:
        self._timer.start(max(_LEAST_MS, _MS_PER_LETTER * len(text)))
        announce(self._host, text)
        if self.isVisible() and text == self.text():
            return
        room = self._host.rect().adjusted(*map(theme.zoomed, (12, 90, -12, -12)))
        self.setText(text)
        self.setWordWrap(False)
        width = min(self.sizeHint().width(), theme.zoomed(440), room.width())
        self.setWordWrap(True)
        self.resize(width, self.heightForWidth(width))
        near = near or QPoint(room.center().x(), room.bottom())
        left = min(max(near.x() - width // 2, room.left()), room.right() - width)
        below, above = near.y() + theme.zoomed(44), near.y() - theme.zoomed(44) - self.height()
        self.move(left, max(below if below + self.height() < room.bottom() else above, room.top()))
        self.show()
        self.raise_()
