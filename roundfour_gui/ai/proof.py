"""Forced wins and losses, proved by trying everything. Every function may raise OutOfTime."""

import numpy as np

from .bitboards.boards import ILLEGAL, Boards, Flags, Indices, Positions
from .budget import UNLIMITED, Budget

_CHUNK = 192
"""Positions whose moves are tried in one go: few enough to stop on time."""


class Prover:
    """For two seats. `within` counts the winner's own moves."""

    def __init__(
        self, boards: Boards, budget: Budget = UNLIMITED, winner_may_play: Flags | None = None
    ) -> None:
        self._boards, self._budget, self._winner_may_play = boards, budget, winner_may_play

    def winning_moves(self, position: Positions, within: int) -> Flags:
        """Which moves of one position force a win."""
        wins: Flags = self._winning(position, within)[0]
        return wins

    def losing_moves(self, position: Positions, moves: Indices, within: int) -> Flags:
        """After which of these moves of one position the other seat has won, or can force a win."""
        return self._lose(np.repeat(position, len(moves), axis=1), moves, within)

    def _winning(self, positions: Positions, within: int) -> Flags:
        self._budget.check()
        by_move = self._boards.legal(positions)
        if self._winner_may_play is not None:
            by_move &= self._winner_may_play
        parents, moves = np.nonzero(by_move)
        after = self._boards.play(positions[:, parents], moves)
        wins = after.winners[0].copy()
        if within > 1:
            hopeful = np.flatnonzero(~after.over & ~self._boards.can_win(after.positions))
            wins[hopeful] = self._doomed(after.positions[:, hopeful], within - 1)
        by_move[parents, moves] = wins
        return by_move

    def _can_win(self, positions: Positions, within: int) -> Flags:
        wins = self._boards.can_win(positions)
        first_tried = 2
        if self._winner_may_play is not None:
            wins[:], first_tried = False, 1
        for moves in range(first_tried, within + 1):
            for chunk in _chunks(np.flatnonzero(~wins)):
                wins[chunk] = self._winning(positions[:, chunk], moves).any(axis=1)
        return wins

    def _lose(self, positions: Positions, moves: Indices, within: int) -> Flags:
        after = self._boards.play(positions, moves)
        lost: Flags = after.winners[1].copy()
        lost[~after.over] = self._can_win(after.positions[:, ~after.over], within)
        return lost

    def _doomed(self, positions: Positions, within: int) -> Flags:
        """Whether every move loses. One that holds settles it, so the likeliest are tried first."""
        doomed = np.ones(positions.shape[1], np.bool_)
        if within == 1:
            # With no threat on the board nearly any move holds, which is cheaper to see than to rank them.
            self._budget.check()
            doomed = self._lose(positions, self._boards.legal(positions).argmax(axis=1), within)
        for chunk in _chunks(np.flatnonzero(doomed)):
            self._budget.check()
            if within == 1:
                self._try(positions, doomed, chunk, self._boards.legal(positions[:, chunk]), within)
                continue
            liking = self._boards.glance(positions[:, chunk])[0][0]
            ranks = np.argsort(np.argsort(-liking, axis=1), axis=1)
            for first, last in (0, 1), (1, 3), (3, 9), (9, liking.shape[1]):
                batch = (liking != ILLEGAL) & (first <= ranks) & (ranks < last) & doomed[chunk, None]
                self._try(positions, doomed, chunk, batch, within)
        return doomed

    def _try(self, positions: Positions, doomed: Flags, chunk: Indices, replies: Flags, within: int) -> None:
        rows, moves = np.nonzero(replies)
        if len(rows):
            doomed[chunk[rows[~self._lose(positions[:, chunk[rows]], moves, within)]]] = False


def outlasts_round(
    boards: Boards, position: Positions, move: int, turns: int, budget: Budget = UNLIMITED
) -> bool:
    """For any number of seats: can the next `turns` seats be kept from winning, if each helps to block?"""
    after = boards.play(position, np.array([move]))
    if after.winners[0, 0]:
        return True
    for still_to_come in reversed(range(turns)):
        if (after.over & ~after.winners.any(axis=0)).any():
            return True
        safe = after.positions[:, ~after.over & ~boards.can_win(after.positions)]
        if still_to_come:
            budget.check()
            parents, moves = np.nonzero(boards.legal(safe))
            after = boards.play(safe[:, parents], moves)
    return bool(safe.shape[1])


def _chunks(indices: Indices) -> list[Indices]:
    return [indices[start : start + _CHUNK] for start in range(0, len(indices), _CHUNK)]
