"""The tower as bitboards.

Bit 4 × (spoke − 1) + ring is a hole, so the low half of each byte is one of the eight lines, and a turn
is a rotation of every fourth bit. A position's rows are each seat's top chips, each seat's sunk chips,
and the count of turns since the last drop.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from ...resources import asset
from ...rules.board import HOLES, Hole, Pockets, Ring
from ...rules.board_games import sides_in_turn
from ...rules.board_moves import Drop, Turn
from ...rules.game import MAX_SEATS
from ...rules.tower import CHIPS_PER_TRAY, QUIET_TURN_LIMIT, Tower, TowerOptions
from .boards import Boards, Flags, Indices, Outcomes, Positions, Shares

PATTERNS = 1 << 16
WEIGHT_UNIT = 1 / 48
"""Stored weights are bytes."""
LINE_BITS = np.uint64(0x0F0F0F0F0F0F0F0F)
_FIRST_OF_LINE = np.uint64(0x0101010101010101)
_RANK = np.array([0, 1, 9, 81])
"""Of a line, by its chips. Each outranks all eight lines of the kind below."""
_CLOSE_WORTH = np.array([0, 0.06, 0.5, 1, 1], np.float32)
"""Of a line, by its chips, for being closest."""
_LATENESS = np.linspace(1, 0, QUIET_TURN_LIMIT + 1, dtype=np.float32) ** 4
"""How much being closest counts, by the moves to the end. Turns undo any lead that is taken early."""


def _bits(holes: Iterable[Hole]) -> np.uint64:
    return np.uint64(sum(1 << 4 * (hole.spoke - 1) + hole.ring for hole in holes))


_ALL_HOLES = _bits(HOLES)
_RINGS = {ring: _bits(hole for hole in HOLES if hole.ring is ring) for ring in Ring}


def _rotated(bits: Positions, places: Positions | int) -> Positions:
    return cast(Positions, bits << places | bits >> 64 - places)


def _whole_lines(bits: Positions) -> Positions:
    pairs = bits & bits >> 1
    return cast(Positions, pairs & pairs >> 2 & _FIRST_OF_LINE)


def by_line(bits: Positions) -> NDArray[np.uint8]:
    """Eight bytes for each position."""
    return np.ascontiguousarray(bits).view(np.uint8).reshape(*bits.shape, 8)


def _chips_on_lines(bits: Positions) -> NDArray[np.uint8]:
    return np.bitwise_count(by_line(bits & LINE_BITS))


def _closest(shown: Positions) -> Flags:
    """By seat, who wins by the house rule `closest`."""
    closeness = _RANK.take(_chips_on_lines(shown)).sum(axis=-1)
    leaders = closeness == closeness.max(axis=0)
    winners: Flags = leaders & ~leaders.all(axis=0)
    return winners


def all_turned(bits: Positions, direction: int) -> Positions:
    """As if every ring had turned one click."""
    inner = bits & _RINGS[Ring.A]
    return _rotated(inner, 8 * direction % 64) | _rotated(bits ^ inner, 4 * direction % 64)


class Weights(NamedTuple):
    """Each is indexed first by when the seat moves: now, next, or later."""

    lines: Shares
    """Then by whether its tray is empty, and by the line's pattern."""
    trays: Shares
    """Then by the chips in its tray."""


def weights_file(pockets: Pockets, seats: int) -> str:
    return f"ai/tower-{pockets}-{'duel' if seats == 2 else 'crowd'}.npz"


@cache
def _trained_weights(name: str) -> Weights:
    with np.load(asset(name)) as stored:
        return Weights(*(stored[key] * np.float32(WEIGHT_UNIT) for key in Weights._fields))


