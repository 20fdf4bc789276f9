import json
import random
import shutil
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roundfour_gui.household.decks import new_deck
from roundfour_gui.migration.opening import open_home
from roundfour_gui.play.actions import ActionRefusal
from roundfour_gui.play.four_real.actions import (
    ChangeSetup,
    Do,
    PlaceBid,
    Rule,
    StartQuiz,
    Submit,
    TakeBackBid,
    Tick,
    Write,
)
from roundfour_gui.play.four_real.quiz import Mode, Phase, Setup
from roundfour_gui.play.four_real.refusals import FlowRefusal
from roundfour_gui.play.four_real.view import Hidden, Step
from roundfour_gui.play.games import replay
from roundfour_gui.play.home import Home
from roundfour_gui.play.seats import Seat
from roundfour_gui.play.showdown.flow import AtTower
from roundfour_gui.rules.fields import read_json_object
from roundfour_gui.rules.four_real import CardRefusal
from roundfour_gui.rules.four_real_moves import Bid
from roundfour_gui.rules.game import Colour
from roundfour_gui.rules.problems import BadRecord
from roundfour_gui.trivia.dealing import Selection
from tests.cards import READER, TABLE, answer, bid, do, refused, session_of, start_clock, write
from tests.formats import decode, encode, load
from tests.random_play import quiz_step
from tests.support import BLUE, DATA, GREEN, RED, YELLOW, question, quiz_of, seat_of

THREE = (Seat(RED), Seat(BLUE), Seat(YELLOW))
ALL_FOUR = ("Jupiter", "Saturn", "Uranus", "Neptune")


@pytest.fixture
def session(home, clock):
    return session_of(quiz_of(*THREE), home=Home(home, clock))


def chips(session):
    return [seat.chips for seat in session.view(TABLE).seats]


def step(session):
    return session.view(TABLE).step


def saved(home):
    return load(home / "four-real.roundfour")


def test_the_view_has_no_question_while_stopped_and_no_verdict_until_the_end(session):
    bid(session, 2, 1, 1)
    assert "Secret" not in repr(session.view(TABLE))
    do(session, Do.START_CLOCK)
    assert session.view(TABLE).question == "Secret question 0?"
    do(session, Do.PAUSE)
    assert "Secret" not in repr(session.view(TABLE))
    answer(session, "Mars", "Saturn", "frozen Uranus")
    view = session.view(TABLE)
    assert (view.said, view.scored[0].right) == (((RED, ("Mars", "Saturn", "frozen Uranus")),), 1)
    assert "Neptune" not in repr(view)
    assert "Verdict" not in repr(view)


def test_seats_bid_in_any_order_and_change_their_minds_until_the_flip(session):
    for seat, each in ((YELLOW, Bid.ONE), (RED, Bid.STAR), (YELLOW, Bid.TWO), (BLUE, Bid.ONE)):
        do(session, PlaceBid(seat, each), by=seat)
    assert [each.bid for each in session.view(YELLOW).seats] == [Hidden.FACE_DOWN, Hidden.FACE_DOWN, Bid.TWO]
    do(session, TakeBackBid(RED))
    assert (refused(session, Do.FLIP), session.view(TABLE).acting) == (CardRefusal.STILL_BIDDING, (RED,))
    bid(session, 1)
    assert (
        refused(session, TakeBackBid(RED))
        is refused(session, PlaceBid(RED, Bid.ONE))
        is CardRefusal.BIDDING_OVER
    )
    assert (session.game.state.bid_player, session.game.state.stars) == (YELLOW, (RED, BLUE, YELLOW))


def test_a_spent_star_is_refused(session):
    bid(session, Bid.STAR, 1, 1)
    answer(session, *ALL_FOUR)
    do(session, Do.MOVE_ON)
    assert refused(session, PlaceBid(RED, Bid.STAR)) is CardRefusal.STAR_SPENT


