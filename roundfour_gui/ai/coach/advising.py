"""The coach's move. It depends on the position alone, never on the clock, so Hint and Review agree."""

from typing import NamedTuple

import numpy as np

from ...rules.board_games import BoardState, sides_in_turn
from ...rules.board_moves import Move
from ..bitboards.boards import Shares
from ..budget import Budget
from ..search import look_ahead
from ..threats import danger_after, respite
from .certainty import Proofs
from .explaining import explain
from .findings import Chances, Explanation

_POSITIONS_IN_A_DUEL, _POSITIONS_IN_A_CROWD = 2000, 800


class _Merit(NamedTuple):
    """What counts for more than any estimate, the weightiest first."""

    respite: int
    holds_out: bool
    moves_a_chip: bool
    """Turning an empty ring often scores well, but teaches nothing."""


class Advised(NamedTuple):
    """The coach's move, and how the sides would stand after it."""

    move: Move
    chances: Chances


def hint(state: BoardState, budget: Budget) -> Explanation:
    proofs = Proofs(state, budget)
    return explain(proofs, advise(proofs).move)


def advise(proofs: Proofs) -> Advised:
    """Raises OutOfTime sooner than give an answer that more time would change."""
    index, shares = (_on_solved_stand if proofs.is_solved else _by_search)(proofs)
    proofs.budget.check()
    return Advised(proofs.boards.moves[index], dict(zip(sides_in_turn(proofs.state), shares, strict=True)))


def _on_solved_stand(proofs: Proofs) -> tuple[int, list[float]]:
    """The quickest win or the slowest loss. Among draws, the one with the most traps."""
    results, hopes, _ = proofs.solution
    best = int(results.max())
    ours = (1 + (best > 0) - (best < 0)) / 2
    index = max(
        map(int, np.flatnonzero(results == best)),
        key=lambda each: (-_ways_to_lose(proofs, each), hopes[each]),
    )
    return index, [ours, 1 - ours]


def _by_search(proofs: Proofs) -> tuple[int, list[float]]:
    boards, moves = proofs.boards, proofs.boards.moves
    if proofs.wins_within:
        shares = boards.glance(proofs.position)[0][:, 0]
        best = max(map(moves.index, proofs.winning_moves), key=lambda index: shares[0, index])
        return best, [1.0, 0.0] if proofs.is_duel else shares[:, best].tolist()

    merits = _merits(proofs)
    top = max(merits.values())
    shares = _weighed(proofs, [index for index in merits if merits[index] == top])
    ranked = sorted(merits, key=lambda index: (merits[index], shares[0, index]), reverse=True)
    if not top.respite:
        ranked.sort(key=lambda index: _ways_to_lose(proofs, index))
    if not proofs.is_duel:
        return ranked[0], shares[:, ranked[0]].tolist()
    # The deepest proof is dear, so it waits until a move is about to be chosen.
    for index in ranked:
        if not proofs.loses_within(moves[index]):
            return index, (shares if merits[index] == top else _weighed(proofs, [index]))[:, index].tolist()
    return ranked[0], [0.0, 1.0]


def _merits(proofs: Proofs) -> dict[int, _Merit]:
    legal, idle = proofs.state.legal_moves(), proofs.boards.passes(proofs.position)
    indices = map(proofs.boards.moves.index, legal)
    return {
        index: _Merit(respite(proofs.state, move), move not in proofs.fatal_moves, not idle[index])
        for index, move in zip(indices, legal, strict=True)
    }


def _ways_to_lose(proofs: Proofs, index: int) -> int:
    """Even in a lost game, the coach blocks what it can and never makes the winning move for a rival."""
    danger = danger_after(proofs.state, proofs.boards.moves[index])
    return (len(danger.moves) or len(proofs.boards.moves)) if danger else 0


def _weighed(proofs: Proofs, indices: list[int]) -> Shares:
    allowed = np.isin(np.arange(len(proofs.boards.moves)), indices)
    most = _POSITIONS_IN_A_DUEL if proofs.is_duel else _POSITIONS_IN_A_CROWD
    return look_ahead(proofs.boards, proofs.position, allowed, most, proofs.budget)
