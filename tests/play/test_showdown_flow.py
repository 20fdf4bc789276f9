from dataclasses import replace

import pytest

from roundfour_gui.ai.budget import UNLIMITED
from roundfour_gui.ai.contestant import Contestant
from roundfour_gui.ai.levels import Level
from roundfour_gui.ai.runs import plan, stakes
from roundfour_gui.play.actions import ActionRefusal, PlayMove
from roundfour_gui.play.board import BoardRefusal, Cleared, Stepped, Unmoved
from roundfour_gui.play.four_real.actions import Do, Rule, StartQuiz
from roundfour_gui.play.four_real.quiz import Setup
from roundfour_gui.play.four_real.view import Step
from roundfour_gui.play.games import replay
from roundfour_gui.play.seats import Seat
from roundfour_gui.play.showdown.flow import AtTower, ShowdownRefusal
from roundfour_gui.play.showdown.game import ShowdownGame
from roundfour_gui.rules.board_moves import parse_move
from roundfour_gui.rules.four_real import FourReal
from roundfour_gui.rules.problems import BadRecord
from roundfour_gui.rules.showdown import OrderRefusal
from tests.cards import TABLE, answer, bid, do, let_computers_play, refused, session_of
from tests.formats import decode, encode, load
from tests.support import BLUE, DATA, RED, YELLOW, quiz_of, tower_after

THREE = (RED, BLUE, YELLOW)


@pytest.fixture
def session(clock):
    return session_of(ShowdownGame.new(quiz_of(*map(Seat, THREE))), clock=clock)


def play_card(session, bids, *tries):
    """Each try is how many of the card's answers are typed."""
    bid(session, *bids)
    for count in tries:
        answer(session, *(forms[0] for forms in session.game.quiz.card.deal.question.answers[:count]))


def move(session, moves):
    do(session, *(PlayMove(parse_move(each)) for each in moves.split()))


def test_verdicts_can_be_overruled_until_the_first_tower_move(session):
    play_card(session, (2, 1, 1), 2, 3, 0)
    assert session.view(TABLE).board.earned == (RED, RED, YELLOW)
    do(session, Rule(BLUE, 3, right=True))
    assert session.view(TABLE).board.earned == (RED, RED, YELLOW, BLUE)
    move(session, "A1")
    for too_late in (Rule(BLUE, 3, right=False), Do.THROW_OUT, AtTower.GO_BACK):
        assert refused(session, too_late) is ShowdownRefusal.MOVES_MADE
    assert refused(session, Do.MOVE_ON) is OrderRefusal.MOVES_OWED
    assert refused(session, PlayMove(parse_move("B1")), by=YELLOW) is ActionRefusal.NOT_YOURS


def test_the_tower_waits_for_the_card(session):
    assert refused(session, PlayMove(parse_move("A1"))) is OrderRefusal.NO_MOVE_EARNED


def test_a_line_pays_is_shown_until_the_lever_and_unused_moves_lapse(session):
    play_card(session, (4, 1, 1), 4)
    move(session, "A1 B1 C1")
    do(session, Do.MOVE_ON)
    play_card(session, (2, 1, 1), 2, 4)
    move(session, "D1")
    view = session.view(TABLE)
    assert (view.seat(RED).chips, view.step, view.board.state.outcome.winners) == (10, Step.LEVER, (RED,))
    assert decode(encode(session.game)) == session.game
    assert refused(session, Do.MOVE_ON) is ShowdownRefusal.DUMP_FIRST
    do(session, AtTower.PULL_LEVER, Do.MOVE_ON)
    view = session.view(TABLE)
    assert (view.board.state.is_empty, view.step, view.seat(RED).chips) == (True, Step.BIDDING, 10)


def test_a_resumed_game_is_at_the_same_step_between_the_answers_and_the_next_card(session):
    def resumed():
        view = session_of(decode(encode(session.game))).view(TABLE)
        return view.step, view.board.state.is_empty

    play_card(session, (4, 1, 1), 4)
    assert resumed() == (Step.REVEAL, True)
    do(session, AtTower.GO)
    assert resumed() == (Step.BOARD_MOVES, True)
    move(session, "A1 B1 C1")
    do(session, Do.MOVE_ON)
    play_card(session, (2, 1, 1), 2, 4)
    assert resumed() == (Step.REVEAL, False)
    move(session, "D1")
    assert resumed() == (Step.LEVER, False)
    do(session, AtTower.PULL_LEVER)
    assert resumed() == (Step.BOARD_DONE, True)


