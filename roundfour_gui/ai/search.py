"""Looking ahead, most likely lines first.

Alpha-beta visits one position at a time, which Python does slowly. This search grows its tree in batches
instead: each round weighs every move by how good it looks for its mover, and opens the leaves that are
most likely to be reached. A forced reply costs no likelihood, so chains of threats are followed to their
end. Every seat plays for itself, so any number of seats works.
"""

from dataclasses import dataclass

import numpy as np

from .bitboards.boards import ILLEGAL, Boards, Flags, Indices, Positions, Shares
from .budget import Budget

_WIDTH = 10
"""Below the root, only so many moves of each position are kept."""
_DOUBT = 0.05
"""A move that looks worse by this share is followed e times less."""
_PATIENCE = 0.995
"""Draws later results towards an even share, so that wins come sooner and losses later."""
_CHUNK = 256
"""Positions opened in one go: few enough for the processor's cache and for stopping on time."""


@dataclass
class _Ply:
    """The opened positions at one depth. All but `positions` and `slots` have a column for each kept move."""

    positions: Positions
    slots: Indices
    """Where each position hangs among the flattened moves of the ply above."""
    moves: Indices
    shares: Shares
    unopened: Flags

    def joined(self, other: "_Ply") -> "_Ply":
        return _Ply(
            np.concatenate([self.positions, other.positions], axis=1),
            np.concatenate([self.slots, other.slots]),
            np.concatenate([self.moves, other.moves]),
            np.concatenate([self.shares, other.shares], axis=1),
            np.concatenate([self.unopened, other.unopened]),
        )


def look_ahead(
    boards: Boards, position: Positions, allowed: Flags, most_positions: int, budget: Budget
) -> Shares:
    """Each seat's share after each move. Moves that are not allowed get ILLEGAL."""
    shares, goes_on = boards.glance(position)
    shares[:, :, ~allowed] = ILLEGAL
    plies = [_Ply(position, np.zeros(1, np.intp), np.arange(len(allowed))[None], shares, goes_on & allowed)]
    opened = 0
    while opened < most_positions and not budget.spent:
        leaves = _likeliest_leaves(plies, min(max(8, opened // 4), most_positions - opened))
        if not any(map(len, leaves)):
            break
        for depth, slots in enumerate(leaves):
            for start in range(0, len(slots), _CHUNK):
                if not budget.spent:
                    _open(boards, plies, depth, slots[start : start + _CHUNK])
            opened += len(slots)
        _back_up(plies)
    return shares[:, 0]


def _likeliest_leaves(plies: list[_Ply], count: int) -> list[Indices]:
    reach, chances = np.ones(1, np.float32), []
    for ply in plies:
        own = ply.shares[0]
        liking = np.exp((own - own.max(axis=1, keepdims=True)) / _DOUBT) * (own != ILLEGAL)
        reach = (liking * (reach[ply.slots] / liking.sum(axis=1))[:, None]).ravel()
        chances.append(reach * ply.unopened.ravel())
    everything = np.concatenate(chances)
    everything = everything[everything > 0]
    if not len(everything):
        return []
    cut = max(len(everything) - count, 0)
    least = np.partition(everything, cut)[cut]
    return [np.flatnonzero(each >= least)[:count] for each in chances]


def _open(boards: Boards, plies: list[_Ply], depth: int, slots: Indices) -> None:
    above = plies[depth]
    above.unopened.flat[slots] = False
    parents = above.positions[:, slots // above.moves.shape[1]]
    positions = boards.play(parents, above.moves.flat[slots]).positions
    shares, goes_on = boards.glance(positions)
    kept = np.argsort(-shares[0], axis=1)[:, :_WIDTH]
    rows = np.arange(len(slots))[:, None]
    ply = _Ply(positions, slots, kept, np.ascontiguousarray(shares[:, rows, kept]), goes_on[rows, kept])
    plies[depth + 1 : depth + 2] = [plies[depth + 1].joined(ply) if depth + 1 < len(plies) else ply]


def _back_up(plies: list[_Ply]) -> None:
    for ply, above in zip(plies[:0:-1], plies[-2::-1], strict=True):
        even = 1 / len(ply.shares)
        best = ply.shares[:, np.arange(len(ply.slots)), ply.shares[0].argmax(axis=1)]
        rows, columns = np.divmod(ply.slots, above.moves.shape[1])
        above.shares[:, rows, columns] = even + (np.roll(best, 1, axis=0) - even) * _PATIENCE
