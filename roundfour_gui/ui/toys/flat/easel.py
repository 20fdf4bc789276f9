"""Paints flat things where the camera sees them, so that picking agrees with the picture."""

import math
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QGradient,
    QPainter,
    QPen,
    QPixmap,
    QPolygonF,
    QRadialGradient,
    QTransform,
)

from ....rules.game import Colour
from ....scene import palette
from ....scene.camera import Camera
from ....scene.chips import COIN
from ....scene.frame import CENTRE, GLOW, HEADING, OPACITY, PAINT, SCALE, TILT, YAW
from ....scene.layout import CHIP_HEIGHT, CHIP_RADIUS, Array
from ...kit import art, theme

Layers = dict[str, tuple[object, QPointF, QPixmap]]
Paint = str | QColor | QGradient
_EAST, _SOUTH, _DOWN = np.array([1.0, 0, 0]), np.array([0, 0, 1.0]), np.array([0, -1.0, 0])
_FACE_PIXELS = 128
_LEGIBLE = 11
"""Pixels. Smaller text is enlarged as far as its place on the unit allows."""
_AFFINE_PARTS = ("m11", "m12", "m21", "m22", "dx", "dy")
_WHOLE_FACE = QRectF(0, 0, _FACE_PIXELS, _FACE_PIXELS)
_UNIT = QRectF(-1, -1, 2, 2)


@cache
def _face(paint: int) -> QPixmap:
    pixmap = QPixmap(_FACE_PIXELS, _FACE_PIXELS)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        if paint == COIN:
            art.paint_blank_chip(art.smooth(painter), QRectF(pixmap.rect()), QColor(palette.COIN))
        else:
            art.paint_chip(art.smooth(painter), QRectF(pixmap.rect()), list(Colour)[paint])
    return pixmap


@cache
def _edge(paint: int) -> QPixmap:
    pixmap = _face(paint).copy()
    with QPainter(pixmap) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(pixmap.rect(), QColor(palette.CHIP_PAINTS[paint]).darker(150))
    return pixmap


def _brush(paint: Paint) -> QBrush:
    return QBrush(QColor(paint) if isinstance(paint, str) else paint)


def _turned(vectors: Array, first: int, second: int, angle: Array) -> None:
    cos, sin = np.cos(angle)[:, None], np.sin(angle)[:, None]
    one, other = vectors[..., first].copy(), vectors[..., second].copy()
    vectors[..., first], vectors[..., second] = one * cos - other * sin, one * sin + other * cos