def test_a_slip_of_the_hand_can_be_taken_back(session):
    play_card(session, (2, 1, 1), 4)
    do(session, AtTower.GO)
    before = session.game
    move(session, "A1")
    do(session, session.view(TABLE).undo)
    assert (session.game, session.view(TABLE).step) == (before, Step.BOARD_MOVES)


def test_two_views_tell_the_board_what_to_animate(session):
    def change(action):
        old = session.view(TABLE).board
        do(session, action)
        change = session.view(TABLE).board.change_since(old)
        return type(change), getattr(change, "backwards", False)

    play_card(session, (4, 1, 1), 4)
    assert change(AtTower.GO) == (Unmoved, False)
    for notation in ("A+", "A1"):
        assert change(PlayMove(parse_move(notation))) == (Stepped, False)
        assert change(AtTower.TAKE_BACK) == (Stepped, True)
    move(session, "A1 B1 C1")
    assert change(Do.MOVE_ON) == (Unmoved, False)
    play_card(session, (2, 1, 1), 4)
    assert change(PlayMove(parse_move("D1"))) == (Stepped, False)
    assert change(AtTower.PULL_LEVER) == (Cleared, False)


def test_a_table_of_computers_goes_to_the_tower_by_itself_and_waits_there_for_its_moves(clock):
    session = session_of(kind="showdown", clock=clock)
    do(session, StartQuiz(Setup(tuple(Seat(seat, level=Level.EXPERT) for seat in THREE), pot=24)))
    let_computers_play(session, clock)
    while (view := session.view(TABLE)).step is not Step.OVER:
        assert refused(session, PlayMove(view.board.state.legal_moves()[0])) is BoardRefusal.COMPUTERS_TURN
        do(
            session,
            PlayMove(plan(view.board.state, view.board.owed, Level.HARD, 1, UNLIMITED)[0]),
            by=view.acting[0],
        )
        let_computers_play(session, clock)
    assert (view.pot, bool(session.game.tower_moves)) == (0, True)


def test_a_saved_showdown_opens_whole_and_one_that_disagrees_with_itself_is_refused():
    path = DATA / "format-1" / "showdown.roundfour"
    game = load(path)
    assert (game.table.earned, len(game.table.tower.sunk), game.quiz.state.chips[RED]) == (
        (RED, YELLOW, YELLOW),
        3,
        6,
    )
    for old, new in (
        (b'[["A1"', b'[["A3"'),
        (b'[["A1"', b'[["end"'),
        (b'[["A1"', b"[[7"),
        (b'[["A1"', b'[[], [], ["A1"'),
    ):
        with pytest.raises(BadRecord):
            decode(path.read_bytes().replace(old, new))


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        (["A1"], "nobody has a move"),
        (["red bids 1", "blue bids 2", "blue finds 1 2 3 4", "red bids 1"], "blue must move"),
    ],
)
def test_a_move_out_of_its_phase_names_the_cause(moves, cause):
    with pytest.raises(BadRecord, match=cause):
        replay({"game": "showdown", "players": ["red", "blue"], "moves": moves})


def after_run(tower, earned, level=Level.EXPERT):
    for each in plan(tower, earned, level, 1, UNLIMITED):
        tower = replace(tower, mover=earned[0]).play(each).state
    return tower


@pytest.mark.parametrize("level", Level)
def test_a_computer_finds_a_line_that_needs_all_its_moves_in_order(level):
    # Blue's chip on top at B9 must be turned away before Red can drop there.
    tower = tower_after("A9 B9 A1 A3 B9 A5 C9", THREE)
    assert after_run(tower, (RED,) * 3, level).outcome.winners == (RED,)


def test_a_computer_spoils_the_line_of_a_seat_that_moves_after_it():
    tower = after_run(tower_after("D3 A9 D5 D7 B9", THREE), (RED, RED, BLUE, BLUE))
    assert after_run(tower, (BLUE, BLUE)).outcome is None


def test_a_computer_bids_harder_when_a_line_is_in_reach_for_anyone():
    table = replace(FourReal.new((RED, BLUE)), chips={RED: 6, BLUE: 6})

    def total(moves):
        at_stake = stakes(tower_after(moves), RED)
        return sum(
            Contestant(RED, Level.HARD).bid(table, str(card), str(card), at_stake) for card in range(60)
        )

    assert total("") + 10 < min(total("A9 B2 B9"), total("B2 A9 C2 B9"))
