"""The clock of a try: reading first, a moment to finish a word, and a computer that sleeps."""

import time

import pytest

from roundfour_gui.play.four_real.actions import Do, PlaceBid, Submit, TakeBackBid, Write
from roundfour_gui.play.four_real.flow import reading_seconds
from roundfour_gui.play.four_real.refusals import FlowRefusal
from roundfour_gui.play.four_real.view import Step
from roundfour_gui.play.seats import Seat
from roundfour_gui.rules.four_real_moves import Bid
from tests.cards import TABLE, answer, bid, do, refused, session_of, start_clock
from tests.formats import decode, encode
from tests.support import BLUE, RED, YELLOW, question, quiz_of

READING = reading_seconds(question().text)


@pytest.fixture
def session(clock):
    session = session_of(quiz_of(Seat(RED), Seat(BLUE), Seat(YELLOW)), clock=clock)
    bid(session, 2, 1, 1)
    return session


def after(session, clock, seconds):
    clock.now += seconds
    session.advance(clock.now)
    return session.view(TABLE)


def test_the_question_is_read_first_and_then_the_whole_time_runs(session, clock):
    do(session, Do.START_CLOCK, Write(RED, 0, "Sat"))
    view = after(session, clock, READING - 0.1)
    assert (view.step, view.question, view.attempt.left_at(clock.now)) == (Step.READING, question().text, 30)
    view = after(session, clock, 1.1)
    assert (view.step, view.attempt.left_at(clock.now), view.attempt.typed[0]) == (
        Step.ANSWERING,
        pytest.approx(29),
        "Sat",
    )


def test_the_clock_waits_for_a_voice_but_not_for_ever(session, clock):
    do(session, Do.START_CLOCK, Do.READ_ALOUD)
    assert after(session, clock, 2.9 * READING).step is Step.READING
    assert after(session, clock, 0.2 * READING).step is Step.ANSWERING


def test_the_question_and_the_count_stay_up_between_tries_and_only_a_pause_hides_them(session):
    answer(session, "Saturn", "Uranus", "Mars")
    for action in (Do.START_CLOCK, Do.PAUSE):
        view = session.view(TABLE)
        assert (view.question, view.answers_left) == (question().text, 2)
        do(session, action)
    assert not session.view(TABLE).question


def test_chips_stay_where_they_are_until_every_verdict_is_in(session):
    answer(session, "Saturn", "Uranus")
    assert (session.view(TABLE).pot, session.view(TABLE).seat(RED).chips) == (46, 0)
    do(session, Submit(YELLOW), Submit(BLUE))
    assert (session.view(TABLE).pot, session.view(TABLE).seat(RED).gain) == (44, 2)


@pytest.fixture
def at_the_buzzer(session, clock):
    start_clock(session)
    after(session, clock, 29)
    do(session, Write(RED, 0, "Saturn"), Write(RED, 1, ""), Write(RED, 1, "Jupi"))
    assert after(session, clock, 2).step is Step.FINISHING
    return session


def test_the_word_being_typed_at_the_buzzer_can_be_finished_but_no_other_begun(at_the_buzzer):
    for box in (0, 2):
        assert refused(at_the_buzzer, Write(RED, box, "Uranus")) is FlowRefusal.TIME_UP
    do(at_the_buzzer, Write(RED, 1, "Jupiter"), Submit(RED))
    assert at_the_buzzer.view(TABLE).said == ((RED, ("Saturn", "Jupiter")),)


def test_a_word_that_is_still_cut_off_is_kept_from_the_rivals(at_the_buzzer, clock):
    view = after(at_the_buzzer, clock, 4)
    assert (view.step, view.said, "Jupi" in repr(view)) == (Step.READY, ((RED, ("Saturn", "")),), False)
    assert decode(encode(at_the_buzzer.game)) == at_the_buzzer.game


def test_the_bids_flip_by_themselves_after_a_moment_to_take_one_back(clock):
    session = session_of(quiz_of(), clock=clock)
    do(session, PlaceBid(RED, Bid.ONE), PlaceBid(BLUE, Bid.TWO))
    assert after(session, clock, 2).undo == TakeBackBid(BLUE)
    assert after(session, clock, 1).flipped.bid_player is BLUE


@pytest.mark.parametrize("own_clock_runs", [True, False], ids=["as on Windows", "as on Linux"])
def test_a_computer_that_sleeps_during_a_try_pauses_it(session, clock, monkeypatch, own_clock_runs):
    start_clock(session)
    after(session, clock, 10)
    woken_at = time.time() + 3600
    monkeypatch.setattr(time, "time", lambda: woken_at)
    clock.now += 3600 * own_clock_runs
    assert session.act(RED, Write(RED, 0, "S")).reason is FlowRefusal.CLOCK_STOPPED
    view = session.view(TABLE)
    assert (view.step, view.attempt.seconds_left) == (Step.PAUSED, 20)
