"""A side's lines of three, two and one, as little rows of its chips with a count beside each."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from ....rules.game import Side
from ....rules.tower import Tower
from ....scene import palette
from ....wording.language import tr
from ...kit import art, theme

_CELL, _CELL_HEIGHT, _PIP = 29, 20, 2.4
TALLY_WIDTH = 3 * _CELL


def tally_words(tower: Tower, side: Side) -> str:
    return tr("lines of three: {threes}; of two: {twos}; of one: {ones}").format(
        **tower.closeness(side)._asdict()
    )


def paint_tally(painter: QPainter, box: QRectF, tower: Tower, side: Side) -> None:
    """At the right of the box. The count that puts a side ahead is lit."""
    closeness, lead = tower.closeness(side), tower.lead
    painter.setFont(art.font(15, heavy=True))
    for index, chips in enumerate((3, 2, 1)):
        cell = QRectF(
            box.right() - TALLY_WIDTH + index * _CELL,
            box.center().y() - _CELL_HEIGHT / 2,
            _CELL - 2,
            _CELL_HEIGHT,
        )
        lit = lead is not None and side in lead.sides and lead.chips == chips
        painter.setPen(QColor(theme.ACCENT) if lit else Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.PANEL))
        painter.drawRoundedRect(cell, 6, 6)
        painter.setPen(Qt.PenStyle.NoPen)
        for pip in range(chips):
            painter.setBrush(QColor(palette.CHIP[side[pip % len(side)]]))
            height = cell.center().y() + (pip - (chips - 1) / 2) * (2 * _PIP + 0.7)
            painter.drawEllipse(QPointF(cell.left() + 8, height), _PIP, _PIP)
        count = closeness.lines_of(chips)
        unlit = theme.TEXT if count else theme.MUTED
        painter.setPen(QColor(theme.ACCENT if lit else unlit))
        painter.drawText(cell.adjusted(11, 0, -1, 0), Qt.AlignmentFlag.AlignCenter, str(count))
