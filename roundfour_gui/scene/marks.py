"""Flat marks, as rows for the renderer, and the moves that they can be asked to show."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ..rules.board_moves import Move
from ..rules.game import Colour
from . import palette
from .frame import MARK_FIELDS, Shape, no_marks
from .layout import Array

LIFT = 0.025


def mark(
    shape: Shape,
    centre: Array,
    reach: float,
    colour: str,
    extra: tuple[float, float] = (0, 0),
) -> Array:
    x, y, z = centre.tolist()
    return np.array([x, y + LIFT, z, reach, *palette.linear(colour), 1, shape, math.atan2(x, -z), *extra])


def gathered(marks: Iterable[Array]) -> Array:
    return np.concatenate([no_marks(), *(each.reshape(-1, sum(MARK_FIELDS)) for each in marks)])


@dataclass(frozen=True)
class Advice:
    """A hint, a threat or what stops it, or a step of the lesson, and whose move it would be."""

    move: Move
    seat: Colour
    is_threat: bool = False
    """It gets a warning sign in the seat's colour and no light, since a light says "play here"."""
