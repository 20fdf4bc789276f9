"""The room that things take: what part of the picture a pass can have touched, and which marks it covers."""

import math
from collections.abc import Iterable
from functools import lru_cache
from itertools import product

import numpy as np

from ..scene.frame import CENTRE, HEIGHT, MARK_REACH, SCALE, Frame
from ..scene.layout import Array
from ..scene.mesh import POSITION, outwards
from ..scene.models import ROUGH
from ..scene.pieces import Piece
from .buffers import Box, Size
from .parts import Mask, Parts

_CUBE = np.array(list(product((-1, 1), repeat=3)))
_ROUND_A_CIRCLE = outwards(np.linspace(0, math.tau, 16, endpoint=False)) / math.cos(math.tau / 32)
_CHIP_REACH = 0.5
_SLACK = 0.15
"""A finer mesh is a little fuller, and a mark lies a little above what it marks."""


@lru_cache(64)
def _vertices(piece: Piece) -> Array:
    return piece.model(*piece.of, ROUGH).vertices[:, POSITION]


@lru_cache(64)
def _hoop_of_unturned(piece: Piece) -> tuple[float, float, float, float]:
    x, y, z = piece.place(_vertices(Piece(piece.model, piece.of))).T
    radii = np.hypot(x, z)
    return radii.min() - _SLACK, radii.max() + _SLACK, y.min() - _SLACK, y.max() + _SLACK


def _hoop(piece: Piece) -> tuple[float, float, float, float]:
    """The inner and outer radius, bottom and top that hold it, however it is turned."""
    return _hoop_of_unturned(Piece(piece.model, piece.of, size=piece.size, tilt=piece.tilt))


def lying_on(pieces: Iterable[Piece], marks: Array) -> Mask:
    """The marks that these pieces would wipe out, if they were drawn later."""
    found = np.zeros(len(marks), np.bool_)
    for piece in pieces:
        (inner, outer, bottom, top), places = _hoop(piece), marks[:, CENTRE] - piece.shift
        radii, heights = np.hypot(places[:, 0], places[:, 2]), places[:, HEIGHT]
        found |= (inner < radii) & (radii < outer) & (bottom < heights) & (heights < top)
    return found


def _round(rows: Array, reach: Array) -> Array:
    points: Array = rows[:, None, CENTRE] + reach[:, None, None] * _CUBE
    return points.reshape(-1, 3)


def footprint(frame: Frame, parts: Parts, shadows: Array, size: Size) -> Box | None:
    """None stands for the whole picture. It errs on the large side."""
    pose, overlay = frame.pose, frame.overlay
    if parts.fixed:
        return None
    chips = np.vstack([pose.chips[parts.chips], pose.confetti, overlay.ghosts])
    marks = np.vstack([pose.marks[parts.marks], shadows, overlay.marks])
    # A mark may be turned, or upright.
    points = [_round(chips, _CHIP_REACH * chips[:, SCALE]), _round(marks, 1.42 * marks[:, MARK_REACH])]
    for piece in parts.pieces:
        _, outer, bottom, top = _hoop(piece)
        points += [outer * _ROUND_A_CIRCLE + (0, height, 0) + piece.shift for height in (bottom, top)]
    if not len(seen := np.concatenate(points)):
        return 0, 0, 1, 1
    port = frame.camera.viewport
    shares = frame.camera.project_all(seen) / (port.width, -port.height) + (0, 1)
    left, bottom = np.clip(shares.min(axis=0) * size - 2, 0, size).astype(int).tolist()
    right, top = np.clip(shares.max(axis=0) * size + 3, 0, size).astype(int).tolist()
    return left, bottom, right, top
