"""What the coach can prove of a position: who can force a win, and how soon."""

from functools import cached_property

import numpy as np

from ...rules.board_games import BoardState
from ...rules.board_moves import Move
from ...rules.stack import Stack
from .. import stack_solution
from ..bitboards.packing import packed
from ..budget import Budget
from ..proof import Prover, outlasts_round

_PROVED_WITHIN = 3


class Proofs:
    """Exact for Stack for two, three moves deep for two sides on the tower, and one round deep for more.

    Wins are counted in the winner's own moves, and 0 means that none is proved. All may raise OutOfTime.
    """

    def __init__(self, state: BoardState, budget: Budget) -> None:
        self.state, self.budget = state, budget
        self.boards, self.position = packed(state)
        self.is_duel = self.boards.seats == 2
        self.is_solved = self.is_duel and isinstance(state, Stack)
        self._prover = Prover(self.boards, budget)
        self._depths = range(1, (_PROVED_WITHIN if self.is_duel else 1) + 1)

    @cached_property
    def solution(self) -> stack_solution.Choices:
        return stack_solution.choices(self.position, self.budget)

    @cached_property
    def _quickest_wins(self) -> tuple[int, list[Move]]:
        if self.is_solved:
            results = self.solution.results
            wins = (results == results.max()) & (results > 0)
            within = _moves_to_win(int(results.max()))
        else:
            for within in self._depths:
                if (wins := self._prover.winning_moves(self.position, within)).any():
                    break
        return (
            (within, [self.boards.moves[index] for index in np.flatnonzero(wins)]) if wins.any() else (0, [])
        )

    @property
    def wins_within(self) -> int:
        return self._quickest_wins[0]

    @property
    def winning_moves(self) -> list[Move]:
        """Those that win soonest."""
        return self._quickest_wins[1]

    def loses_within(self, move: Move) -> int:
        """For two sides, where the mover has no win at once."""
        index = self.boards.moves.index(move)
        if self.is_solved:
            result = int(self.solution.results[index])
            return _moves_to_win(-result) if result < 0 else 0
        for within in self._depths:
            if self._prover.losing_moves(self.position, np.array([index]), within)[0]:
                return within
        return 0

    @cached_property
    def fatal_moves(self) -> list[Move]:
        """With two sides, those that lose in two. With more, those that let a rival win this round."""
        boards, position = self.boards, self.position
        legal = np.flatnonzero(boards.legal(position)[0])
        if self.is_duel:
            fatal = legal[self._prover.losing_moves(position, legal, 2)].tolist()
        else:
            fatal = [
                each
                for each in legal
                if not outlasts_round(boards, position, int(each), boards.seats - 1, self.budget)
            ]
        return [boards.moves[index] for index in fatal]

    @cached_property
    def is_lost(self) -> bool:
        """For two sides."""
        return not self.wins_within and all(map(self.loses_within, self.state.legal_moves()))


def _moves_to_win(result: int) -> int:
    return (stack_solution.WIN - result + 1) // 2
