"""The household's judge learns from the table, and unlearns."""

from dataclasses import replace

import pytest

from roundfour_gui.challenge.riddles import Riddle
from roundfour_gui.challenge.run import Run
from roundfour_gui.challenge.status import Status
from roundfour_gui.challenge.tasks import TypedTask
from roundfour_gui.play.challenge.actions import RunAction, TypeAnswers
from roundfour_gui.play.four_real.actions import Do, Rule
from roundfour_gui.play.four_real.quiz import Card
from roundfour_gui.trivia.dealing import Deal
from tests.cards import TABLE, answer, bid, do
from tests.formats import decode, encode, load
from tests.homes import begin, launched
from tests.support import DATA, RED, question, quiz_of

PLANETS = replace(question(), decoys=("Mars",))
JUPITER, SATURN, URANUS, NEPTUNE = range(4)
CLOSE = "Uranus ice giant"


def revealed(home, *typed, asked=PLANETS):
    """A new launch and a new game, in which Red has typed these."""
    session = begin(launched(home), replace(quiz_of(), card=Card(Deal(asked, bottom=False, cards_left=0))))
    bid(session, 2, 1)
    answer(session, *typed)
    if not session.view(TABLE).revealed:
        answer(session)
    return session


def found(home, *typed, **asked):
    return revealed(home, *typed, **asked).game.card.tries[0].found


def remembered(home):
    return {each.typed: each.answer for each in launched(home).household.wordings.latest_first()}


def test_an_accepted_close_call_counts_in_later_games_but_only_for_that_answer_of_that_question(home):
    session = revealed(home, CLOSE, "Pluto")
    assert session.game.card.close_call
    do(session, Rule(RED, URANUS, right=True))
    assert found(home, CLOSE.upper(), "Pluto") == {URANUS}
    assert found(home, CLOSE, asked=question(1)) == set()
    assert found(home, CLOSE, asked=replace(PLANETS, answers=PLANETS.answers[::-1])) == {1}
    assert found(home, CLOSE, asked=question(0, "ABCD")) == set()


@pytest.mark.parametrize(
    ("typed", "granted", "expected"),
    [
        (("Jupiter", "the ringed one"), [SATURN], {"the ringed one": "Saturn"}),
        ((CLOSE, "the ringed one"), [URANUS, SATURN], {CLOSE: "Uranus", "the ringed one": "Saturn"}),
        (("Pluto", "the ringed one"), [SATURN], {}),
        (("the ringed one",), [SATURN, NEPTUNE], {}),
        ((CLOSE,), [SATURN], {}),
        (("Mars",), [SATURN], {}),
        (("Jupiter",), [SATURN], {}),
    ],
)
def test_an_overruling_is_remembered_only_where_it_is_plain_which_word_was_meant(
    home, typed, granted, expected
):
    do(revealed(home, *typed), *(Rule(RED, each, right=True) for each in granted))
    assert remembered(home) == expected


def test_reversing_the_ruling_undoes_it_in_that_game_or_a_later_one(home):
    accept, refuse = (Rule(RED, URANUS, right) for right in (True, False))
    do(session := revealed(home, CLOSE), accept, refuse)
    assert remembered(home) == {}
    do(session, accept)
    do(later := revealed(home, CLOSE), refuse)
    assert remembered(home) == {}
    do(later, accept)
    assert remembered(home) == {CLOSE: "Uranus"}
    do(later, Do.THROW_OUT)
    assert remembered(home) == {}


def test_a_ruling_on_another_answer_does_not_bring_back_what_was_forgotten(home):
    session = revealed(home, CLOSE, "Saturn")
    do(session, Rule(RED, URANUS, right=True))
    session.household.wordings.change(forget=session.household.wordings.latest_first())
    do(session, Rule(RED, SATURN, right=False), Rule(RED, SATURN, right=True))
    assert remembered(home) == {}


def challenged(home, asked, *typed):
    session = begin(launched(home), Run("Us", "seed", "2026-01-01", daily=False, task=TypedTask(asked)))
    do(session, TypeAnswers(typed), RunAction.ANSWER)
    return session


def test_we_meant_that_is_remembered_where_it_is_plain(home):
    riddle = Riddle("r", 1, "What am I?", ("A sofa",), "")
    do(challenged(home, riddle, "settee"), RunAction.OVERRULE)
    do(challenged(home, PLANETS, "Jupiter", "Saturn", "the green one", "the blue one"), RunAction.OVERRULE)
    do(challenged(home, PLANETS, "Jupiter", "Saturn", CLOSE, "Poseidon"), RunAction.OVERRULE)
    assert remembered(home) == {"settee": "A sofa", CLOSE: "Uranus", "Poseidon": "Neptune"}
    assert found(home, "poseidon") == {NEPTUNE}
    task = decode(encode(challenged(home, riddle, "Settee").game)).task
    assert (task.status, task.not_accepted) == (Status.SOLVED, [])


def test_the_sample_of_a_junior_run_with_a_remembered_wording_opens():
    run = load(DATA / "format-1" / "challenge-junior.roundfour")
    assert (run.junior, run.task.found) == (True, {0})
