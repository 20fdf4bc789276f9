"""The meshes that the toys share, and the levels of detail."""

import math
from dataclasses import dataclass

from . import atlas, palette
from .layout import CHIP_HEIGHT, CHIP_RADIUS
from .mesh import POSITION, Mesh, join, lathe, plate, profile

STICKER_LIFT = 0.006


@dataclass(frozen=True)
class Detail:
    """How finely curves are cut into triangles, which trades looks for speed."""

    quarter: int
    """Segments in a quarter of a hole or chip."""
    bevel: int
    """Segments in a rounded edge."""


ROUGH, COARSE, FINE = Detail(3, 1), Detail(4, 1), Detail(10, 4)
"""For what is moving, for what is still while something else moves, and for a picture at rest."""


def chip(detail: Detail) -> Mesh:
    """Centred on the origin and alike on both sides: a raised rim round a recessed face."""
    half, face = CHIP_HEIGHT / 2, CHIP_RADIUS * 0.76
    if detail is ROUGH:
        upper = [(0.0, half, 0.0), (CHIP_RADIUS, half, 0)]
    elif detail is COARSE:
        upper = [(0, half, 0), (CHIP_RADIUS, half, 0.055)]
    else:
        upper = [(0, half - 0.03, 0), (face, half - 0.03, 0.012), (face + 0.03, half, 0.018)]
        upper.append((CHIP_RADIUS, half, 0.06))
    lower = [(out, -up, rounding) for out, up, rounding in reversed(upper)]
    return lathe(profile(upper + lower, min(detail.bevel, 3)), 4 * min(detail.quarter, 8), palette.WHITE)


def confetti() -> Mesh:
    paper = plate(CHIP_RADIUS, CHIP_RADIUS * 0.6, palette.WHITE)
    return join([paper, paper.pitched(math.pi)])


def square() -> Mesh:
    """The carrier of every flat mark."""
    return plate(1, 1, palette.WHITE)


def table(half_size: float) -> Mesh:
    return plate(half_size, half_size, palette.WHITE)


def sticker(cell: atlas.Cell, half_width: float, half_length: float) -> Mesh:
    """Reads upright from outside the tower."""
    sheet = plate(half_width, half_length, palette.WHITE).moved((0, STICKER_LIFT, 0))
    x, _, z = sheet.vertices[:, POSITION].T
    return sheet.printed(cell, 0.5 - x / (2 * half_width), 0.5 - z / (2 * half_length))
