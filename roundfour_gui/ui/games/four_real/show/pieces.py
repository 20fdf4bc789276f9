"""Shapes and movements that the show's painted words share."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from .....scene import easing

NO_PEN = Qt.PenStyle.NoPen


def square(centre: QPointF, size: float) -> QRectF:
    return QRectF(centre.x() - size / 2, centre.y() - size / 2, size, size)


def part(box: QRectF, left: float, top: float, right: float, bottom: float) -> QRectF:
    """Each edge is a share of the box."""
    return QRectF(
        box.left() + left * box.width(),
        box.top() + top * box.height(),
        (right - left) * box.width(),
        (bottom - top) * box.height(),
    )


@contextmanager
def scaled_about(painter: QPainter, centre: QPointF, across: float, down: float) -> Iterator[None]:
    painter.save()
    painter.translate(centre)
    painter.scale(max(across, 0.01), max(down, 0.01))
    painter.translate(-centre)
    yield
    painter.restore()


def turning(share: float) -> tuple[float, bool]:
    """Of something that is turned over: how wide it looks, and whether its face shows yet."""
    return abs(math.cos(math.pi * easing.smooth(share))), share > 0.5


def slab(painter: QPainter, box: QRectF, top: QColor, bottom: QColor, edge: QPen, rounding: float) -> None:
    shade = QLinearGradient(box.topLeft(), box.bottomLeft())
    shade.setColorAt(0, top)
    shade.setColorAt(1, bottom)
    painter.setBrush(shade)
    painter.setPen(edge)
    painter.drawRoundedRect(box, rounding, rounding)
