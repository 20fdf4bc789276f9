"""Each Shape of mark, painted."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPen, QPolygonF

from ....rules.game import Colour
from ....scene import palette
from ....scene.frame import CENTRE, GLOW, MARK_OPACITY, MARK_SHAPE, Pose, Shape, Spotlight
from ....scene.layout import Array
from ...kit import art
from .easel import Easel

_WHITE = QColor(palette.WHITE)


def paint_marks(
    easel: Easel, rows: Array, axes: Callable[[Array], tuple[Array, ...]] = lambda _mark: ()
) -> None:
    """`axes` gives those of a mark's plane, if it is not to lie square on the table."""
    for row in rows:
        shape, colour = Shape(round(row[MARK_SHAPE])), QColor.fromRgbF(*np.sqrt(row[4:7]))
        with easel.plane(row[CENTRE], *axes(row)):
            easel.painter.setOpacity(float(row[MARK_OPACITY]))
            _paint(easel, shape, colour, float(row[3]), float(row[10]), float(row[11]))


def paint_spotlight(
    easel: Easel, pose: Pose, paint_lit: Callable[[Easel, Spotlight], None] | None = None
) -> None:
    """Darkens what has been painted, and paints what stays lit again."""
    if not (dimmed := pose.spotlight.dimmed):
        return
    port = easel.camera.viewport
    easel.painter.fillRect(QRectF(0, 0, port.width, port.height), QColor(0, 0, 0, round(175 * dimmed)))
    if paint_lit:
        paint_lit(easel, pose.spotlight)
    easel.chips(pose.chips[pose.chips[:, GLOW] > 0])


def _paint(easel: Easel, shape: Shape, colour: QColor, reach: float, first: float, second: float) -> None:
    painter, dark = easel.painter, colour.darker(260)
    if shape is Shape.COLLAR:
        _collar(easel, list(Colour)[round(first)], filled=second)
    elif shape is Shape.POINTERS:
        easel.use(colour, _WHITE)
        for angle in (37, 106, 74, 106):
            painter.rotate(angle)
            painter.drawPolygon(QPolygonF([QPointF(0.55, 0), QPointF(0.78, 0.17), QPointF(0.78, -0.17)]))
    elif shape is Shape.ARROW:
        points = [QPointF(first * x * reach, y * reach) for x, y in ((-0.22, -0.5), (0.22, 0), (-0.22, 0.5))]
        for paint, width in ((dark, 0.34 * reach + 0.05), (colour, 0.34 * reach)):
            easel.use(None, paint, width)
            painter.drawPolyline(points)
    elif shape is Shape.UNDERNEATH:
        hidden = list(Colour)[round(first)]
        painter.rotate(180)
        for size, ink in ((0.28, QColor(palette.SYMBOL[hidden])), (0.22, colour)):
            art.paint_drawing(
                painter,
                hidden.value,
                QRectF(-size, -size, 2 * size, 2 * size),
                ink.name(),
            )
    elif shape is Shape.TRAY_LIGHT:
        radius = second + 0.25
        easel.box(
            QRectF(-first - radius, -radius, 2 * (first + radius), 2 * radius),
            radius,
            colour.lighter(125),
            _WHITE,
            0.12,
        )
    elif shape is Shape.FRAME:
        easel.box(QRectF(-first, -second, 2 * first, 2 * second), 0.4, None, colour.lighter(150), 0.16)
    elif shape is Shape.BAND:
        for radius in (first + 0.07, second - 0.1):
            easel.disc(0, 0, radius, None, colour, 0.13)
    elif shape is Shape.SIGN:
        painter.scale(second, second)
        _warning(easel, list(Colour)[round(first)])
    elif shape is Shape.DASHES:
        easel.disc(0, 0, 0.6, None, colour.darker(400), 0.2)
        painter.setPen(QPen(colour, 0.12, Qt.PenStyle.DotLine, Qt.PenCapStyle.SquareCap))
        painter.drawEllipse(QPointF(), 0.6, 0.6)
    else:
        width = 0.3 if shape is Shape.GLOW else 0.14
        for paint, extra in ((dark, 0.1), (colour, 0)):
            easel.disc(0, 0, 0.59, None, paint, width + extra)


def _warning(easel: Easel, seat: Colour) -> None:
    corners = QPolygonF([QPointF(0, -0.56), QPointF(0.485, 0.28), QPointF(-0.485, 0.28)])
    for paint, width in ((palette.INK, 0.29), (palette.WHITE, 0.22), (palette.CHIP[seat], 0.1)):
        easel.use(QColor(paint), QColor(paint), width)
        easel.painter.drawPolygon(corners)
    ink = QColor(palette.SYMBOL[seat])
    easel.use(None, ink, 0.12)
    easel.painter.drawLine(QPointF(0, -0.26), QPointF(0, -0.02))
    easel.disc(0, 0.17, 0.068, ink)


def _collar(easel: Easel, hidden: Colour, *, filled: float) -> None:
    painter, paint = easel.painter, QColor(palette.CHIP[hidden])
    opacity = painter.opacity()
    painter.rotate(180)
    painter.setOpacity(opacity * filled * 0.6)
    art.paint_chip(painter, QRectF(-0.38, -0.38, 0.76, 0.76), hidden)
    painter.setOpacity(opacity * (1 - filled))
    easel.disc(0, 0, 0.56, None, paint.darker(200), 0.16)
    easel.disc(-0.58, 0.34, 0.23, paint, paint.darker(200))
    easel.disc(0, 0, 0.56, None, paint, 0.11)
    art.paint_drawing(painter, hidden.value, QRectF(-0.75, 0.17, 0.34, 0.34), palette.SYMBOL[hidden])