def test_each_mistimed_or_misplaced_action_is_told_why(session):
    assert refused(session, PlaceBid(RED, Bid.ONE), by=BLUE) is ActionRefusal.NOT_YOURS
    assert refused(session, PlaceBid(GREEN, Bid.ONE)) is CardRefusal.NOT_SEATED
    assert refused(session, TakeBackBid(RED)) is FlowRefusal.NO_BID
    assert refused(session, AtTower.GO) is ActionRefusal.NO_SUCH_ACTION
    bid(session, 2, 1, 1)
    assert refused(session, Write(RED, 0, "Saturn")) is FlowRefusal.CLOCK_STOPPED
    do(session, Do.START_CLOCK, Do.START_CLOCK, by=RED)
    assert refused(session, Write(BLUE, 0, "Saturn"), by=BLUE) is CardRefusal.OUT_OF_TURN
    assert refused(session, Write(RED, 4, "Saturn")) is FlowRefusal.NO_SUCH_ANSWER
    assert refused(session, Tick(0), by=READER) is FlowRefusal.NO_READER
    assert refused(session, Do.MOVE_ON) is FlowRefusal.TRY_UNDER_WAY
    do(session, Submit(RED), Do.START_CLOCK)
    assert refused(session, Submit(RED)) is FlowRefusal.TRY_OVER
    do(session, Do.END)
    assert refused(session, Do.FLIP) is CardRefusal.GAME_OVER
    assert refused(session_of(), Do.FLIP) is ActionRefusal.NO_GAME


def test_an_answer_after_the_time_is_up_is_refused_though_nobody_watched_the_clock(session, clock):
    bid(session, 2, 1, 1)
    do(session, Do.START_CLOCK, Write(RED, 0, "Jupiter"))
    clock.now += 100
    assert session.act(RED, Write(RED, 1, "Saturn")).reason is FlowRefusal.TRY_OVER
    assert session.game.moves[-1] == "red finds 1"


def test_the_next_card_waits_for_a_close_call(session):
    bid(session, 2, 1, 1)
    for typed in ("ringed Saturn", "Mars", "Venus"):
        answer(session, typed)
    assert refused(session, Do.MOVE_ON) is FlowRefusal.CLOSE_CALL
    do(session, Rule(RED, 1, right=False), Do.MOVE_ON)


def test_one_answer_twice_counts_once(session):
    bid(session, 2, 1, 1)
    answer(session, "Saturn", "saturn", "Satern")
    assert session.game.moves[-1] == "red finds 2"


@pytest.mark.parametrize(
    ("typed", "finds"),
    [
        (("Saturn, Texas", "Neptune"), "red finds 4"),
        (("saturn and uranus", "Neptune"), "red finds 2 3 4"),
        (("saturn mars uranus", "Neptune"), "red finds 4"),
        (("Saturn, Mars; Uranus", "Neptune"), "red finds 2 3 4"),
        (("Saturn, Mars, Venus, Uranus", "Neptune"), "red finds 4"),
    ],
)
def test_a_list_in_one_box_counts_only_within_four_guesses(session, typed, finds):
    bid(session, 2, 1, 1)
    answer(session, *typed)
    assert session.game.moves[-1] == finds


def test_time_running_out_submits_what_is_typed_and_a_pause_costs_none(session, clock):
    bid(session, 1, 1, 2)
    clock.now += 500
    start_clock(session)
    write(session, "Saturn", "Uranus", "Nep", "")
    clock.now += 20
    do(session, Do.PAUSE)
    clock.now += 500
    start_clock(session)
    clock.now += 9.9
    session.advance(clock.now)
    assert step(session) is Step.ANSWERING
    clock.now += 0.2
    session.advance(clock.now)
    assert (step(session), session.game.moves[-1]) == (Step.READY, "yellow finds 2 3")


