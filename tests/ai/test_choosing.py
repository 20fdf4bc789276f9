import random

import numpy as np
import pytest

from roundfour_gui.ai.bitboards.packing import packed
from roundfour_gui.ai.budget import UNLIMITED, Budget
from roundfour_gui.ai.choosing import choose
from roundfour_gui.ai.levels import Level
from roundfour_gui.ai.proof import Prover
from roundfour_gui.ai.threats import threats, winning_moves
from roundfour_gui.play.games import replay
from roundfour_gui.rules.board_games import new_board
from roundfour_gui.rules.game import Colour
from roundfour_gui.rules.stack import StackOptions
from roundfour_gui.rules.tower import TowerOptions
from tests.ai.test_boards import OPTIONS
from tests.support import BLUE, RED, YELLOW, beginners_move, cases, random_states, stack_match, tower_after

TACTICS = cases("tactics.jsonl")


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    """Counted in moves weighed and not in seconds, so that a busy machine gives the same results."""
    from roundfour_gui.ai import choosing

    monkeypatch.setitem(choosing._STYLES, Level.EXPERT, choosing._Style(3, 20_000, 0.001))


@pytest.mark.parametrize("case", TACTICS, ids=lambda case: case["name"])
def test_the_prover_finds_exactly_the_right_moves_and_expert_plays_one(case):
    state = replay(case["record"])
    boards, position = packed(state)
    within, legal = int(case["name"][-1]), np.flatnonzero(boards.legal(position))
    if case["name"].startswith("win"):
        right = np.flatnonzero(Prover(boards).winning_moves(position, within))
    else:
        right = legal[~Prover(boards).losing_moves(position, legal, within)]
    assert {str(boards.moves[move]) for move in right} == set(case["best"])
    assert str(choose(state, Level.EXPERT, 1, UNLIMITED)) in case["best"]


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD, Level.EXPERT])
@pytest.mark.parametrize("opening", ["", "D9", "D9 B2", "D9 B2 C9"])
def test_the_computer_does_not_open_by_turning_an_empty_ring(level, opening):
    state = tower_after(opening)
    for seed in range(4):
        after = state.play(choose(state, level, seed, UNLIMITED)).state
        assert (after.top, after.sunk) != (state.top, state.sunk)


def test_expert_wins_soonest_and_resists_longest():
    dice, seen = random.Random(2), set()
    while seen != {"win 2", "win 3", "lose 2", "lose 3"}:
        state = tower_after()
        while not state.outcome:
            boards, position = packed(state)
            prover, legal = Prover(boards), np.flatnonzero(boards.legal(position))
            win = next((n for n in (1, 2, 3) if prover.winning_moves(position, n).any()), None)
            if win and win > 1:
                seen.add(f"win {win}")
                after = state.play(choose(state, Level.EXPERT, 1, UNLIMITED)).state
                boards, position = packed(after)
                legal = np.flatnonzero(boards.legal(position))
                assert prover.losing_moves(position, legal, win - 1).all()
                seen.add(f"lose {win}")
                if win == 3:
                    reply = boards.moves.index(choose(after, Level.EXPERT, 1, UNLIMITED))
                    assert not prover.losing_moves(position, np.array([reply]), 1)[0]
                break
            state = state.play(choose(state, Level.MEDIUM, dice.getrandbits(30), UNLIMITED)).state


@pytest.mark.parametrize("level", [Level.HARD, Level.EXPERT])
@pytest.mark.parametrize("seats", [3, 4])
@pytest.mark.parametrize(
    "options",
    [TowerOptions(), TowerOptions.read({"pockets": "staggered", "turning": "both"}), StackOptions()],
    ids=str,
)
def test_with_more_seats_no_avoidable_win_is_handed_over(options, seats, level):
    def safe(state, move):
        after = state.play(move).state
        if after.outcome:
            return state.mover in after.outcome.winners or not after.outcome.winners
        return not winning_moves(after, after.mover)

    dice, checked = random.Random(seats), 0
    while checked < 4:
        for state in random_states(new_board(tuple(Colour)[:seats], options), dice):
            if (
                checked < 4
                and threats(state)
                and len({safe(state, move) for move in state.legal_moves()}) == 2
            ):
                assert safe(state, choose(state, level, 1, UNLIMITED))
                checked += 1


@pytest.mark.parametrize("level", [Level.HARD, Level.EXPERT])
def test_a_double_threat_two_seats_away_is_met_while_there_is_time(level):
    # Yellow lacks one chip on line 1 and one on line 9. Blue alone could block only one of them.
    state = tower_after("B4 B6 A1 B8 B12 B1 C4 C6 C1 C12 C14 A9 D4 D6 B9 D12 D14 C9", (RED, BLUE, YELLOW))
    assert len(winning_moves(state, YELLOW)) == 2
    assert len(winning_moves(state.play(choose(state, level, 1, UNLIMITED)).state, YELLOW)) < 2


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_a_legal_move_comes_even_with_no_time_at_all(options, level):
    for seats in (2, 4):
        for state in list(random_states(new_board(tuple(Colour)[:seats], options), random.Random(1)))[-20::6]:
            assert choose(state, level, 1, Budget.of(0)) in state.legal_moves()


def test_thinking_ends_when_it_is_told_to_stop():
    asked = []
    choose(tower_after("A1 B3"), Level.EXPERT, 1, Budget(stopped=lambda: asked.append(1) or True))
    assert 0 < len(asked) < 10


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("start", [tower_after(), stack_match().state], ids=["tower", "stack"])
def test_openings_vary(start, level):
    assert len({choose(start, level, seed, UNLIMITED) for seed in range(8)}) > 1


def test_a_beginner_beats_easy_more_often_than_not_and_never_hard():
    def wins(level, games):
        dice, count = random.Random(1), 0
        for game in range(games):
            state, beginner = tower_after(), (RED, BLUE)[game % 2]
            while not state.outcome:
                move = (
                    beginners_move(state, dice)
                    if state.mover is beginner
                    else choose(state, level, dice.getrandbits(30), UNLIMITED)
                )
                state = state.play(move).state
            count += state.outcome.winners == (beginner,)
        return count

    assert wins(Level.EASY, 10) > 5
    assert wins(Level.HARD, 2) == 0
