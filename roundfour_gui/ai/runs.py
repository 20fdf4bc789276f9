"""The computer at Showdown, where a seat makes two or three tower moves in a row."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from ..rules.board_moves import Move
from ..rules.four_real_moves import ANSWERS
from ..rules.game import Colour, starting_from
from ..rules.showdown import LINE_PRIZE, most_moves
from ..rules.tower import Tower
from .bitboards.boards import Positions
from .bitboards.tower_boards import TowerBoards
from .budget import Budget
from .contestant import Stakes
from .levels import Level

_BEAM = 300
_CHANCES = np.array([1, 0.55, 0.36, 0.15, 0.04, 0.012, 0.004, *[0] * 10])
"""That a line is made before long, by the moves that it needs."""
_OTHER_LINES = 0.35
_SURE = 100.0
_WHIM = {Level.EASY: 0.1, Level.MEDIUM: 0.05, Level.HARD: 0.015, Level.EXPERT: 0.002}
_HEEDS_RIVALS = {Level.EASY: 0.3, Level.MEDIUM: 0.85, Level.HARD: 1.0, Level.EXPERT: 1.0}
"""The chance, for each run."""
_FIRST_GO = {1: 1.8, 2: 1.4, 3: 0.7}
"""In chips: what moving first is worth when someone's line is so many moves away."""


def plan(
    tower: Tower, earned: Sequence[Colour], level: Level, seed: int | None, budget: Budget
) -> tuple[Move, ...]:
    """The moves of the seat at the head of `earned`. Fewer than it has, if they end the tower's game."""
    random, mover = np.random.default_rng(seed), earned[0]
    boards = TowerBoards(len(tower.players), tower.options)
    to_come = [earned.count(seat) for seat in starting_from(tower.players, mover)]
    heeds_rivals = random.random() < _HEEDS_RIVALS[level]
    positions, paths = boards.pack(replace(tower, mover=mover)), np.zeros((1, 0), np.intp)
    best: tuple[float, list[int]] = (-np.inf, [])
    for left in reversed(range(to_come[0])):
        parents, moves = np.nonzero(boards.legal(positions))
        after = boards.play(positions[:, parents], moves, passes_on=False)
        paths = np.column_stack([paths[parents], moves])
        worth = _worth(boards, after.positions, [left, *to_come[1:]], heeds_rivals=heeds_rivals)
        worth += random.gumbel(size=len(worth)) * _WHIM[level]
        worth[after.over] = (2 * _SURE * (after.winners[0] - 1.0 * after.winners[1:].any(axis=0)))[after.over]
        # The sooner a line is made, the fewer chips it uses and the less it can go wrong.
        finished = np.where(after.over | (not left), worth + left * after.winners[0], -np.inf)
        best = max(best, (float(finished.max()), paths[finished.argmax()].tolist()))
        kept = np.argsort(-worth)[~after.over[np.argsort(-worth)]][: 1 if budget.spent else _BEAM]
        if not len(kept):
            break
        positions, paths = after.positions[:, kept], paths[kept]
    return tuple(boards.moves[move] for move in best[1])


def _worth(
    boards: TowerBoards, positions: Positions, to_come: list[int], *, heeds_rivals: bool
) -> NDArray[np.float64]:
    """To the first seat. `to_come` is each seat's moves before the next card."""

    def prospects(seat: int) -> NDArray[np.float64]:
        distances = boards.distances(positions, seat)
        chances = _CHANCES[distances] * np.where(distances > most_moves(boards.seats), 0.7, 1)
        hope: NDArray[np.float64] = (1 - _OTHER_LINES) * chances.max(axis=1) + _OTHER_LINES * chances.sum(
            axis=1
        )
        return np.where(distances.min(axis=1) <= to_come[seat], hope + _SURE, hope)

    # A rival who moves after us can spoil what we leave half built.
    worth: NDArray[np.float64] = prospects(0) * (0.6 if any(to_come[1:]) else 1)
    for rival in range(1, boards.seats if heeds_rivals else 0):
        worth -= prospects(rival) * (0.5 if to_come[0] else 1)
    return worth


def stakes(tower: Tower, seat: Colour) -> Stakes:
    """What the tower adds to a card: chips won are moves, and the Bid Player moves first."""
    seats = len(tower.players)
    boards, most = TowerBoards(seats, tower.options), most_moves(seats)
    position = boards.pack(replace(tower, mover=seat))
    needed = [int(boards.distances(position, each).min()) for each in range(seats)]
    earned = [min(won, most) for won in range(ANSWERS + 1)]
    bonus = [0.15 * moves + (LINE_PRIZE / 2 if moves >= needed[0] else 0) for moves in earned]
    return Stakes(bonus, _FIRST_GO[min(needed)] if min(needed) <= most else 0)


def within_reach(tower: Tower) -> tuple[tuple[Colour, int], ...]:
    """Each seat that one card's moves could give a line, with how many moves it needs."""
    seats = len(tower.players)
    boards = TowerBoards(seats, tower.options)
    position, order = boards.pack(tower), starting_from(tower.players, tower.mover)
    needed = ((seat, int(boards.distances(position, index).min())) for index, seat in enumerate(order))
    return tuple((seat, moves) for seat, moves in needed if moves <= most_moves(seats))
