"""Nothing that the coach says is false, by exhaustive search. tests/benchmarks/coach.py checks far more."""

from dataclasses import replace

import pytest

from roundfour_gui.ai.budget import UNLIMITED
from roundfour_gui.ai.coach import advising
from roundfour_gui.ai.coach.certainty import Proofs
from roundfour_gui.ai.coach.explaining import explain
from roundfour_gui.ai.coach.findings import Purpose
from tests import claims
from tests.exhaustive import exhaustive
from tests.support import cases

SAMPLES = cases("coach-reasons.jsonl")
"""From seeded games: a position for each kind of reason."""
LAST_MOVES = {"stack, two": 14, "stack, three": None}


def explained(sample):
    state = claims.TABLES[sample["table"]]().state
    for move in sample["moves"].split():
        state = state.after(move)
    return claims.Truth(exhaustive(state), state), explain(
        Proofs(state, UNLIMITED), state.parse(sample["move"])
    )


@pytest.mark.parametrize("purpose", Purpose)
def test_each_kind_of_reason_is_true_and_would_not_be_with_another_number(purpose):
    truth, why = explained(next(each for each in SAMPLES if each["purpose"] == purpose.name))
    assert why.reason.purpose is purpose
    assert all(is_true for _, is_true in claims.explanation(truth, why))
    if why.reason.count > 1:
        wrong = replace(why, reason=replace(why.reason, count=why.reason.count - 1))
        assert not all(is_true for _, is_true in claims.explanation(truth, wrong))


@pytest.mark.parametrize("table", claims.TABLES)
def test_all_that_is_said_at_the_end_of_a_seeded_game_is_true(table, monkeypatch):
    for effort in ("_POSITIONS_IN_A_DUEL", "_POSITIONS_IN_A_CROWD"):
        monkeypatch.setattr(advising, effort, 20)
    checked = list(claims.check_game(claims.seeded_game(table, 1), LAST_MOVES.get(table, 2)))
    assert len(checked) >= 10
    assert [(kind, number) for kind, is_true, number in checked if not is_true] == []
