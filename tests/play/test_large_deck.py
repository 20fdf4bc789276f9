"""A large own deck is read on a thread, and its words for the judge are found in a worker process."""

import threading
import time
from dataclasses import replace

import pytest
from roundfour_gui.play.storage import deck_reader, deck_words
from roundfour_gui.play.storage.library import Library

from roundfour_gui.household.decks import new_deck
from roundfour_gui.play.four_real.actions import Do, Write
from roundfour_gui.play.four_real.quiz import Setup
from roundfour_gui.play.four_real.refusals import FlowRefusal
from roundfour_gui.trivia.dealing import Selection
from tests.cards import TABLE, answer, bid, do, refused, session_of
from tests.support import RED, question

# "Zorblatt" would pass as a slip, were it not another question's answer.
DECK = new_deck("Aliens", (question(1, ("Zorblat", "Quixnar", "B", "C")), question(2, ("Zorblatt", *"DEF"))))
SETUP = Setup(selection=Selection((DECK.id,)), one_pass=True)


@pytest.fixture
def library(home, monkeypatch):
    monkeypatch.setattr(deck_words, "MOST_AT_ONCE", 1)
    Library(home).store(DECK)
    return Library(home)


def handed_in(library, clock):
    session = session_of(library=library, clock=clock)
    session.start(SETUP)
    bid(session, 2, 1)
    answer(session, "Zorblatt", "Quixnarr")
    return session


def verdict(session, clock):
    give_up = time.monotonic() + 60
    while session.view(TABLE).judging and time.monotonic() < give_up:
        time.sleep(0.02)
        clock.now = session.next_deadline
        session.advance(clock.now)
    return session.game.card.tries[0]


def test_the_verdict_is_the_same_and_none_of_the_work_is_done_here(library, home, clock, monkeypatch):
    small = verdict(handed_in(Library(home, writable=False), clock), clock)
    monkeypatch.delattr(deck_words, "vocabulary")
    assert verdict(handed_in(library, clock), clock) == small
    assert small.found == {1}


def test_a_try_that_is_handed_in_early_waits_closed_and_loses_no_time(library, clock, monkeypatch):
    with monkeypatch.context() as slow:
        slow.setattr(deck_words.DeckWords, "is_ready", lambda _words: False)
        session = handed_in(library, clock)
        clock.now += 100
        assert refused(session, Write(RED, 2, "B")) is FlowRefusal.TIME_UP
        view = session.view(TABLE)
        assert (view.judging, view.attempt.left_at(clock.now)) == (True, 30)
        do(session, Do.PAUSE)
        answer(session, "Zorblatt", "Quixnarr", "B")
    assert verdict(session, clock).found == {1, 2}


def test_the_words_are_found_here_if_the_worker_cannot_read_the_deck(library, home, clock):
    assert library.own_decks
    (home / "decks" / f"{DECK.id}.json").unlink()
    assert verdict(handed_in(library, clock), clock).found == {1}


def test_a_large_deck_is_decoded_once_and_not_on_the_windows_thread(library, monkeypatch):
    threads, may_go_on, decode = [], threading.Event(), deck_reader.decode_deck

    def slowly(data):
        threads.append(threading.current_thread())
        may_go_on.wait(10)
        return decode(data)

    monkeypatch.setattr(deck_reader, "MOST_BYTES_AT_ONCE", 1)
    monkeypatch.setattr(deck_reader, "decode_deck", slowly)
    assert not library.prepare_lexicon(SETUP.selection)
    assert library.deal(Selection()), "a game of the built-in deck does not wait for it"
    assert not library.prepare_decks()
    may_go_on.set()
    assert library.own_decks == [DECK]
    assert [thread is threading.current_thread() for thread in threads] == [False]


def test_a_large_deck_that_is_damaged_is_still_reported(library, home, monkeypatch):
    monkeypatch.setattr(deck_reader, "MOST_BYTES_AT_ONCE", 1)
    (home / "decks" / f"{DECK.id}.json").write_text("{cut short")
    assert (library.own_decks, len(library.unreadable)) == ([], 1)


def test_an_edit_brings_new_words(library):
    library.prepare_lexicon(SETUP.selection)
    library.store(replace(DECK, questions=(question(1, ("Frumnox", *"ABC")),)))
    lexicon = library.lexicon(SETUP.selection)
    assert (lexicon.knows("frumnox"), lexicon.knows("zorblatt")) == (True, False)
