"""Where everything on Four Real's board is. Everyone sits in front of it, so the places are in a row."""

import math
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

import numpy as np

from ..layout import Array

HALF_WIDTH, HALF_DEPTH, TOP = 12.0, 3.3, 0.75
RAIL_TOP = 1.6
"""A rail runs along the back."""
DISH_RADIUS = 2.55
FELT = TOP + 0.04
"""The height of the places and of the dish's floor, on which things lie."""
PLACE_HALF_DEPTH = HALF_DEPTH - 0.35
_WING_START, _WING_END, _GAP = DISH_RADIUS + 0.2, HALF_WIDTH - 0.25, 0.07

PLATE_HALF_HEIGHT, PLATE_TILT = 0.58, math.radians(56)
SCORE_HALF_SIZE, SCORE_TILT = (0.98, 0.8), math.radians(62)
POT_HALF_WIDTH = 2.1
BID_RADIUS, BID_THICKNESS = 0.92, 0.24
STAR_RADIUS = 0.62

CARD_HALF_WIDTH, CARD_HALF_LENGTH = 1.15, 1.7
DECK_X, DECK_Z = HALF_WIDTH + CARD_HALF_WIDTH + 0.3, 0.9
"""The pile of played cards is on the right, and the deck as far to the left."""
_THICKEST, FULL_DECK = 1.7, 1056

TABLE_HALF_SIZE = 30.0
KEY_LIGHT = np.array([-0.55, 0.72, 0.42]) / math.hypot(0.55, 0.72, 0.42)

_Seat = TypeVar("_Seat")


class Bay(NamedTuple):
    """One seat's place on the board."""

    x: float
    half_width: float

    def _at(self, across: float, z: float, y: float = FELT) -> Array:
        """A wide place spreads its things out a little."""
        return np.array([self.x + across * min(self.half_width / 2.15, 1.5), y, z])

    @property
    def middle(self) -> Array:
        return self._at(0, -0.1)

    @property
    def plate(self) -> Array:
        return self._at(0, HALF_DEPTH + 0.3, 0.62)

    @property
    def score(self) -> Array:
        return self._at(-1.08, 1.9, FELT + 0.74)

    @property
    def bid(self) -> Array:
        return self._at(1.08, 1.35)

    @property
    def star(self) -> Array:
        return self._at(1.42, -2.0)

    def pile(self, number: int) -> Array:
        """The foot of one of its six piles of chips. The first are those that the score hides least."""
        row, column = divmod(number, 3)
        foot: Array = self._at(-0.65, row - 1.95) + np.array([0.96 * (1 - column), 0, 0])
        return foot


POT_PLATE = Bay(0, POT_HALF_WIDTH).plate


def bays(seats: int) -> list[Bay]:
    """From the left. Each side of the dish has one seat or two."""
    found = []
    for left, count in ((-_WING_END, (seats + 1) // 2), (_WING_START, seats // 2)):
        half = (_WING_END - _WING_START) / count / 2
        found += [Bay(left + half * (2 * index + 1), half - _GAP) for index in range(count)]
    return found


def placed(seats: Sequence[_Seat]) -> list[tuple[_Seat, Bay]]:
    """Each with its place."""
    return list(zip(seats, bays(len(seats)), strict=True))


def thickness(cards: int) -> float:
    """Few cards are drawn thicker than they are, so that the last of a small deck can be seen to go."""
    return _THICKEST * math.sqrt(min(cards / FULL_DECK, 1))
