"""Choosing a move on the tower or the stand."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.random import Generator

from ..rules.board_games import BoardState
from ..rules.board_moves import Move
from ..rules.stack import Stack
from . import stack_solution
from .beginners import easy_move, medium_move
from .bitboards.boards import ILLEGAL, Boards, Flags, Positions
from .bitboards.packing import packed
from .budget import Budget, OutOfTime
from .levels import Level
from .proof import Prover, outlasts_round
from .search import look_ahead


@dataclass(frozen=True)
class _Style:
    proves_within: int
    """With two seats, wins in so many moves are never missed, and never allowed if they can be put off."""
    weighs: int
    """Moves in the look ahead."""
    whim: float
    """The noise on each move's share."""


_STYLES = {Level.HARD: _Style(2, 1500, 0.015), Level.EXPERT: _Style(3, 20_000_000, 0.001)}
_OPENING_MOVES, _OPENING_WHIM = 2, 0.012
_TRAP_WHIM = 3.0


def choose(state: BoardState, level: Level, seed: int | None, budget: Budget) -> Move:
    """The game must not be over."""
    random = np.random.default_rng(seed)
    boards, position = packed(state)
    if level in (Level.EASY, Level.MEDIUM):
        return boards.moves[(easy_move if level is Level.EASY else medium_move)(boards, position, random)]
    if level is Level.EXPERT and isinstance(state, Stack) and boards.seats == 2:
        with suppress(OutOfTime):
            return boards.moves[_perfect_move(position, random, budget.part(0.9))]
    return boards.moves[_considered_move(boards, position, _STYLES[level], random, budget)]


def _perfect_move(position: Positions, random: Generator, budget: Budget) -> int:
    """The quickest win or the slowest loss. Among draws, the one with the most traps."""
    results, hopes, _ = stack_solution.choices(position, budget)
    liking = hopes + random.gumbel(size=len(hopes)) * _TRAP_WHIM
    return int(np.where(results == results.max(), liking, -np.inf).argmax())


def _considered_move(
    boards: Boards, position: Positions, style: _Style, random: Generator, budget: Budget
) -> int:
    shares = boards.glance(position)[0][0, 0]
    early = np.bitwise_count(position[: 2 * boards.seats]).sum() < _OPENING_MOVES * boards.seats
    whims = random.gumbel(size=len(shares)) * max(style.whim, early * _OPENING_WHIM)
    # Turning an empty ring scores well in the opening, but to a person it looks like a fault.
    whims -= early * boards.passes(position)
    if (wins := _shortest_wins(boards, position, style.proves_within, budget.part(0.5))).any():
        return int(np.where(wins, shares + whims, -np.inf).argmax())

    defence = _Defence(boards, position, style.proves_within, budget.part(0.97))
    candidates = defence.narrowed([int(move) for move in np.argsort(-shares) if shares[move] != ILLEGAL])
    if len(candidates) > 1:
        allowed = np.isin(np.arange(len(shares)), candidates)
        shares = (
            look_ahead(boards, position, allowed, style.weighs // len(shares), budget.part(0.85))[0] + whims
        )
    return defence.first_sound(sorted(candidates, key=lambda move: -shares[move]), candidates[0])


def _shortest_wins(boards: Boards, position: Positions, within: int, budget: Budget) -> Flags:
    wins = Prover(boards).winning_moves(position, 1)
    with suppress(OutOfTime):
        for moves in range(2, within + 1):
            if boards.seats == 2 and not wins.any():
                wins = Prover(boards, budget).winning_moves(position, moves)
    return wins


class _Defence:
    """Keeps to the moves that put off defeat longest. Proofs are dear, so moves are proved one at a time."""

    def __init__(self, boards: Boards, position: Positions, within: int, budget: Budget) -> None:
        @cache
        def holds(move: int, depth: int) -> bool:
            if depth == 1 or boards.seats > 2:
                return outlasts_round(boards, position, move, depth, budget)
            return not Prover(boards, budget).losing_moves(position, np.array([move]), depth)[0]

        self._holds, self._depth = holds, 0
        self._deepest = within if boards.seats == 2 else boards.seats - 1

    def narrowed(self, moves: list[int]) -> list[int]:
        """The same moves from the first that holds out longest."""
        with suppress(OutOfTime):
            while self._depth < self._deepest:
                sound = (index for index, move in enumerate(moves) if self._holds(move, self._depth + 1))
                if (first := next(sound, None)) is None:
                    break
                moves, self._depth = moves[first:], self._depth + 1
        return moves

    def first_sound(self, moves: list[int], fallback: int) -> int:
        with suppress(OutOfTime):
            return next(
                move
                for move in moves
                if move == fallback or not self._depth or self._holds(move, self._depth)
            )
        return fallback
