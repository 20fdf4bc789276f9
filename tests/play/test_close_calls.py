"""While a verdict is open, nobody loses a try that one of its outcomes would give them."""

import itertools
import random

import pytest

from roundfour_gui.ai.levels import Level
from roundfour_gui.play.four_real.actions import Do, Rule
from roundfour_gui.play.four_real.quiz import Mode
from roundfour_gui.play.four_real.view import Step
from roundfour_gui.play.seats import Seat
from roundfour_gui.play.showdown.game import ShowdownGame
from roundfour_gui.rules.four_real_moves import Bid
from roundfour_gui.trivia.judging.judge import Verdict
from tests.cards import TABLE, answer, bid, do, quiz_in, session_of
from tests.formats import decode, encode
from tests.support import BLUE, GREEN, RED, YELLOW, quiz_of

THREE = (Seat(RED), Seat(BLUE), Seat(YELLOW))
PLANETS = ("Jupiter", "Saturn", "Uranus", "Neptune")


@pytest.fixture(autouse=True)
def question_marks_are_close_calls(monkeypatch):
    def judge(_question, text, _lexicon):
        index = PLANETS.index(text.rstrip("?"))
        return Verdict(close=index) if text.endswith("?") else Verdict(match=index)

    monkeypatch.setattr("roundfour_gui.play.four_real.judging.judge_in_play", judge)


def reopened(session):
    return session_of(decode(encode(session.game)))


def chips(session):
    return {seat.team.colour: seat.chips for seat in session.view(TABLE).seats}


@pytest.mark.parametrize("wrap", [lambda quiz: quiz, ShowdownGame.new])
@pytest.mark.parametrize(
    ("counts", "result"), [(True, {RED: 1, YELLOW: 0, BLUE: 1}), (False, {RED: 1, YELLOW: 1, BLUE: 0})]
)
def test_the_last_chip_taken_with_a_doubtful_answer_costs_the_next_seat_no_try(wrap, counts, result):
    session = session_of(wrap(quiz_of(*THREE, pot=2, first_reader=YELLOW)))
    bid(session, 1, 1, 1)
    answer(session, "Jupiter", "Saturn?")
    answer(session, "Saturn")
    session = reopened(session)
    assert session.view(TABLE).acting == (BLUE,)
    answer(session, "Neptune")
    do(session, Rule(RED, 1, counts))
    assert chips(session) == result
    assert chips(reopened(session)) == result


def test_no_try_is_given_that_neither_verdict_would_owe():
    session = session_of(quiz_of(*THREE, pot=2, first_reader=YELLOW))
    bid(session, 1, 1, 1)
    answer(session, "Jupiter", "Saturn?")
    answer(session, "Uranus")
    assert session.view(TABLE).step is Step.CLOSE_CALL


def test_in_call_out_a_computer_that_seems_to_empty_the_pot_costs_nobody_a_try(monkeypatch):
    monkeypatch.setattr("roundfour_gui.ai.contestant.Contestant.knows", lambda *_: frozenset({0, 1}))
    monkeypatch.setattr("roundfour_gui.play.four_real.flow.computer_bids", lambda *_: {YELLOW: Bid.ONE})
    teams = (Seat(RED), Seat(BLUE), Seat(YELLOW, level=Level.EASY))
    session = session_of(quiz_of(*teams, pot=2, mode=Mode.CALL_OUT))
    bid(session, 4, 1)
    for _ in teams:
        answer(session)
    do(session, Rule(RED, 0, True), Rule(BLUE, 3, True), Do.SCORE)
    assert chips(session) == {RED: 0, YELLOW: 1, BLUE: 1}


@pytest.mark.parametrize("seed", range(150))
def test_however_the_close_calls_are_settled_no_try_is_lost(seed):
    dice = random.Random(seed)
    session = session_of(quiz_of(*THREE, Seat(GREEN), pot=dice.randint(1, 4)))
    bid(session, *(dice.randint(1, 3) for _ in range(4)))
    while session.view(TABLE).attempt:
        answer(session, *(each + dice.choice(["", "?"]) for each in dice.sample(PLANETS, 2)))
    doubts = [(each.seat, said.verdict.close) for each in quiz_in(session).card.tries for said in each.said]
    doubts = [(seat, close) for seat, close in doubts if close is not None]
    for verdicts in itertools.product([True, False], repeat=len(doubts)):
        do(session, *(Rule(*doubt, right) for doubt, right in zip(doubts, verdicts, strict=True)))
        assert not quiz_in(session).scorings[-1].lost_tries
