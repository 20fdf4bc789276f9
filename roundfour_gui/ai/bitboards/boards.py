"""Many positions at once, as numpy arrays: what searching and proving need to know of a game.

A position is one column of bitboards. Its seats are always listed in turn order from the mover, so
positions from different depths can share an array. Two partners count as one seat, so two against two is
a game for two seats here: `rules.board_games.sides_in_turn` says who each seat is.
"""

from abc import ABC, abstractmethod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...rules.board_moves import Move

Positions = NDArray[np.uint64]
Flags = NDArray[np.bool_]
Indices = NDArray[np.intp]
Shares = NDArray[np.float32]
"""For each seat and position, the part of the win that the seat can expect. A draw splits it evenly."""

ILLEGAL = -1.0
_WIN_NEXT_MOVE = 0.995
"""Just short of a win, so that winning now beats winning later."""
_NEVER_SURE = 0.02
"""Keeps any estimate short of a certainty."""


class Outcomes(NamedTuple):
    """The positions after one move in each, with who has won and which games are over."""

    positions: Positions
    winners: Flags
    """By seat, in turn order from the seat that made the move."""
    over: Flags


class Boards(ABC):
    """A game's rules applied to many positions at once, which is what makes searching fast."""

    seats: int
    moves: tuple[Move, ...]
    has_partners = False

    @abstractmethod
    def legal(self, positions: Positions) -> Flags:
        """One row for each position and one column for each move."""

    @abstractmethod
    def play(self, positions: Positions, moves: Indices) -> Outcomes:
        """One move in each position."""

    @abstractmethod
    def can_win(self, positions: Positions) -> Flags:
        """Whether the mover has a winning move. Exact."""

    @abstractmethod
    def strengths(self, positions: Positions) -> Shares:
        """How well each seat stands, as the logarithm of its odds. An estimate."""

    @abstractmethod
    def longest_line(self, positions: Positions, seat: int) -> Indices:
        """The most chips that the seat shows on one line."""

    def closeness(self, positions: Positions, seat: int) -> Shares:
        """What the seat's lines add to its strength where the closest wins. Nothing until the end is near."""
        return np.zeros(positions.shape[1], np.float32)

    def passes(self, position: Positions) -> Flags:
        """For each move, whether it would leave every chip where it is."""
        return np.zeros(len(self.moves), np.bool_)

    def estimate(self, positions: Positions) -> Shares:
        odds = np.exp(self.strengths(positions))
        shares: Shares = odds * ((1 - _NEVER_SURE) / odds.sum(axis=0)) + _NEVER_SURE / self.seats
        winning = self.can_win(positions)
        shares[:, winning] = (1 - _WIN_NEXT_MOVE) / (self.seats - 1)
        shares[0, winning] = _WIN_NEXT_MOVE
        return shares

    def glance(self, positions: Positions) -> tuple[Shares, Flags]:
        """Every move's shares (by seat, position and move), and whether the game goes on after it."""
        legal = self.legal(positions)
        parents, moves = np.nonzero(legal)
        after = self.play(positions[:, parents], moves)
        shares = np.roll(self.estimate(after.positions), 1, axis=0)
        if after.over.any():
            winners = after.winners[:, after.over]
            winners |= ~winners.any(axis=0)
            shares[:, after.over] = winners / winners.sum(axis=0)
        by_move = np.full((self.seats, *legal.shape), ILLEGAL, np.float32)
        for seat in range(self.seats):
            by_move[seat][legal] = shares[seat]
        goes_on = legal.copy()
        goes_on[legal] = ~after.over
        return by_move, goes_on
