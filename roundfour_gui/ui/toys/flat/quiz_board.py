"""Four Real's board from the front: each piece as a few flat shapes."""

from collections.abc import Callable, Sequence

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPolygonF

from ....rules.four_real_moves import Bid
from ....rules.game import Colour
from ....scene import palette
from ....scene.frame import Frame
from ....scene.layout import Array
from ....scene.mesh import Mesh
from ....scene.pieces import Piece
from ....scene.quiz_board import layout, models
from ....scene.quiz_board.body import QuizBody
from ....scene.quiz_board.layout import FELT, HALF_DEPTH, HALF_WIDTH, Bay
from ...kit import art
from .. import quiz_art
from ..stickers import Label
from .easel import Easel
from .marks import paint_marks
from .paints import PAINTS

_SQUARE = QRectF(-50, -50, 100, 100)
"""Lettering is laid out at a real size, and then scaled."""


def _about(half_width: float, half_height: float) -> QRectF:
    return QRectF(-half_width, -half_height, 2 * half_width, 2 * half_height)


def paint(easel: Easel, frame: Frame, _labels: Sequence[Label]) -> None:
    easel.lamplight("#34349a", frame.body.setting.backdrop)
    easel.layer("board", (frame.body, frame.finish), lambda easel: _paint_board(easel, frame))
    paint_marks(easel, frame.pose.marks)
    easel.chips(frame.pose.chips)
    easel.layer("plates", frame.body, lambda easel: _paint_plates(easel, frame))
    eye = frame.camera.eye
    for piece in sorted(frame.pose.pieces, key=lambda each: -np.linalg.norm(_front_of(each) - eye)):
        across, up, down = piece.rotation.T
        is_face_up = bool(up @ (eye - piece.shift) > 0)
        with easel.plane(
            np.array(piece.shift), across * piece.size[0], down * piece.size[2] * (1 if is_face_up else -1)
        ):
            _PAINTERS[piece.model](easel, piece, is_face_up)
    paint_marks(easel, frame.overlay.marks)
    easel.chips(frame.pose.confetti)


def _front_of(piece: Piece) -> Array:
    """The rays have the same place as the bid that they are behind."""
    x, y, z = piece.shift
    return np.array([x, y, z - 1 if piece.model is models.halo else z])


def _seats(frame: Frame) -> list[tuple[Colour, Bay]]:
    assert isinstance(frame.body, QuizBody)
    return layout.placed(frame.body.seats)


def _paint_board(easel: Easel, frame: Frame) -> None:
    paints = PAINTS[frame.finish]
    with easel.plane(np.zeros(3)):
        easel.box(QRectF(-60, -HALF_DEPTH - 1, 120, 30), 0, "#6b4428")
        easel.box(_about(HALF_WIDTH, HALF_DEPTH), 0.55, paints.frame)
    with easel.plane(np.array([0, FELT, 0])):
        easel.box(_about(HALF_WIDTH, HALF_DEPTH), 0.55, paints.ring, paints.lane_edge, 0.05)
        easel.disc(0, 0, layout.DISH_RADIUS - 0.12, palette.INK, palette.BRASS, 0.24)
        for colour, bay in _seats(frame):
            felt = _about(bay.half_width, layout.PLACE_HALF_DEPTH).translated(bay.x, bay.middle[2])
            easel.box(felt, 0.3, palette.darker(palette.CHIP[colour], 0.5))
            easel.disc(bay.bid[0], bay.bid[2], layout.BID_RADIUS, None, palette.CHIP[colour], 0.1)


def _paint_plates(easel: Easel, frame: Frame) -> None:
    def plate(centre: Array, tilt: float, half_width: float, half_height: float, fill: str) -> None:
        with easel.plane(centre, np.array([1.0, 0, 0]), np.array([0, -np.sin(tilt), np.cos(tilt)])):
            easel.box(_about(half_width, half_height), 0.16, fill)

    plate(layout.POT_PLATE, layout.PLATE_TILT, layout.POT_HALF_WIDTH, layout.PLATE_HALF_HEIGHT, palette.INK)
    for colour, bay in _seats(frame):
        plate(bay.score, layout.SCORE_TILT, *layout.SCORE_HALF_SIZE, palette.INK)
        plate(bay.plate, layout.PLATE_TILT, bay.half_width, layout.PLATE_HALF_HEIGHT, palette.CHIP[colour])


def _paint_bid(easel: Easel, piece: Piece, is_face_up: bool) -> None:
    colour, bid = piece.of
    assert isinstance(colour, Colour)
    easel.disc(0, 0, layout.BID_RADIUS + 0.03, palette.INK)
    easel.painter.setOpacity(1 - 0.5 * dict(piece.uniforms).get("dimmed", 0))
    easel.painter.scale(layout.BID_RADIUS / 50, layout.BID_RADIUS / 50)
    if is_face_up and isinstance(bid, Bid):
        quiz_art.paint_bid_chip(easel.painter, _SQUARE, colour, bid)
    else:
        art.paint_chip(easel.painter, _SQUARE, colour)


def _paint_rays(easel: Easel, outline: Array, fill: str) -> None:
    easel.use(fill, QColor(fill).darker(170), 0.03)
    easel.painter.drawPolygon(QPolygonF([QPointF(x, z) for x, _, z in outline.tolist()]))


def _paint_card(easel: Easel, piece: Piece, is_face_up: bool) -> None:
    half_width, _, half_height = piece.size
    box, band = _about(half_width, half_height), dict(piece.uniforms)["band"] * 2 * half_height
    easel.painter.scale(1 / half_width, 1 / half_height)
    easel.box(box, 0.2, "#f9f3e3" if is_face_up else palette.BADGE, palette.BRASS, 0.06)
    if is_face_up:
        edge = box.top() if band > 0 else box.bottom()
        easel.box(QRectF(box.left(), edge, box.width(), band).normalized(), 0.2, palette.BADGE)
    else:
        scale = min(half_width, half_height) / 60
        easel.painter.scale(scale, scale)
        quiz_art.paint_emblem(easel.painter, _SQUARE)


def _paint_pile(easel: Easel, piece: Piece, _is_face_up: bool) -> None:
    """Stretched back on the table by as much as its thickness hides."""
    hidden = piece.size[1] / np.tan(easel.camera.viewpoint.tilt)
    box = _about(layout.CARD_HALF_WIDTH, layout.CARD_HALF_LENGTH).adjusted(0, -hidden, 0, 0)
    easel.box(box, 0.2, "#d9cfb6", "#8d8468")


def _paint_crown(easel: Easel, piece: Piece, _is_face_up: bool) -> None:
    easel.painter.scale(1, 1 / np.sin(easel.camera.viewpoint.tilt))
    art.paint_drawing(easel.painter, "crown", QRectF(-0.6, -1, 1.2, 1.2), palette.GOLD)


_PAINTERS: dict[Callable[..., Mesh], Callable[[Easel, Piece, bool], None]] = {
    models.bid_chip: _paint_bid,
    models.halo: lambda easel, _piece, _up: _paint_rays(easel, models.HALO_OUTLINE, palette.GOLD),
    models.star: lambda easel, piece, _up: _paint_rays(easel, models.STAR_OUTLINE, str(piece.of[0])),
    models.card: _paint_card,
    models.cards: _paint_pile,
    models.crown: _paint_crown,
}
