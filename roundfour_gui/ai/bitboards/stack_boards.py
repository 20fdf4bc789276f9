"""The stand as bitboards: one row for each seat, in which bit 7 × ring + level is a place.

The spare bit above each ring keeps lines from running over into the next.
"""

from collections.abc import Iterable

import numpy as np

from ...rules.board import LEVELS, STAND_LINES, Place, Ring
from ...rules.board_moves import Slide
from ...rules.game import starting_from
from ...rules.stack import Stack
from .boards import Boards, Flags, Indices, Outcomes, Positions, Shares

_STRIDE = LEVELS + 1
BITS = _STRIDE * len(Ring)
_WORTH = np.array([0, 0.02, 0.12, 0.45, 0], np.float32)
"""Of a line that is still open, by the seat's chips on it."""


def _bits(places: Iterable[Place]) -> np.uint64:
    return np.uint64(sum(1 << _STRIDE * place.ring + place.level for place in places))


_RINGS = np.array([_bits(Place(ring, level) for level in range(LEVELS)) for ring in Ring])
_BOTTOMS = _bits(Place(ring, 0) for ring in Ring)
_ALL_PLACES = np.bitwise_or.reduce(_RINGS)
_LINES = np.array([_bits(line) for line in STAND_LINES])


def _has_line(chips: Positions) -> Flags:
    lines = np.zeros_like(chips)
    for step in (1, _STRIDE - 1, _STRIDE, _STRIDE + 1):
        pairs = chips & chips >> step
        lines |= pairs & pairs >> 2 * step
    found: Flags = lines != 0
    return found


def _landings(positions: Positions) -> Positions:
    bits: Positions = np.bitwise_or.reduce(positions) + _BOTTOMS & _ALL_PLACES
    return bits


class StackBoards(Boards):
    """Stack's rules for many positions at once."""

    moves = tuple(map(Slide, Ring))

    def __init__(self, seats: int) -> None:
        self.seats = seats

    def pack(self, stack: Stack) -> Positions:
        chips, seats = stack.chips, starting_from(stack.players, stack.mover)
        return np.array([[_bits(place for place in chips if chips[place] is seat)] for seat in seats])

    def legal(self, positions: Positions) -> Flags:
        legal: Flags = _landings(positions)[:, None] & _RINGS != 0
        return legal

    def play(self, positions: Positions, moves: Indices) -> Outcomes:
        movers = positions[0] | _landings(positions) & _RINGS[moves]
        after = np.vstack([positions[1:], movers])
        winners = np.zeros(after.shape, np.bool_)
        winners[0] = _has_line(movers)
        return Outcomes(after, winners, winners[0] | (_landings(after) == 0))

    def can_win(self, positions: Positions) -> Flags:
        wins: Flags = np.logical_or.reduce(_has_line(positions[0] | _landings(positions) & _RINGS[:, None]))
        return wins

    def strengths(self, positions: Positions) -> Shares:
        return np.array(
            [_WORTH[self._on_open_lines(positions, seat)].sum(axis=1) for seat in range(self.seats)]
        )

    def longest_line(self, positions: Positions, seat: int) -> Indices:
        longest: Indices = self._on_open_lines(positions, seat).max(axis=1)
        return longest

    @staticmethod
    def _on_open_lines(positions: Positions, seat: int) -> Indices:
        others = np.bitwise_or.reduce(positions) ^ positions[seat]
        counts = np.bitwise_count(positions[seat][:, None] & _LINES).astype(np.intp)
        return np.where(others[:, None] & _LINES, 0, counts)
