"""The code that phones scan."""

import segno
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...wording.language import tr

_QUIET_ZONE = 4


class QrCode(QWidget):
    """As large as there is room for, with whole pixels to a square so that it stays sharp."""

    def __init__(self) -> None:
        super().__init__()
        self._rows: list[list[int]] = []
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(tr("The code to scan"))

    def show_text(self, text: str) -> None:
        self._rows = (
            [list(each) for each in segno.make(text, micro=False).matrix_iter(border=_QUIET_ZONE)]
            if text
            else []
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if count := len(self._rows):
            size = min(self.width(), self.height()) // count
            left, top = (self.width() - count * size) // 2, (self.height() - count * size) // 2
            with QPainter(self) as painter:
                for y, squares in enumerate(self._rows):
                    for x, dark in enumerate(squares):
                        painter.fillRect(
                            left + x * size, top + y * size, size, size, QColor("black" if dark else "white")
                        )