class Easel:
    """A painter that takes positions and sizes in the scene's units instead of pixels."""

    def __init__(self, painter: QPainter, camera: Camera, layers: Layers) -> None:
        self.painter, self.camera, self._layers = art.smooth(painter), camera, layers

    def layer(
        self, name: str, looks: object, paint: Callable[["Easel"], None], radius: float = math.inf
    ) -> None:
        """Paints again only if `looks` or the camera has changed. `radius` is its reach from the axis."""
        ratio, port = self.painter.device().devicePixelRatioF(), self.camera.viewport
        key = (looks, self.camera, ratio)
        if name not in self._layers or self._layers[name][0] != key:
            box = QRectF(0, 0, port.width, port.height)
            if radius < math.inf:
                reach = 1.15 * radius * self.unit_at(np.zeros(3)) + 4
                box &= QRectF(*self.camera.project(np.zeros(3)), 0, 0).adjusted(-reach, -reach, reach, reach)
            pixels = QRectF(box.topLeft() * ratio, box.size() * ratio).toAlignedRect()
            pixmap, corner = QPixmap(pixels.size()), QPointF(pixels.topLeft()) / ratio
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                painter.translate(-corner)
                paint(Easel(painter, self.camera, self._layers))
            self._layers[name] = key, corner, pixmap
        _, corner, pixmap = self._layers[name]
        self.painter.drawPixmap(corner, pixmap)

    def lamplight(self, middle: str, edge: str) -> None:
        """The background."""
        whole = QRectF(0, 0, self.camera.viewport.width, self.camera.viewport.height)
        lamp = QRadialGradient(whole.center(), max(whole.width(), whole.height()) * 0.75)
        lamp.setColorAt(0, QColor(middle))
        lamp.setColorAt(1, QColor(edge))
        self.layer("lamplight", (middle, edge), lambda easel: easel.painter.fillRect(whole, lamp))

    @contextmanager
    def plane(self, origin: Array, across: Array = _EAST, down: Array = _SOUTH) -> Iterator[None]:
        """Painting is in units along a plane, which is level unless it is given other axes."""
        corners = origin + 0.5 * np.array([-across - down, across - down, across + down, down - across])
        square = QPolygonF([QPointF(x, y) for x, y in ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))])
        transform = QTransform()
        QTransform.quadToQuad(
            square,
            QPolygonF([QPointF(*pixel) for pixel in self.camera.project_all(corners).tolist()]),
            transform,
        )
        if abs(transform.m13()) + abs(transform.m23()) < 1e-6:
            # Qt paints many times faster once it is sure that there is no perspective.
            transform = QTransform(*(getattr(transform, part)() / transform.m33() for part in _AFFINE_PARTS))
        self.painter.save()
        self.painter.setTransform(transform, True)
        yield
        self.painter.restore()

    def upright(self, origin: Array) -> AbstractContextManager[None]:
        return self.plane(origin, _EAST, _DOWN)

    def disc(
        self,
        x: float,
        y: float,
        radius: float,
        paint: Paint | None,
        edge: Paint | None = None,
        width: float = 0.03,
    ) -> None:
        self.use(paint, edge, width)
        self.painter.drawEllipse(QPointF(x, y), radius, radius)

    def box(
        self,
        box: QRectF,
        rounding: float,
        paint: Paint | None,
        edge: Paint | None = None,
        width: float = 0.03,
    ) -> None:
        self.use(paint, edge, width)
        self.painter.drawRoundedRect(box, rounding, rounding)

    def use(self, paint: Paint | None, edge: Paint | None = None, width: float = 0.03) -> None:
        self.painter.setBrush(Qt.BrushStyle.NoBrush if paint is None else _brush(paint))
        round_ends = Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
        self.painter.setPen(Qt.PenStyle.NoPen if edge is None else QPen(_brush(edge), width, *round_ends))

    def text(self, position: Array, text: str, height: float, ink: str, room: float = math.inf) -> None:
        """Always the right way up. `height` and `room` are in units."""
        x, y = self.camera.project(position)
        unit = self.unit_at(position)
        pixels = height * unit
        if room == math.inf:
            pixels = min(max(pixels, theme.scaled(_LEGIBLE), theme.smallest_text()), 1.3 * pixels)
        self.painter.save()
        self.painter.setFont(art.font(pixels, heavy=True))
        self.painter.setPen(QColor(ink))
        fitted = self.painter.fontMetrics().elidedText(
            text, Qt.TextElideMode.ElideRight, round(min(room * unit, 9999))
        )
        self.painter.drawText(
            QRectF(x, y, 0, 0), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, fitted
        )
        self.painter.restore()

    def unit_at(self, position: Array) -> float:
        """In pixels."""
        seen = self.camera.project_all(np.array([position, position + _EAST, position + _SOUTH]))
        return float(np.linalg.norm(seen[1:] - seen[0], axis=1).max())

    def chips(self, rows: Array) -> None:
        """The furthest first, each posed as chip.vert would pose it."""
        rows = rows[np.argsort(-np.linalg.norm(rows[:, CENTRE] - self.camera.eye, axis=1))]
        axes = (
            np.tile(np.diag([-CHIP_RADIUS, CHIP_HEIGHT / 2, -CHIP_RADIUS]), (len(rows), 1, 1))
            * rows[:, SCALE, None, None]
        )
        _turned(axes, 0, 2, rows[:, YAW] - rows[:, HEADING])
        _turned(axes, 2, 1, rows[:, TILT])
        _turned(axes, 0, 2, rows[:, HEADING])
        axes[:, 1] *= np.sign((axes[:, 1] * (self.camera.eye - rows[:, CENTRE])).sum(axis=1))[:, None]
        centres = self.camera.project_all(rows[:, CENTRE])
        seen = self.camera.project_all(rows[:, None, CENTRE] + axes) - centres[:, None]

        painter = self.painter
        painter.save()
        for row, (x, y), ((xx, xy), (up_x, up_y), (yx, yy)) in zip(
            rows.tolist(), centres.tolist(), seen.tolist(), strict=True
        ):
            paint = round(row[PAINT])
            painter.setOpacity(row[OPACITY])
            for side in (-1, 0):
                painter.setTransform(QTransform(xx, xy, yx, yy, x + side * up_x, y + side * up_y))
                painter.drawPixmap(_UNIT, _edge(paint), _WHOLE_FACE)
            painter.setTransform(QTransform(xx, xy, yx, yy, x + up_x, y + up_y))
            painter.drawPixmap(_UNIT, _face(paint), _WHOLE_FACE)
            if row[GLOW]:
                self.disc(0, 0, 1, QColor(255, 255, 255, min(round(70 * row[GLOW]), 150)))
        painter.restore()
