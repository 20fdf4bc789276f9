"""Paints the things that the show is made of: chips, bids, the crown and the lights."""

import math
import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QPixmap, QPolygonF, QRadialGradient

from .....rules.four_real_moves import Bid
from .....rules.game import Colour
from .....scene import easing, palette
from ....kit import art
from ....kit.fitted import paint_fitted

COIN, NIGHT = "#f2b632", "#0b1030"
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


def backdrop(size: QSize, ratio: float) -> QPixmap:
    """A dark studio, with rays behind the middle of the stage."""
    pixmap, box = QPixmap(size * ratio), QRectF(QPointF(), size)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    centre, reach = QPointF(box.center().x(), box.height() * 0.42), math.hypot(box.width(), box.height())
    with QPainter(pixmap) as painter:
        glow = QRadialGradient(centre, reach * 0.55)
        for stop, tone in ((0, "#3a37a8"), (0.5, "#1d1c66"), (1, NIGHT)):
            glow.setColorAt(stop, QColor(tone))
        art.smooth(painter).setPen(NO_PEN)
        painter.setBrush(glow)
        painter.drawRoundedRect(box, 14, 14)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        painter.setBrush(QColor(255, 255, 255, 9))
        for ray in range(0, 36, 2):
            ends = (
                QPointF(math.cos(angle), math.sin(angle))
                for angle in (ray * math.tau / 36, (ray + 1) * math.tau / 36)
            )
            painter.drawPolygon(QPolygonF([centre, *(centre + end * reach for end in ends)]))
    return pixmap


def spotlight(painter: QPainter, top: QPointF, pool: QRectF, strength: float) -> None:
    beam = QLinearGradient(top, QPointF(top.x(), pool.bottom()))
    for stop, alpha in ((0, 0), (0.45, 55), (1, 125)):
        beam.setColorAt(stop, QColor(255, 240, 190, round(alpha * strength)))
    lamp = QPointF(pool.width() * 0.08, 0)
    painter.setPen(NO_PEN)
    painter.setBrush(beam)
    painter.drawPolygon(QPolygonF([top - lamp, top + lamp, pool.bottomRight(), pool.bottomLeft()]))


def coin(painter: QPainter, centre: QPointF, size: float) -> None:
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(0, 0, 0, 90))
    painter.drawEllipse(square(centre + QPointF(0.04, 0.08) * size, size))
    art.paint_blank_chip(painter, square(centre, size), QColor(COIN))


def bid_chip(painter: QPainter, box: QRectF, colour: Colour, face: Bid | None, turned: float = 1.0) -> None:
    """Face down, every bid is the same chip."""
    width, face_up = turning(turned if face else 0)
    lift = 1 + 0.25 * math.sin(math.pi * turned) if face else 1
    with scaled_about(painter, box.center(), width * lift, lift):
        if not (face and face_up):
            art.paint_chip(painter, box, colour)
            return
        painter.setPen(QPen(QColor(palette.CHIP[colour]), box.height() * 0.1))
        painter.setBrush(QColor(palette.IVORY))
        painter.drawEllipse(art.shrunk(box, 0.9))
        if face is Bid.STAR:
            art.paint_drawing(painter, "star", art.shrunk(box, 0.64), "#d98a00")
        else:
            paint_fitted(
                painter,
                box.translated(0, box.height() * 0.02),
                str(face.value),
                box.height() * 0.62,
                palette.INK,
            )


def crown(painter: QPainter, box: QRectF) -> None:
    outline = ((0.1, 1), (0, 0.2), (0.28, 0.55), (0.5, 0), (0.72, 0.55), (1, 0.2), (0.9, 1))
    painter.setPen(QPen(QColor("#7a4d00"), box.width() * 0.04, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(QColor(palette.GOLD))
    painter.drawPolygon(QPolygonF([part(box, x, y, 1, 1).topLeft() for x, y in outline]))


def confetti(painter: QPainter, box: QRectF, winners: Sequence[Colour], share: float) -> None:
    paints = [*(palette.CHIP[colour] for colour in winners), palette.GOLD, palette.IVORY]
    dice, size = random.Random(4), box.height() / 75
    for piece in range(260):
        across, delay, spin = dice.uniform(0, box.width()), dice.uniform(0, 0.55), dice.uniform(0, math.tau)
        if 0 < (fallen := (share - delay) / 0.45) < 1:
            painter.save()
            painter.translate(across + 3 * size * math.sin(spin + 6 * fallen), box.height() * fallen)
            painter.rotate(math.degrees(spin + 5 * fallen))
            painter.scale(size, size * math.cos(spin + 14 * fallen))
            painter.fillRect(QRectF(-0.8, -0.5, 1.6, 1), QColor(paints[piece % len(paints)]))
            painter.restore()
