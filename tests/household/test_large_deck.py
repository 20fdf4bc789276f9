"""A large household costs a launch and a move nothing, and an own deck's words reach the judge."""

import sqlite3
from dataclasses import replace

import pytest

from roundfour_gui.household.decks import new_deck
from roundfour_gui.household.people import Person
from roundfour_gui.household.results import Placing
from roundfour_gui.play.four_real.actions import StartQuiz
from roundfour_gui.play.four_real.quiz import Setup
from roundfour_gui.play.games import Game
from roundfour_gui.trivia.dealing import Selection, shuffled
from tests.cards import answer, bid, do
from tests.homes import launched, own_decks, win
from tests.support import RED, question

# "Zorblatt" would pass as a slip, were it not another question's answer.
DECK = new_deck("Aliens", (question(1, ("Zorblat", "Quixnar", "B", "C")), question(2, ("Zorblatt", *"DEF"))))
SETUP = Setup(selection=Selection((DECK.id,)), one_pass=True)
LONG = replace(DECK, questions=(*map(question, range(60)), question(8)))


def test_the_judge_knows_the_decks_words_without_working_them_out_again(home, monkeypatch):
    launched(home).household.decks.store(DECK)
    monkeypatch.delattr("roundfour_gui.household.decks.vocabulary")
    do(session := launched(home).session(Game.FOUR_REAL), StartQuiz(SETUP))
    bid(session, 2, 1)
    answer(session, "Zorblatt", "Quixnarr")
    assert session.game.card.tries[0].found == {1}


def test_an_edit_brings_new_words(home):
    (decks := launched(home).household.decks).store(DECK)
    assert decks.lexicon(SETUP.selection).knows("zorblatt")
    decks.store(replace(DECK, questions=(question(1, ("Frumnox", *"ABC")),)))
    lexicon = decks.lexicon(SETUP.selection)
    assert (lexicon.knows("frumnox"), lexicon.knows("zorblatt")) == (True, False)


def test_a_long_deck_is_dealt_in_the_order_of_its_shuffle(home):
    (household := launched(home).household).decks.store(LONG)
    deals = [household.dealer.deal(SETUP.selection) for _ in range(60)]
    assert [deal.question for deal in deals] == [
        side.question for side in shuffled(LONG, household.notes.shuffle_seed())
    ]
    assert [deal.cards_left for deal in deals] == [*reversed(range(30))] * 2


@pytest.mark.parametrize(("old", "new"), [(DECK, LONG), (LONG, DECK)], ids=["longer", "shorter"])
def test_a_deck_is_the_old_one_at_every_pause_until_it_is_the_new_one(home, old, new):
    (decks := launched(home).household.decks).store(old)
    onlooker = launched(home)
    *earlier, last = (own_decks(onlooker) for _ in decks.storing(new))
    assert len(earlier) > 3
    assert (earlier, last) == ([[old]] * len(earlier), [new])


USES = {
    "reading": lambda opened: opened.household.decks.own(),
    "writing": lambda opened: opened.household.dealer.throw_out(["q1"]),
    "copying": lambda opened: opened.household.database.copy_to(opened.folder / "copy"),
    "closing": lambda opened: opened.household.database.close(),
}


@pytest.mark.parametrize("use", USES)
def test_any_use_of_the_household_in_a_pause_finishes_storing_the_deck(home, use):
    next((opened := launched(home)).household.decks.storing(LONG))
    USES[use](opened)
    assert own_decks(launched(home)) == [LONG]


def test_a_launch_a_win_and_a_deal_take_sqlite_no_more_steps_in_a_large_household(tmp_path, monkeypatch):
    steps, real = [], sqlite3.connect

    def connect(*arguments, **options):
        connection = real(*arguments, **options)
        connection.set_progress_handler(lambda: steps.append(1), 1)
        return connection

    def work_with(size):
        win(opened := launched(folder := tmp_path / str(size)))
        opened.household.decks.store(replace(DECK, questions=tuple(map(question, range(size)))))
        with opened.household.database.transaction():
            for number in range(size):
                opened.household.results.begin(str(number))
                opened.household.results.record(
                    str(number), "tower", 10**9, [Placing(Person("Ann"), RED, True)]
                )
        opened.close()
        steps.clear()
        with monkeypatch.context() as patch:
            patch.setattr("sqlite3.connect", connect)
            win(opened := launched(folder))
            opened.household.dealer.deal(SETUP.selection)
        return len(steps)

    assert 0 < work_with(1000) < work_with(2) + 200
