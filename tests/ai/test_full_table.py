import random
from dataclasses import replace

import pytest

from roundfour_gui.ai import choosing
from roundfour_gui.ai.bitboards.packing import packed
from roundfour_gui.ai.budget import UNLIMITED
from roundfour_gui.ai.choosing import choose
from roundfour_gui.ai.levels import Level
from roundfour_gui.ai.threats import winning_moves
from roundfour_gui.rules.game import Colour, left_of
from tests.support import BLUE, RED, YELLOW, random_states, tower_after

FOUR = tuple(Colour)


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    monkeypatch.setitem(choosing._STYLES, Level.EXPERT, choosing._Style(2, 5000, 0.001))


def replies(state, level, seeds=4):
    return [state.play(choose(state, level, seed, UNLIMITED)).state for seed in range(seeds)]


@pytest.mark.parametrize("level", Level)
def test_a_partner_finishes_the_line_even_by_a_turn(level):
    state = tower_after("A9 D2 B9 D4 C9 D9", FOUR, partners=True)
    state = replace(state.after("D8").after("D9"), mover=YELLOW)
    assert list(map(str, winning_moves(state, YELLOW))) == ["D+"]
    assert {after.outcome.winners for after in replies(state, level)} == {(RED, YELLOW)}


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD, Level.EXPERT])
def test_a_line_of_both_rivals_colours_is_blocked(level):
    state = tower_after("D2 A9 D4 B9 D6 C9", FOUR, partners=True)
    assert not any(winning_moves(after, after.mover) for after in replies(state, level, 2))


@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM])
def test_a_beginner_never_breaks_up_its_sides_best_line_when_it_need_not(level):
    def best(tower, side):
        return max(chips for chips in range(5) if tower.lines_showing(side, chips))

    dice = random.Random(1)
    for _ in range(4):
        for state in random_states(tower_after("", FOUR, partners=True), dice):
            if not winning_moves(state, left_of(FOUR, state.mover)):
                side = state.side_of(state.mover)
                assert all(best(after, side) >= best(state, side) for after in replies(state, level, 2))


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD, Level.EXPERT])
def test_the_leader_ends_the_game_and_one_who_is_behind_does_not(level):
    last_turn = replace(tower_after("A1 A3 A5 B1 B7 B11", FOUR[:3], tiebreak="closest"), quiet_turns=31)
    assert {after.outcome.winners for after in replies(last_turn, level, 2)} == {(RED,)}
    assert not any(after.outcome for after in replies(replace(last_turn, mover=BLUE), level, 2))


def test_being_close_counts_for_more_as_the_end_nears():
    def lead(quiet_turns, tiebreak):
        state = replace(
            tower_after("A1 A3 A5 B1 B7 B11", FOUR[:3], tiebreak=tiebreak), quiet_turns=quiet_turns
        )
        boards, position = packed(state)
        red, blue, _ = boards.strengths(position)[:, 0]
        return red - blue

    assert (
        lead(0, "closest") == lead(0, "none") == lead(30, "none") < lead(20, "closest") < lead(30, "closest")
    )
