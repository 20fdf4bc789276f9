"""Chips, as rows for the renderer."""

from collections.abc import Iterable

import numpy as np

from ..rules.game import Colour
from .frame import CENTRE, CHIP_FIELDS, OPACITY, PAINT, SCALE, YAW, no_chips
from .layout import Array

Legs = tuple[Colour, ...]
"""The colour on each leg, from layout.leg_colours."""


COIN = len(Colour)
"""The paint of a scoring chip."""


def paint_index(colour: Colour) -> int:
    return list(Colour).index(colour)


def chip_at(centre: Array, colour: Colour, yaw: float = 0.0, scale: float = 1.0) -> Array:
    row = np.zeros(sum(CHIP_FIELDS))
    row[CENTRE], row[SCALE], row[YAW], row[OPACITY], row[PAINT] = centre, scale, yaw, 1, paint_index(colour)
    return row


def stacked(rows: Iterable[Array]) -> Array:
    return np.concatenate([no_chips(), *(each.reshape(-1, sum(CHIP_FIELDS)) for each in rows)])
