"""Why a move is good: the weightiest thing that can be proved of it."""

from dataclasses import replace

from ...rules.board_games import BoardState
from ...rules.board_moves import Move
from ...rules.game import starting_from
from ...rules.stack import Stack
from ..threats import danger_after, respite, rivals, threats, winning_moves
from . import stand_lines, tower_lines
from .certainty import Proofs
from .findings import Explanation, Motive, Purpose


def explain(proofs: Proofs, move: Move) -> Explanation:
    """The move must be as good as any by what is proved: a quickest win, say, if there is one."""
    state = proofs.state
    reason = _result(proofs, move) or _defence(proofs, move) or _attack(proofs, move)
    if isinstance(state, Stack):
        reason = reason or stand_lines.gain(state, move) or _at_least(state, move)
        return Explanation(move, stand_lines.deed(state, move), reason)
    reason = reason or tower_lines.gain(state, move) or _at_least(state, move)
    return Explanation(move, tower_lines.deed(state, move, reason), reason)


def _result(proofs: Proofs, move: Move) -> Motive | None:
    outcome = proofs.state.play(move).state.outcome
    if outcome and proofs.state.mover in outcome.winners:
        return Motive(Purpose.WINS_AS_CLOSEST if outcome.closest else Purpose.WINS)
    if outcome and not outcome.winners:
        return Motive(Purpose.DRAWS)
    return Motive(Purpose.FORCES_WIN, count=proofs.wins_within) if move in proofs.winning_moves else None


def _defence(proofs: Proofs, move: Move) -> Motive | None:
    state = proofs.state
    held_off, rival = rivals(state)[: respite(state, move)], rivals(state)[0]
    if blocked := [threat.seat for threat in threats(state) if threat.seat in held_off]:
        return Motive(Purpose.BLOCKS, blocked[0])
    if not held_off or (proofs.is_duel and proofs.is_lost):
        return Motive(Purpose.DELAYS, rival)
    if proofs.is_solved:
        traps = tuple(filter(proofs.loses_within, state.legal_moves()))
        return Motive(Purpose.AVOIDS_LOSS, rival, traps=traps) if traps else None
    if isinstance(state, Stack):
        traps = tuple(other for other in state.legal_moves() if not respite(state, other))
        return Motive(Purpose.AVOIDS_GIFT, rival, traps=traps) if traps else None
    if proofs.is_duel and (within := Proofs(replace(state, mover=rival), proofs.budget).wins_within):
        return Motive(Purpose.FORESTALLS, rival, within)
    fatal = [] if proofs.is_duel else proofs.fatal_moves
    if move not in fatal and 2 * len(fatal) >= len(state.legal_moves()):
        return Motive(Purpose.KEEPS_ROUND_SAFE)
    return None


def _attack(proofs: Proofs, move: Move) -> Motive | None:
    state, after, rival = proofs.state, proofs.state.play(move).state, rivals(proofs.state)[0]
    next_of_ours = next(
        seat for seat in starting_from(state.players, after.mover) if seat in state.side_of(state.mover)
    )
    if winning_moves(after, next_of_ours):
        return Motive(Purpose.THREATENS)
    if proofs.is_solved:
        losing = sum(map(bool, map(Proofs(after, proofs.budget).loses_within, after.legal_moves())))
        return Motive(Purpose.TEMPTS, rival, losing) if losing else Motive(Purpose.HOLDS_DRAW)
    if proofs.is_duel and (within := Proofs(replace(after, mover=next_of_ours), proofs.budget).wins_within):
        return Motive(Purpose.PREPARES, rival, within)
    return None


def _at_least(state: BoardState, move: Move) -> Motive:
    danger = danger_after(state, move)
    return Motive(Purpose.BUYS_TIME, danger.seat) if danger else Motive(Purpose.SAFE)
