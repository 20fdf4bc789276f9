"""The board and its loose pieces as meshes."""

import math
from itertools import pairwise

import numpy as np

from ...rules.four_real_moves import Bid
from ...rules.game import Colour
from .. import palette
from ..atlas import Cell
from ..layout import Array
from ..mesh import NORMAL, POSITION, UV, Mesh, ball, join, lathe, outwards, plate, profile, slab, surface
from ..models import Detail
from . import atlas, layout
from .layout import BID_RADIUS, BID_THICKNESS, DISH_RADIUS, FELT, HALF_DEPTH, HALF_WIDTH, TOP, Bay

SPENT = "#6d7386"


def table() -> Mesh:
    """With a wall behind it."""
    size = layout.TABLE_HALF_SIZE
    sheet = plate(2 * size, size, palette.WHITE)
    return join([sheet, sheet.pitched(-math.pi / 2).moved((0, size, -size))])


def board(detail: Detail) -> Mesh:
    face = slab(HALF_WIDTH, HALF_DEPTH, TOP, 0.55, detail.bevel + 2, palette.IVORY)
    rail = slab(HALF_WIDTH, 0.45, layout.RAIL_TOP, 0.25, detail.bevel + 2, palette.IVORY)
    return join([face.moved((0, TOP, 0)), rail.moved((0, layout.RAIL_TOP, -HALF_DEPTH - 0.25))])


def dish(detail: Detail) -> Mesh:
    """The rim round the heap."""
    inner = DISH_RADIUS - 0.26
    rim = [(inner, FELT, 0), (inner + 0.05, FELT + 0.24, 0.1), (DISH_RADIUS, FELT + 0.24, 0.1)]
    return lathe(profile([*rim, (DISH_RADIUS, TOP, 0)], detail.bevel), 12 * detail.quarter, palette.BRASS)


def pot(detail: Detail) -> Mesh:
    """The felt under the heap, and the plate for its count."""
    felt = lathe(profile([(0, FELT, 0), (DISH_RADIUS - 0.1, FELT, 0)], 1), 12 * detail.quarter, palette.INK)
    return join([felt, _plate(Bay(0, layout.POT_HALF_WIDTH), palette.INK, detail)])


def _plate(bay: Bay, paint: str, detail: Detail) -> Mesh:
    face = slab(bay.half_width, layout.PLATE_HALF_HEIGHT, 0.3, 0.16, detail.bevel, paint)
    return face.pitched(-layout.PLATE_TILT).moved(bay.plate)


def place(colour: Colour, bay: Bay, detail: Detail) -> Mesh:
    """Felt in the seat's colour, with its name plate, its score, and a ring for its bid."""
    paint, felt = palette.CHIP[colour], palette.darker(palette.CHIP[colour], 0.5)
    score = slab(*layout.SCORE_HALF_SIZE, 0.34, 0.18, detail.bevel, palette.INK)
    ring = profile([(BID_RADIUS - 0.07, FELT + 0.01, 0), (BID_RADIUS + 0.04, FELT + 0.01, 0)], 1)
    peg = profile([(0, 0.2, 0), (0.26, 0.2, 0.05), (0.42, 0, 0)], detail.bevel)
    return join(
        [
            score.pitched(-layout.SCORE_TILT).moved(bay.score),
            _plate(bay, paint, detail),
            lathe(ring, 8 * detail.quarter, paint).moved(bay.bid * (1, 0, 1)),
            lathe(peg, 4 * detail.quarter, palette.BRASS).moved(bay.star),
            slab(bay.half_width, layout.PLACE_HALF_DEPTH, 0.2, 0.3, detail.bevel, felt).moved(bay.middle),
        ]
    )


def _printed_disc(cell: Cell, radius: float, height: float, around: int, paint: str) -> Mesh:
    disc = lathe(profile([(0, height, 0), (radius, height, 0)], 1), around, paint)
    x, _, z = disc.vertices[:, POSITION].T / (2 * radius) + 0.5
    return disc.printed(cell, x, z)


