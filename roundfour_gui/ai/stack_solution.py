"""Perfect Stack for two: every position that can follow is listed, then scored from the last move back.

The first moves have too many sequels to list while the player waits, so theirs come from a book, which
scripts/solve_stack.py writes with the same functions.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..resources import asset
from ..rules.stack import PLACES
from .bitboards.boards import Positions
from .bitboards.stack_boards import BITS, StackBoards
from .budget import UNLIMITED, Budget

BOOK = "ai/stack-book.npz"
BOOK_CHIPS = 11
"""The book has every undecided position of up to so many chips."""
WIN = PLACES + 1
NO_MOVE = -128
SURE = 250

Keys = NDArray[np.uint64]

_BOARDS = StackBoards(2)


class SolvedPositions(NamedTuple):
    """Positions in the order of their keys, each from its mover's side."""

    keys: Keys
    results: NDArray[np.int8]
    """With best play: 0 for a draw, else WIN less the moves to the end, negative for a loss."""
    hopes: NDArray[np.uint8]
    """Out of SURE, the chance of winning all the same, against someone who sees just two moves ahead."""
    fears: NDArray[np.uint8]
    """That someone's chance of losing, as the mover."""


class Choices(NamedTuple):
    """For each position and move."""

    results: NDArray[np.int8]
    hopes: NDArray[np.uint8]
    fears: NDArray[np.uint8]


def _keys(positions: Positions) -> Keys:
    keys: Keys = positions[0] << BITS | positions[1]
    return keys


def _positions(keys: Keys) -> Positions:
    return np.array(np.divmod(keys, np.uint64(1 << BITS)))


def sequels_of(keys: Keys, *, undecided: bool = True) -> Keys:
    """The unfinished positions one move on. `undecided` leaves out those that their mover wins at once."""
    positions = _positions(keys)
    parents, moves = np.nonzero(_BOARDS.legal(positions))
    after = _BOARDS.play(positions[:, parents], moves)
    going_on = after.positions[:, ~after.over]
    keys = np.sort(_keys(going_on[:, ~_BOARDS.can_win(going_on)] if undecided else going_on))
    # np.unique is several times slower.
    distinct: Keys = keys[np.append(True, keys[1:] != keys[:-1])[: len(keys)]]
    return distinct


def _choices(positions: Positions, sequels: SolvedPositions) -> Choices:
    legal = _BOARDS.legal(positions)
    parents, moves = np.nonzero(legal)
    after = _BOARDS.play(positions[:, parents], moves)
    blunders = ~after.over & _BOARDS.can_win(after.positions)
    results = np.where(after.winners[0], WIN - 1, np.where(blunders, 2 - WIN, 0))
    hopes, fears = SURE * after.winners[0], SURE * blunders
    undecided = ~after.over & ~blunders
    found = np.searchsorted(sequels.keys, _keys(after.positions[:, undecided]))
    results[undecided] = np.sign(sequels.results[found]) - sequels.results[found]
    hopes[undecided], fears[undecided] = sequels.fears[found], sequels.hopes[found]

    by_move = Choices(np.full(legal.shape, NO_MOVE, np.int8), *np.zeros((2, *legal.shape), np.uint8))
    for column, values in zip(by_move, (results, hopes, fears), strict=True):
        column[legal] = values
    return by_move


def scored(layers: list[Keys], budget: Budget = UNLIMITED) -> Iterator[SolvedPositions]:
    """The last layer first. Each must hold the undecided sequels of the one before, and the last none."""
    solved = SolvedPositions(layers[-1], np.zeros(0, np.int8), *np.zeros((2, 0), np.uint8))
    yield solved
    for keys in reversed(layers[:-1]):
        budget.check()
        results, hopes, fears = _choices(_positions(keys), solved)
        best = results.max(axis=1)
        sound = np.sign(results) == np.sign(best)[:, None]
        plausible = results >= np.minimum(best, 5 - WIN)[:, None]
        fear = np.round((fears * plausible).sum(axis=1) / plausible.sum(axis=1))
        solved = SolvedPositions(keys, best, (hopes * sound).max(axis=1), fear.astype(np.uint8))
        yield solved


@cache
def _book() -> SolvedPositions:
    with np.load(asset(BOOK)) as stored:
        # Differences between keys compress far better than the keys do.
        return SolvedPositions(
            np.cumsum(stored["steps"]), stored["results"], stored["hopes"], stored["fears"]
        )


def choices(position: Positions, budget: Budget = UNLIMITED) -> Choices:
    """For each move of one position. Beside a win at once, others count as no move. Raises OutOfTime."""
    if _BOARDS.can_win(position)[0]:
        wins = np.where(_BOARDS.glance(position)[0][0, 0] == 1, WIN - 1, NO_MOVE).astype(np.int8)
        return Choices(wins, *np.zeros((2, len(wins)), np.uint8))
    if np.bitwise_count(position).sum() < BOOK_CHIPS:
        sequels = _book()
    else:
        layers = [sequels_of(_keys(position))]
        while len(layers[-1]):
            budget.check()
            layers.append(sequels_of(layers[-1]))
        *_, sequels = scored(layers, budget)
    results, hopes, fears = _choices(position, sequels)
    return Choices(results[0], hopes[0], fears[0])
