import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from roundfour_gui.play.games import replay
from roundfour_gui.rules.four_real import FourReal, FourRealOptions
from roundfour_gui.rules.four_real_moves import Bid, Bids, Finds, Scored, TieBreak, parse_move
from roundfour_gui.rules.game import Colour
from roundfour_gui.rules.problems import BadRecord
from roundfour_gui.rules.record import play_out
from tests.support import BLUE, RED, YELLOW


def after(moves, players=(RED, BLUE, YELLOW), **options):
    return play_out(FourReal.new(players, FourRealOptions(**options)), moves.split(", ") if moves else [])


RED_TAKES_TWO = "red bids 2, blue bids 1, yellow bids 1, red finds 1 2 3 4"


@pytest.mark.parametrize(
    ("moves", "last", "winner", "why"),
    [
        ("red bids 2, blue bids 3", "yellow bids 1", BLUE, TieBreak.NONE),
        ("red bids 3, blue bids 1", "yellow bids 3", YELLOW, TieBreak.LEFT_OF_READER),
        (f"{RED_TAKES_TWO}, red bids 3, blue bids 1", "yellow bids 3", YELLOW, TieBreak.FEWEST_CHIPS),
        (f"{RED_TAKES_TWO}, red bids 3, blue bids 3", "yellow bids 3", BLUE, TieBreak.LEFT_OF_READER),
    ],
)
def test_the_flip_says_why_it_was_won(moves, last, winner, why):
    (flipped,) = after(moves).play(parse_move(last)).events
    assert (flipped.bid_player, flipped.tie_break) == (winner, why)


def test_nobody_takes_more_than_the_pot_and_the_game_ends_at_once():
    state, events = after("red bids 3, blue bids 1, yellow bids 1", pot=2).play(parse_move("red finds 1 2 3"))
    assert events == (Scored(RED, Bid.THREE, right=3, due=3, moved=2),)
    assert (state.over, state.winners, state.to_move) == (True, (RED,), None)


def test_end_stops_on_the_current_score():
    assert after(f"{RED_TAKES_TWO}, end").summary()["winners"] == [RED]
    assert after("end").winners == (RED, BLUE, YELLOW)


@pytest.mark.parametrize(
    ("options", "moves", "cause"),
    [
        ({"reader_sits_out": ["red"]}, ["red bids 1"], "move 1: red is reading"),
        ({}, ["green bids 1"], "green is not in this game"),
        ({}, ["red finds"], "not every seat has bid"),
        ({}, ["red bids 5"], "not a bid"),
        ({}, ["red bids 2", "blue bids 1", "red finds 2 1"], "move 3: .* rising order"),
        ({}, ["red bids 2", "blue bids 1", "red finds 1 1"], "once each"),
        ({}, ["red bids 2", "blue bids 1", "red finds 5"], "from 1 to 4"),
        ({}, ["red bids 2", "blue bids 1", "blue bids 1"], "turned over"),
        ({}, ["B7"], "not a Four Real move"),
        ({}, ["end", "end"], "move 2: the game is over"),
        ({"pot": 0}, [], '"pot" must be'),
        ({"reader_sits_out": ["green"]}, [], '"reader_sits_out" must be'),
    ],
)
def test_a_bad_record_names_its_cause(options, moves, cause):
    with pytest.raises(BadRecord, match=cause):
        replay({"game": "four-real", "players": ["red", "blue"], "options": options, "moves": moves})


@given(st.permutations(list(Colour)), st.integers(2, 4), st.integers(0, 4), st.integers())
def test_there_are_always_46_chips_and_none_is_owed(colours, seats, sitting_out, seed):
    players, dice = tuple(colours[:seats]), random.Random(seed)
    state, stars_played = FourReal.new(players, FourRealOptions(reader_sits_out=players[:sitting_out])), []
    pot = 46
    while not state.over:
        bids = [Bids(seat, bid) for seat in players for bid in Bid]
        finds = [Finds(seat, frozenset(dice.sample(range(4), dice.randint(0, 4)))) for seat in players]
        move = dice.choice([move for move in (*bids, *finds) if not state.refusal(move)])
        assert parse_move(str(move)) == move
        stars_played += [move.seat] if getattr(move, "bid", None) is Bid.STAR else []
        state, events = state.play(move)
        pot -= sum(event.moved for event in events if isinstance(event, Scored))
        assert pot == state.pot == 46 - sum(state.chips.values())
        assert min(pot, *state.chips.values()) >= 0
    assert len(stars_played) == len(set(stars_played))
