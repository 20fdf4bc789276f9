"""Flat marks, as rows for the renderer."""

import math
from collections.abc import Iterable

import numpy as np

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
