"""The household's judge learns from the table, and unlearns."""

from dataclasses import replace

import pytest
from roundfour_gui.play.storage.library import Library

from roundfour_gui.challenge.riddles import Riddle
from roundfour_gui.challenge.run import Run
from roundfour_gui.challenge.status import Status
from roundfour_gui.challenge.tasks import TypedTask
from roundfour_gui.play.four_real.actions import Do, Rule
from roundfour_gui.play.four_real.quiz import Card
from roundfour_gui.trivia.dealing import Deal
from roundfour_gui.trivia.judging.remembered import Wording
from tests.cards import TABLE, answer, bid, do, session_of
from tests.formats import decode, encode, load
from tests.household import Household
from tests.support import DATA, RED, question, quiz_of

PLANETS = replace(question(), decoys=("Mars",))
JUPITER, SATURN, URANUS, NEPTUNE = range(4)
CLOSE = "Uranus ice giant"


def revealed(home, *typed, asked=PLANETS):
    """A new launch and a new game, in which Red has typed these."""
    session = session_of(replace(quiz_of(), card=Card(Deal(asked, bottom=False, cards_left=0))), home=home)
    bid(session, 2, 1)
    answer(session, *typed)
    if not session.view(TABLE).revealed:
        answer(session)
    return session


def found(home, *typed, **asked):
    return revealed(home, *typed, **asked).game.card.tries[0].found


def remembered(home):
    return {each.typed: each.answer for each in Library(home).wordings.accepted}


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
    library = Library(home)
    session = session_of(revealed(home, CLOSE, "Saturn").game, library=library)
    do(session, Rule(RED, URANUS, right=True))
    library.wordings.change(forget=library.wordings.accepted)
    do(session, Rule(RED, SATURN, right=False), Rule(RED, SATURN, right=True))
    assert remembered(home) == {}


def challenged(home, asked, *typed):
    session = Household(home).challenge
    session.open(Run("Us", "seed", "2026-01-01", daily=False, task=TypedTask(asked)))
    session.write(typed)
    session.submit()
    return session


def test_we_meant_that_is_remembered_where_it_is_plain(home):
    riddle = Riddle("r", 1, "What am I?", ("A sofa",), "")
    challenged(home, riddle, "settee").overrule()
    challenged(home, PLANETS, "Jupiter", "Saturn", "the green one", "the blue one").overrule()
    challenged(home, PLANETS, "Jupiter", "Saturn", CLOSE, "Poseidon").overrule()
    assert remembered(home) == {"settee": "A sofa", CLOSE: "Uranus", "Poseidon": "Neptune"}
    assert found(home, "poseidon") == {NEPTUNE}
    task = decode(encode(challenged(home, riddle, "Settee").run)).task
    assert (task.status, task.not_accepted) == (Status.SOLVED, [])


def test_a_list_that_was_set_aside_comes_back_beside_the_new_one(home):
    Library(home).wordings.change(remember=[Wording("q0", "Saturn", "Cronus")])
    (home / "wordings-unreadable-1.json").write_bytes((DATA / "format-1" / "wordings.json").read_bytes())
    assert remembered(home) == {"Cronus": "Saturn", "a jumpy frog": "A frog"}


def test_the_sample_of_a_junior_run_with_a_remembered_wording_opens():
    run = load(DATA / "format-1" / "challenge-junior.roundfour")
    assert (run.junior, run.task.found) == (True, {0})
