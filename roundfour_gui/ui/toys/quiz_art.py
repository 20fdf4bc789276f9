"""What is printed on Four Real's pieces, in 3D, on the flat board and on buttons."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from ...rules.four_real_moves import Bid
from ...rules.game import Colour
from ...scene import palette
from ..kit import art
from ..kit.fitted import paint_fitted


def paint_bid(painter: QPainter, box: QRectF, bid: Bid) -> None:
    if bid is Bid.STAR:
        art.paint_drawing(painter, "star", art.shrunk(box, 0.86), "#d98a00")
    else:
        paint_fitted(
            painter, box.translated(0, box.height() * 0.02), str(bid.value), box.height(), palette.INK
        )


def paint_bid_chip(painter: QPainter, box: QRectF, colour: Colour, bid: Bid) -> None:
    painter.setPen(QPen(QColor(palette.CHIP[colour]), box.height() * 0.1))
    painter.setBrush(QColor(palette.IVORY))
    painter.drawEllipse(art.shrunk(box, 0.9))
    paint_bid(painter, art.shrunk(box, 0.74), bid)


def paint_emblem(painter: QPainter, box: QRectF) -> None:
    """A question mark in a ring of the four colours."""
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for quarter, paint in enumerate(palette.CHIP.values()):
        painter.setPen(QPen(QColor(paint), box.width() * 0.12, c=Qt.PenCapStyle.FlatCap))
        painter.drawArc(art.shrunk(box, 0.74), 16 * 90 * quarter, 16 * 90)
    painter.setPen(QPen(QColor(palette.IVORY), box.width() * 0.02))
    painter.drawEllipse(art.shrunk(box, 0.87))
    painter.setBrush(QColor(palette.INK))
    painter.drawEllipse(art.shrunk(box, 0.61))
    paint_fitted(painter, art.shrunk(box, 0.6), "?", box.height() * 0.5, palette.GOLD)