@pytest.mark.parametrize(("team", "mode"), [(Seat(BLUE, seconds=0), Mode.TYPED), (Seat(BLUE), Mode.SPOKEN)])
def test_nothing_is_submitted_without_a_timer_or_while_a_reader_ticks(session, clock, team, mode):
    session.begin(quiz_of(seat_of(RED, "Ann", "Bo"), team, mode=mode))
    bid(session, 1, 2)
    start_clock(session)
    clock.now += 999
    session.advance(clock.now)
    assert step(session) is Step.ANSWERING


def test_a_longer_timer_applies_to_the_try_under_way(session, clock):
    bid(session, 2, 1, 1)
    start_clock(session)
    clock.now += 20
    do(session, ChangeSetup(replace(session.game.setup, teams=(Seat(RED, seconds=60), *THREE[1:]))))
    assert session.view(TABLE).attempt.seconds_left == 40


def test_overruling_scores_the_card_again_and_can_be_reversed(session):
    bid(session, 3, 1, 1)
    answer(session, "Jupiter", "Saturn", "the blue one")
    answer(session, "Uranus")
    answer(session, "Neptune")
    assert chips(session) == [0, 1, 1]
    do(session, Rule(RED, 3, right=True))
    assert (chips(session), session.game.moves[3:]) == ([3, 0, 1], ["red finds 1 2 4", "yellow finds 3"])
    do(session, Rule(RED, 3, right=False))
    assert chips(session) == [0, 1, 1]
    do(session, Do.MOVE_ON)
    assert refused(session, Rule(RED, 3, right=True))
    assert chips(session) == [0, 1, 1]


def test_a_try_that_an_overruling_would_owe_is_lost(session):
    bid(session, 2, 1, 1)
    answer(session, *ALL_FOUR)
    do(session, Rule(RED, 0, right=False))
    assert step(session) is Step.REVEAL
    assert session.game.moves[3:] == ["red finds 2 3 4", "yellow finds", "blue finds"]


def test_the_last_card_can_be_overruled_and_the_game_goes_on(session):
    session.begin(quiz_of(pot=2))
    bid(session, 2, 1)
    answer(session, "Jupiter", "Saturn")
    assert (step(session), session.view(TABLE).pot) == (Step.REVEAL, 0)
    do(session, Rule(RED, 0, right=False))
    do(session, Do.MOVE_ON)
    assert (step(session), session.view(TABLE).pot) == (Step.BIDDING, 2)


def test_a_card_thrown_out_never_happened_and_never_returns(session, home):
    deck = new_deck("Tiny", (question(1), question(2)))
    session.household.decks.store(deck)
    setup = Setup(THREE, selection=Selection((deck.id,)))
    do(session, StartQuiz(setup))
    bid(session, Bid.STAR, 1, 1)
    answer(session, *ALL_FOUR)
    do(session, Do.THROW_OUT)
    assert (session.game.state, session.game.moves) == (setup.start, [])
    assert {Home(home).household.dealer.deal(setup.selection).question.id for _ in range(4)} == {"q2"}
    bid(session, 1, 1, 1)
    do(session, Do.THROW_OUT)
    assert session.game.ended_early


def test_reading_goes_round_a_team_and_a_lone_reader_sits_out(session):
    session.begin(quiz_of(seat_of(RED, "Ann", "Bo"), seat_of(BLUE, "Cy"), mode=Mode.SPOKEN))
    readers = []
    for _ in range(5):
        readers.append((session.game.reader_name, len(session.game.state.bidders)))
        bid(session, 1, 1)
        while step(session) is not Step.REVEAL:
            answer(session)
        do(session, Do.MOVE_ON)
    assert readers == [("Ann", 2), ("Cy", 1), ("Bo", 2), ("Cy", 1), ("Ann", 2)]


def test_a_crash_loses_at_most_a_second_of_typing(session, clock, home):
    bid(session, 2, 1, 1)
    start_clock(session)
    write(session, "Satu", "", "", "")
    clock.now += 1
    session.advance(clock.now)
    draft = saved(home).card.draft
    assert (draft.typed[0], draft.seconds_left) == ("Satu", 29)


