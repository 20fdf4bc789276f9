"""Two against two, as bitboards.

The sides take turns and a line is either partner's chips, so it is a game for two. Only the trays belong
to seats: a position has four more rows, the chips left in each tray, in turn order from the mover.
"""

import numpy as np
from numpy.typing import NDArray

from ...rules.game import starting_from
from ...rules.tower import Tower, TowerOptions
from .boards import Indices, Outcomes, Positions
from .tower_boards import TowerBoards, Weights

_TRAYS = 4


class PartnerBoards(TowerBoards):
    """The tower with each pair of partners as one seat."""

    has_partners = True

    def __init__(self, options: TowerOptions, weights: Weights | None = None) -> None:
        super().__init__(2, options, weights)

    def pack(self, tower: Tower) -> Positions:
        trays = [[tower.tray(seat)] for seat in starting_from(tower.players, tower.mover)]
        return np.vstack([super().pack(tower), np.array(trays, np.uint64)])

    def tray(self, positions: Positions, seat: int) -> NDArray[np.uint8]:
        """Of the partner who is next to move."""
        left: NDArray[np.uint8] = positions[seat - _TRAYS].astype(np.uint8)
        return left

    def play(self, positions: Positions, moves: Indices, *, passes_on: bool = True) -> Outcomes:
        after = super().play(positions, moves, passes_on=passes_on)
        trays = positions[-_TRAYS:].copy()
        trays[0] -= self._chips[moves] != 0
        return after._replace(positions=np.vstack([after.positions, np.roll(trays, -passes_on, axis=0)]))
