"""Call out, the quizmaster, teams, the length of a game, reopening a card, and the computers' manners."""

from dataclasses import replace

import pytest

from roundfour_gui.ai.levels import Level
from roundfour_gui.household.decks import new_deck
from roundfour_gui.play.actions import PlayMove
from roundfour_gui.play.four_real.actions import Do, PlaceBid, Rule, StartQuiz
from roundfour_gui.play.four_real.computers import computer_try
from roundfour_gui.play.four_real.quiz import Card, Mode, Quiz, Setup
from roundfour_gui.play.four_real.refusals import FlowRefusal
from roundfour_gui.play.four_real.view import Step
from roundfour_gui.play.seats import Seat
from roundfour_gui.play.showdown.flow import ShowdownRefusal
from roundfour_gui.play.showdown.game import ShowdownGame
from roundfour_gui.rules.board_moves import parse_move
from roundfour_gui.rules.four_real_moves import Bid
from roundfour_gui.trivia.built_in import built_in_deck
from roundfour_gui.trivia.dealing import Deal, Selection
from roundfour_gui.trivia.question import Difficulty
from tests.cards import READER, TABLE, answer, bid, do, let_computers_play, quiz_in, refused, session_of
from tests.formats import decode, encode, load
from tests.support import BLUE, DATA, RED, YELLOW, question, quiz_of, seat_of

THREE = (Seat(RED), Seat(BLUE), Seat(YELLOW))
PLANETS = ("Jupiter", "Saturn", "Uranus", "Neptune")


def chips(session):
    return [seat.chips for seat in session.view(TABLE).seats]


def sweep(session, *bids):
    bid(session, *bids)
    answer(session, *(forms[0] for forms in quiz_in(session).card.deal.question.answers))


@pytest.fixture
def called_out():
    session = session_of(quiz_of(*THREE, mode=Mode.CALL_OUT))
    bid(session, 2, 1, 1)
    for seat in (RED, YELLOW, BLUE):
        view = session.view(TABLE)
        assert (view.acting, view.scored, view.answers_left, "Jupiter" in repr(view)) == (
            (seat,),
            (),
            None,
            False,
        )
        answer(session)
    return session


def test_call_out_is_marked_afterwards_and_tries_after_the_fourth_answer_do_not_count(called_out):
    assert refused(called_out, Do.MOVE_ON) is FlowRefusal.NOT_MARKED
    for seat, answers in ((RED, (0, 1)), (YELLOW, (1, 2, 3)), (BLUE, (3,))):
        do(called_out, *(Rule(seat, each, right=True) for each in answers))
    assert chips(called_out) == [0, 0, 0]
    do(called_out, Do.SCORE)
    assert (chips(called_out), called_out.game.moves[3:]) == (
        [2, 0, 2],
        ["red finds 1 2", "yellow finds 2 3 4"],
    )


def test_a_called_out_card_that_was_never_marked_costs_nothing(called_out):
    do(called_out, Do.END)
    assert called_out.game.moves == ["end"]


def test_a_quizmaster_reads_every_card_and_everyone_plays():
    session = session_of(quiz_of(Seat(RED, level=Level.EASY), seat_of(BLUE, "Bo"), mode=Mode.QUIZMASTER))
    for _ in range(2):
        bid(session, 1)
        assert (session.view(TABLE).step, session.view(READER).reader_card) == (Step.COVERED, None)
        assert len(session.game.card.bids) == 2
        while session.view(TABLE).attempt:
            answer(session)
        do(session, Do.MOVE_ON)


def test_a_named_team_does_not_sit_out_and_is_credited_by_name():
    teams = (seat_of(RED, team="Smarty Pants"), seat_of(BLUE, *tuple("ABCDEFGH"), team="Class 4"))
    session = session_of(quiz_of(*teams, mode=Mode.SPOKEN))
    assert session.view(TABLE).acting == (RED, BLUE)
    bid(session, 1, 1)
    do(session, Do.END)
    assert {each.person.name for each in session.household.records()} == {"Smarty Pants", *"ABCDEFGH"}


