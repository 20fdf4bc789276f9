"""What is right in a puzzle, and how the other side holds out. All by exhaustive search."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..ai.bitboards.boards import Boards, Flags, Positions
from ..ai.bitboards.packing import packed
from ..ai.proof import Prover
from ..ai.threats import winning_moves
from ..rules.board_games import BoardState
from ..rules.board_moves import Move, Slide, Turn
from ..rules.game import Colour
from .puzzles import Goal


class OpenThreat(NamedTuple):
    """A move that would win at once, and where. After a block the same move may win somewhere else."""

    move: Move
    where: object


def open_threats(state: BoardState, seat: Colour, goal: Goal) -> frozenset[OpenThreat]:
    """As if it were that seat's turn, and of the moves that the goal allows it."""
    if state.outcome:
        return frozenset()
    threats = set()
    for move in winning_moves(state, seat):
        after, events = replace(state, mover=seat).play(move)
        if after.outcome and (isinstance(move, Turn) or goal is not Goal.WIN_BY_TURNING):
            places = events[:1] if isinstance(move, Slide) else after.outcome.spokes
            threats |= {OpenThreat(move, place) for place in places}
    return frozenset(threats)


def _prover(boards: Boards, goal: Goal) -> Prover:
    turns = np.array([isinstance(move, Turn) for move in boards.moves])
    return Prover(boards, winner_may_play=turns if goal is Goal.WIN_BY_TURNING else None)


def _best_first(boards: Boards, position: Positions, chosen: Flags) -> list[Move]:
    order = np.argsort(-boards.glance(position)[0][0, 0], kind="stable")
    return [boards.moves[move] for move in order if chosen[move]]


def _holding(boards: Boards, position: Positions, goal: Goal, within: int) -> Flags:
    holds: Flags = boards.legal(position)[0]
    holds[holds.copy()] = ~_prover(boards, goal).losing_moves(position, np.flatnonzero(holds), within)
    return holds


def right_moves(state: BoardState, goal: Goal, within: int) -> list[Move]:
    """Every move that keeps the goal in reach, the most natural first."""
    boards, position = packed(state)
    if goal is Goal.DEFEND:
        return _best_first(boards, position, _holding(boards, position, goal, within))
    return _best_first(boards, position, _prover(boards, goal).winning_moves(position, within))


def best_defence(state: BoardState, goal: Goal, within: int) -> Move:
    """The mover will lose within so many of the other's moves, and puts it off as long as it can."""
    boards, position = packed(state)
    for sooner in reversed(range(1, within)):
        if (holds := _holding(boards, position, goal, sooner)).any():
            return _best_first(boards, position, holds)[0]
    attacker = next(seat for seat in state.players if seat is not state.mover)
    standing = open_threats(state, attacker, goal)

    def folly(move: Move) -> tuple[bool, int, int, bool]:
        after = state.play(move).state
        threats = open_threats(after, attacker, goal)
        in_the_gap = any(move == threat.move for threat in standing)
        return bool(after.outcome), len(standing & threats), len(threats), not in_the_gap

    # It is lost, but still stops what it can see, and leaves the winning move to the other side.
    return min(_best_first(boards, position, boards.legal(position)[0]), key=folly)


def escape(state: BoardState, goal: Goal, within: int) -> Move | None:
    """A move after which the other side cannot reach its goal in time: a win, if there is one."""
    boards, position = packed(state)
    holding = _best_first(boards, position, _holding(boards, position, goal, within))
    return next(iter((*winning_moves(state, state.mover), *holding)), None)


def solution(state: BoardState, goal: Goal, within: int) -> list[Move]:
    """Both sides' moves to the end. Empty if there is none."""
    if goal is Goal.DEFEND:
        return right_moves(state, goal, within)[:1]
    line: list[Move] = []
    for left in range(within, 0, -1):
        quickest = next(
            (moves for sooner in range(1, left + 1) if (moves := right_moves(state, goal, sooner))), []
        )
        line += quickest[:1]
        if not quickest or (state := state.play(quickest[0]).state).outcome:
            break
        line.append(best_defence(state, goal, left - 1))
        if (state := state.play(line[-1]).state).outcome:
            break
    return line
