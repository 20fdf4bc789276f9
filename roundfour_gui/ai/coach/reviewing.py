"""Looking back at one move of a game: how the sides stood, and whether the hint would have done better.

A game is reviewed from its last move to its first. A position is worth what followed it, unless the hint
promised its mover more. So chances change only where there was a better move to show.
"""

from functools import partial

from ...rules.board_games import BoardState
from ...rules.board_moves import AgreeDraw, Move
from ...rules.outcome import Outcome
from ..budget import Budget
from ..threats import danger_after, respite, rivals, winning_moves
from .advising import advise
from .certainty import Proofs
from .explaining import explain
from .findings import STEEP, Assessment, Chances, Remark, Slip

_NOISE = 0.03
"""The estimate cannot tell moves apart by less."""


def assess(before: BoardState, move: Move, later: Chances | None, budget: Budget) -> Assessment:
    """`later` is how the sides stood after the move, or None if it was the last."""
    proofs = Proofs(before, budget)
    advised = advise(proofs)
    if isinstance(move, AgreeDraw):
        return Assessment(advised.chances, advised.chances)
    later = later or _result(before, before.play(move).state.outcome)
    if move == advised.move:
        return Assessment(later, later)
    ours = before.side_of(before.mover)
    lost_ground = advised.chances[ours] - later[ours] > _NOISE
    found = Assessment(advised.chances if lost_ground else later, later)
    return Assessment(found.before, later, _remark(proofs, move, advised.move, found.fall))


def _result(state: BoardState, outcome: Outcome | None) -> Chances:
    assert outcome
    winners = [side for side in state.sides if side[0] in outcome.winners] or state.sides
    return {side: (side in winners) / len(winners) for side in state.sides}


def _remark(proofs: Proofs, played: Move, advised: Move, fall: float) -> Remark | None:
    """The gravest thing that is true of the move."""
    state, is_steep = proofs.state, fall >= STEEP

    def remark(slip: Slip) -> partial[Remark]:
        return partial(Remark, slip, explain(proofs, advised))

    # A slower win is no slip, unless the quick one was there for the taking.
    if proofs.wins_within and played not in proofs.winning_moves and (proofs.wins_within == 1 or is_steep):
        return remark(Slip.MISSED_WIN)(within=proofs.wins_within)
    if (danger := danger_after(state, played)) and respite(state, played) < respite(state, advised):
        stood = set(danger.moves) & set(winning_moves(state, danger.seat))
        if stood:
            slip = Slip.MISSED_BLOCK
        elif danger.moves:
            slip = Slip.OPENED_WIN
        else:
            slip = Slip.GAVE_WIN
        # It is fair play to leave a block to a seat that moves sooner than the threat.
        return remark(slip)(danger.seat, is_grave=is_steep or played in proofs.fatal_moves)
    if not proofs.is_duel and played in proofs.fatal_moves and advised not in proofs.fatal_moves:
        return remark(Slip.LEFT_NO_DEFENCE)()
    if not fall:
        return None
    if proofs.is_duel and not proofs.wins_within and (within := proofs.loses_within(played)):
        return remark(Slip.ALLOWED_FORCED_WIN)(rivals(state)[0], within)
    return remark(Slip.LOST_GROUND)(is_grave=is_steep)