def bid_chip(colour: Colour, bid: Bid | None, detail: Detail) -> Mesh:
    """Face up. Without a bid, its face is blank."""
    half, face, around = BID_THICKNESS / 2, 0.8 * BID_RADIUS, 8 * detail.quarter
    upper = [(face, half, 0.0), (BID_RADIUS, half, 0.09)]
    edge = profile([*upper, *((out, -up, rounding) for out, up, rounding in reversed(upper))], detail.bevel)
    back = _printed_disc(atlas.BID_BACKS[colour], face, half, around, palette.CHIP[colour])
    front = _printed_disc(atlas.BID_FACES[bid], face, half, around, palette.IVORY) if bid else back
    return join([lathe(edge, around, palette.CHIP[colour]), front, back.pitched(math.pi)])


def _star_outline(points: int, outer: float, inner: float) -> Array:
    """With a point towards the far side."""
    radii = np.resize([outer, inner], 2 * points + 1)
    outline: Array = outwards(np.linspace(0, math.tau, 2 * points + 1)) * radii[:, None]
    return outline


HALO_OUTLINE = _star_outline(16, 1.36 * BID_RADIUS, 1.1 * BID_RADIUS)
STAR_OUTLINE = _star_outline(5, layout.STAR_RADIUS, 0.48 * layout.STAR_RADIUS)


def _faceted(outline: Array, rise: float, paint: str) -> Mesh:
    """Each facet is flat, so that it catches the light by itself."""
    peak, facets = np.array([0, rise, 0]), []
    for first, second in pairwise(outline):
        normal = np.cross(second - peak, first - peak)
        facets.append(
            surface(np.array([[peak, peak], [first, second]]), normal / np.linalg.norm(normal), paint)
        )
    return join(facets)


def halo(_detail: Detail) -> Mesh:
    """Rays behind the highest bid."""
    return _faceted(HALO_OUTLINE, 0, palette.GOLD).moved((0, -BID_THICKNESS, 0))


def star(paint: str, _detail: Detail) -> Mesh:
    face = _faceted(STAR_OUTLINE, 0.2, paint)
    return join([face, face.pitched(math.pi).turned(math.pi)])


def crown(detail: Detail) -> Mesh:
    """On its base, and as wide as a chip."""
    points = 6
    around = outwards(np.linspace(0, math.tau, 4 * points + 1))
    tops = np.resize([0.66, 0.46, 0.28, 0.46], len(around))[:, None]
    wall = np.stack([0.4 * around, around * (0.4 + 0.22 * tops) + tops * (0, 1, 0)], axis=1)
    outside = surface(wall, (around + np.array([0, -0.2, 0]))[:, None] / math.hypot(1, 0.2), palette.GOLD)
    inside = surface(wall, -outside.vertices[:, NORMAL].reshape(wall.shape), palette.BRASS)
    pearls = (ball(0.075, 2 * detail.quarter, palette.IVORY).moved(tip) for tip in wall[:-1:4, 1])
    return join([outside, inside, *pearls])


def card(_detail: Detail) -> Mesh:
    """From -1 to 1, face up. card.frag tells its sides apart by their colour, and prints by place."""
    sides = [plate(1, 1, paint) for paint in (palette.WHITE, palette.INK)]
    for side in sides:
        side.vertices[:, UV] = side.vertices[:, POSITION][:, ::2]
    return join([sides[0], sides[1].pitched(math.pi)])


def cards(detail: Detail) -> Mesh:
    """The edges of a pile that is one unit thick."""
    half_size = layout.CARD_HALF_WIDTH, layout.CARD_HALF_LENGTH
    outline = slab(*half_size, 10, 0.2, detail.bevel, palette.IVORY)
    outline.vertices[:, 1] = outline.vertices[:, 1] / 10 + 1
    return outline