class TowerBoards(Boards):
    """The tower's rules, and a learned estimate of who will win, for many positions at once."""

    def __init__(self, seats: int, options: TowerOptions, weights: Weights | None = None) -> None:
        self.seats, self.directions = seats, options.directions
        self.closest_wins = options.closest_wins
        self._can_fill = options.can_fill(MAX_SEATS if options.partners else seats)
        self._sunk_rows, self._quiet_row = slice(seats, 2 * seats), 2 * seats
        self._weights, self._weights_file = weights, weights_file(options.pockets, seats)
        turns = [Turn(ring, direction) for ring in Ring for direction in options.directions]
        self.moves = (*map(Drop, HOLES), *turns)
        self.pockets = _bits(options.pockets.holes)
        # A drop is a turn of no ring and a turn is a drop of no chip, so one formula plays both.
        self._chips = np.array([_bits([hole]) for hole in HOLES] + [0] * len(turns), np.uint64)
        self._rings = np.array([0] * len(HOLES) + [_RINGS[turn.ring] for turn in turns], np.uint64)
        places = [4 * turn.ring.stride * turn.direction % 64 for turn in turns]
        self._places = np.array([1] * len(HOLES) + places, np.uint64)

    def pack(self, tower: Tower) -> Positions:
        rows = [
            _bits(hole for hole, colour in chips.items() if colour in side)
            for chips in (tower.top, tower.sunk)
            for side in sides_in_turn(tower)
        ]
        return np.array([*rows, tower.quiet_turns], np.uint64)[:, None]

    def occupied(self, positions: Positions) -> Positions:
        bits: Positions = np.bitwise_or.reduce(positions[: self.seats])
        return bits

    def empty_pockets(self, positions: Positions) -> Positions:
        bits: Positions = self.pockets & ~np.bitwise_or.reduce(positions[self._sunk_rows])
        return bits

    def tray(self, positions: Positions, seat: int) -> NDArray[np.uint8]:
        used = np.bitwise_count(positions[seat]) + np.bitwise_count(positions[self.seats + seat])
        left: NDArray[np.uint8] = CHIPS_PER_TRAY - used
        return left

    def legal(self, positions: Positions) -> Flags:
        closed = np.where(self.tray(positions, 0) > 0, self.occupied(positions), _ALL_HOLES)
        legal: Flags = closed[:, None] & self._chips == 0
        return legal

    def passes(self, position: Positions) -> Flags:
        idle: Flags = (self._chips == 0) & (self.occupied(position) & self._rings == 0)
        return idle

    def play(self, positions: Positions, moves: Indices, *, passes_on: bool = True) -> Outcomes:
        chips, rings, places = self._chips[moves], self._rings[moves], self._places[moves]
        carried = positions[: self.seats] & rings
        top = positions[: self.seats] ^ carried | _rotated(carried, places)
        top[0] |= chips
        fallen = top & self.empty_pockets(positions)
        top ^= fallen
        sunk = positions[self._sunk_rows] | fallen
        quiet = (positions[self._quiet_row, None] + 1) * (chips == 0)

        occupied = np.bitwise_or.reduce(top)
        shown = top | sunk & ~occupied
        winners = _whole_lines(shown) != 0
        winners[1:] &= ~winners[0]
        lined_up = winners.any(axis=0)
        over = lined_up | (occupied == _ALL_HOLES) | (quiet[0] >= QUIET_TURN_LIMIT)
        if self.closest_wins and (run_out := over & ~lined_up).any():
            winners[:, run_out] = _closest(shown[:, run_out])
        first = int(passes_on)
        return Outcomes(
            np.concatenate([top[first:], top[:first], sunk[first:], sunk[:first], quiet]), winners, over
        )

    def showing(self, positions: Positions, seat: int) -> Positions:
        bits: Positions = positions[seat] | positions[self.seats + seat] & ~self.occupied(positions)
        return bits

    def one_turn_away(self, positions: Positions, seat: int) -> Positions:
        """The holes that would show the seat's colour after one turn of their ring."""
        top, sunk, occupied = positions[seat], positions[self.seats + seat], self.occupied(positions)
        bits: Positions = np.zeros_like(top)
        for direction in self.directions:
            bits |= all_turned(top, direction) | sunk & ~all_turned(occupied, direction)
        return bits

    def can_win(self, positions: Positions) -> Flags:
        shown = self.showing(positions, 0)
        droppable = ~self.occupied(positions) * (self.tray(positions, 0) > 0)
        both, either = shown & shown >> 1, shown | shown >> 1
        three = both & either >> 2 | either & both >> 2
        wins: Flags = three & _whole_lines(shown | droppable | self.one_turn_away(positions, 0)) != 0
        if self.closest_wins and len(last := np.flatnonzero(self.moves_to_end(positions) == 1)):
            parents, moves = np.nonzero(self.legal(positions[:, last]))
            wins[last[parents[self.play(positions[:, last[parents]], moves).winners[0]]]] = True
        return wins

    def moves_to_end(self, positions: Positions) -> NDArray[np.uint8]:
        """The fewest that would fill the board or use up the turns."""
        fewest: NDArray[np.uint8] = QUIET_TURN_LIMIT - positions[self._quiet_row].astype(np.uint8)
        if self._can_fill:
            drops = np.bitwise_count(_ALL_HOLES ^ self.occupied(positions))
            fewest = np.minimum(fewest, drops + np.bitwise_count(self.empty_pockets(positions)))
        return fewest

    def distances(self, positions: Positions, seat: int) -> NDArray[np.uint8]:
        """For each position and line, the moves in a row that the seat needs to finish it. Exact up to three.

        A move changes one ring, so each ring's hole is reached on its own: by turns, and perhaps then a drop.
        """
        has_chips = self.tray(positions, seat) > 0
        reached = np.zeros((4, positions.shape[1]), np.uint64)
        for direction in self.directions:
            ours, sunk, occupied = positions[seat], positions[self.seats + seat], self.occupied(positions)
            pockets = self.empty_pockets(positions)
            for turns in range(4):
                reached[turns:] |= ours | sunk & ~occupied
                reached[turns + 1 :] |= ~occupied * has_chips
                ours, occupied = all_turned(ours, direction), all_turned(occupied, direction)
                sunk, fallen = sunk | ours & pockets, occupied & pockets
                ours, occupied, pockets = ours & ~fallen, occupied ^ fallen, pockets ^ fallen
        needed: NDArray[np.uint8] = np.bitwise_count(by_line(~reached & LINE_BITS)).sum(
            axis=0, dtype=np.uint8
        )
        return needed

    def patterns(self, positions: Positions, seat: int) -> NDArray[np.uint16]:
        """Each line as the seat sees it: four facts about each of its four holes."""
        ours_or_open = positions[seat] | self.empty_pockets(positions)
        low = self.occupied(positions) & LINE_BITS | (ours_or_open & LINE_BITS) << 4
        high = (
            positions[self.seats + seat] & LINE_BITS | (self.one_turn_away(positions, seat) & LINE_BITS) << 4
        )
        return cast(NDArray[np.uint16], by_line(high).astype(np.uint16) << 8 | by_line(low))

    def strengths(self, positions: Positions) -> Shares:
        strengths = np.empty((self.seats, positions.shape[1]), np.float32)
        for seat in range(self.seats):
            lines, trays = (
                weights[min(seat, 2)] for weights in self._weights or _trained_weights(self._weights_file)
            )
            patterns, tray = self.patterns(positions, seat), self.tray(positions, seat)
            worth = lines[0].take(patterns)
            if not tray.all():
                worth[tray == 0] = lines[1].take(patterns[tray == 0])
            strengths[seat] = np.einsum("pl->p", worth) + trays.take(tray)
            if self.closest_wins:
                strengths[seat] += self.closeness(positions, seat)
        return strengths

    def closeness(self, positions: Positions, seat: int) -> Shares:
        if not self.closest_wins:
            return super().closeness(positions, seat)
        worth = np.einsum("pl->p", _CLOSE_WORTH.take(_chips_on_lines(self.showing(positions, seat))))
        return cast(Shares, _LATENESS.take(self.moves_to_end(positions)) * worth)

    def longest_line(self, positions: Positions, seat: int) -> Indices:
        counts = _chips_on_lines(self.showing(positions, seat))
        longest: Indices = counts.max(axis=1).astype(np.intp)
        return longest
