import pytest

from roundfour_gui.play.games import replay
from roundfour_gui.rules.board import STAND_LINES
from roundfour_gui.rules.outcome import Ending
from roundfour_gui.rules.problems import BadRecord, IllegalMove, MalformedMove
from tests.support import BLUE, RED, YELLOW, stack_match


def test_the_positions_by_move_number_are_those_of_the_rules():
    layer, counts = {stack_match().state}, []
    for _ in range(9):
        counts.append(len(layer))
        layer = {state.play(move).state for state in layer for move in state.legal_moves()}
    assert counts == [1, 4, 16, 52, 160, 440, 1204, 3076, 7628]


@pytest.mark.parametrize(
    ("moves", "winner"),
    [("AABBCCD", RED), ("ABABABA", RED), ("BACBDCDCDD", BLUE), ("CDBCABABAA", BLUE)],
    ids=["level", "upright", "rising", "falling"],
)
def test_four_in_a_row_win(moves, winner):
    assert stack_match(moves[:-1]).state.outcome is None
    assert stack_match(moves).state.outcome.winners == (winner,)


def test_there_are_24_lines():
    assert len(set(STAND_LINES)) == 6 + 4 * 3 + 2 * 3


def test_a_full_stand_is_a_draw_and_empties_every_tray():
    state = stack_match("BAABCBABCBBCCDCACDDADDDA", (YELLOW, BLUE, RED)).state
    assert (state.outcome.ending, [state.tray(seat) for seat in state.players]) == (
        Ending.BOARD_FULL,
        [0] * 3,
    )


def test_refusals_name_their_cause():
    with pytest.raises(IllegalMove, match="column A is full"):
        stack_match("AAAAAA").state.after("A")
    with pytest.raises(MalformedMove, match="not a Stack move"):
        stack_match().state.after("B7")
    with pytest.raises(BadRecord, match="this game has none"):
        replay({"game": "stack", "players": ["red", "blue"], "options": {"pot": 1}, "moves": []})


def test_players_may_agree_a_draw():
    assert stack_match("AB").state.after("end").outcome.ending is Ending.AGREED