def test_the_last_card_can_be_reopened_until_the_next_flip_and_the_next_card_waits():
    session = session_of(quiz_of(*THREE))
    sweep(session, 4, 1, 1)
    do(session, Do.MOVE_ON, PlaceBid(BLUE, Bid.TWO))
    following = session.game.card.deal
    do(session, Do.REOPEN, Rule(RED, 0, right=False))
    session = session_of(decode(encode(session.game)))
    do(session, Do.MOVE_ON)
    assert (chips(session), session.game.card) == ([0, 0, 0], Card(following))
    bid(session, 1, 1, 1)
    assert refused(session, Do.REOPEN) is FlowRefusal.CANNOT_REOPEN


def test_the_card_that_won_the_game_can_be_reopened():
    session = session_of(quiz_of(pot=4))
    sweep(session, 4, 1)
    do(session, Do.MOVE_ON, Do.REOPEN, Rule(RED, 0, right=False), Do.MOVE_ON)
    assert session.view(TABLE).step is Step.BIDDING


def test_showdown_says_who_is_in_reach_and_a_card_with_tower_moves_stays_closed():
    session = session_of(ShowdownGame.new(quiz_of()))
    assert session.view(TABLE).board.within_reach == ()
    sweep(session, 2, 1)
    do(session, PlayMove(parse_move("A1")), PlayMove(parse_move("B1")), Do.MOVE_ON)
    assert session.view(TABLE).board.within_reach == ((RED, 2),)
    assert refused(session, Do.REOPEN) is ShowdownRefusal.MOVES_MADE


def test_a_game_of_so_many_cards_ends_on_the_score():
    session = session_of()
    do(session, StartQuiz(Setup(pot=1000, cards=2)))
    for to_come in (1, 0):
        assert session.view(TABLE).cards_to_come == to_come
        sweep(session, 3, 1)
        do(session, Do.MOVE_ON)
    assert (session.view(TABLE).acting, session.game.moves[-1]) == ((RED,), "end")


def test_one_pass_through_an_own_deck_keeps_its_order_whatever_was_played_before():
    session, deck = session_of(), new_deck("Ours", tuple(map(question, range(5))))
    session.household.decks.store(deck)
    session.household.dealer.deal(Selection((deck.id,)))
    do(session, StartQuiz(Setup(pot=1000, selection=Selection((deck.id,)), one_pass=True)))
    while session.game.card:
        sweep(session, 1, 1)
        do(session, Do.THROW_OUT if session.game.card.deal.question.id == "q2" else Do.MOVE_ON)
    assert [card.deal.question.id for card in session.game.past] == ["q0", "q1", "q3", "q4"]


@pytest.mark.parametrize("shown", [True, False])
def test_difficulty_is_shown_only_if_asked_for(shown):
    card = Card(Deal(replace(question(), difficulty=Difficulty.HARD), False, 0))
    view = session_of(Quiz(Setup(shows_difficulty=shown), card=card)).view(TABLE)
    assert view.difficulty is (Difficulty.HARD if shown else None)


def test_better_computers_guess_less_and_expert_usually_passes():
    def share_with_a_wrong_guess(level):
        setup, cards = Setup((Seat(RED, level=level), Seat(BLUE))), built_in_deck().questions[::4]
        tries = [computer_try(Quiz(setup), Card(Deal(each, False, 0)), RED) for each in cards]
        short = [each for each in tries if len(each.found) < 4]
        return sum(len(each.said) > len(each.found) for each in short) / len(short)

    shares = [share_with_a_wrong_guess(level) for level in Level]
    assert shares == sorted(shares, reverse=True)
    assert shares[-1] < 0.12


@pytest.mark.parametrize("length", [{"pot": 24}, {"pot": 1000, "cards": 6}])
def test_expert_plays_its_star(clock, length):
    for seed in range(8):
        session = session_of(clock=clock)
        session.household.notes.shuffle_seed(str(seed))
        do(session, StartQuiz(Setup((Seat(RED, level=Level.EXPERT), Seat(BLUE, level=Level.HARD)), **length)))
        let_computers_play(session, clock)
        assert (session.view(TABLE).step, session.view(TABLE).seat(RED).has_star) == (Step.OVER, False)


def test_a_save_with_the_optional_keys_opens_whole():
    quiz = load(DATA / "format-1" / "four-real-call-out.roundfour")
    setup = quiz.setup
    assert (setup.mode, setup.cards, setup.shows_difficulty) == (Mode.CALL_OUT, 5, True)
    assert (setup.teams[0].name, len(setup.teams[0].members)) == ("Smarty Pants", 8)
    assert (quiz.card.marked, quiz.put_back is not None, quiz.state.chips[RED]) == (True, True, 2)