def test_practice_leaves_the_real_game_alone(session, home):
    do(session, PlaceBid(RED, Bid.TWO))
    real = session.game
    session.practise(quiz_of())
    bid(session, 2, 1)
    answer(session, *ALL_FOUR)
    assert saved(home) == real
    do(session, Do.MOVE_ON)
    assert (session.game, session.view(TABLE).practice) == (real, False)


@settings(max_examples=30)
@given(st.permutations(list(Colour)), st.integers(2, 4), st.sampled_from(Mode), st.integers())
def test_every_moment_of_any_game_saves_reloads_and_replays(colours, seats, mode, seed):
    dice = random.Random(seed)
    teams = tuple(seat_of(colour, *("Ann", "Bo")[: dice.randint(0, 2)]) for colour in colours[:seats])
    session = session_of()
    session.household.notes.shuffle_seed("fixed")
    do(session, StartQuiz(Setup(teams, dice.choice(teams).colour, mode, pot=5)))
    for last in [False] * dice.randint(20, 90) + [True]:
        if not session.game.card:
            break
        do(session, Do.END) if last else quiz_step(session, dice)
        data = encode(session.game)
        assert decode(data) == session.game
        assert session.view(TABLE).pot + sum(place.chips for place in session.view(TABLE).seats) == 5
        replayed = replay(read_json_object(data))
        assert (replayed.chips, replayed.over) == (session.game.state.chips, session.game.state.over)


SAMPLE = DATA / "format-1" / "four-real.roundfour"


def test_format_1_opens_whole():
    quiz = load(SAMPLE)
    assert quiz.setup.teams == (seat_of(RED, "Zoë", "Bo", seconds=60), Seat(BLUE, seconds=0))
    assert (quiz.setup.pot, quiz.setup.selection.subjects, dict(quiz.state.chips)) == (
        24,
        ("art",),
        {RED: 2, BLUE: 1},
    )
    assert quiz.past[0].tries[1].said[0].verdict.close == 3
    assert (quiz.card.phase, quiz.card.draft.typed[0], quiz.card.draft.seconds_left) == (
        Phase.ANSWERING,
        "Satu",
        47.5,
    )
    assert json.loads(encode(quiz))["moves"] == json.loads(SAMPLE.read_bytes())["moves"]


def test_format_1_decks_and_progress_open_whole(home):
    shutil.copytree(DATA / "format-1", home)
    household = open_home(home).household
    (deck,) = map(household.decks.load, household.decks.own())
    assert (deck.name, deck.questions) == ("Class 4 <b>", (question(1), question(2), question(3)))
    assert (household.dealer.questions_played(), household.dealer.thrown_out()) == (1, {"q3"})
    assert household.dealer.deal(Selection((deck.id,))).question.id == "q2"


def damaged(value):
    """Every copy of some JSON with one part removed or replaced."""
    yield from (None, "red", "reveal", "bidding", -1, 3, [], {}, [0], True)
    if isinstance(value, dict):
        for key, inner in value.items():
            yield {other: kept for other, kept in value.items() if other != key}
            yield from (value | {key: wrong} for wrong in damaged(inner))
    elif isinstance(value, list):
        for index, inner in enumerate(value):
            yield value[:index] + value[index + 1 :]
            yield from ([*value[:index], wrong, *value[index + 1 :]] for wrong in damaged(inner))


def test_a_damaged_save_is_refused_clearly_or_plays_on():
    refusals, dice = 0, random.Random(1)
    for fields in damaged(json.loads(SAMPLE.read_bytes())):
        try:
            session = session_of(decode(json.dumps(fields).encode()))
        except BadRecord:
            refusals += 1
            continue
        for _ in range(3 * bool(session.game.card)):
            quiz_step(session, dice)
        assert decode(encode(session.game)).moves == session.game.moves
    assert refusals > 1000
