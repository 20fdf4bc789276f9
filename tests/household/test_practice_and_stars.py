from datetime import date, datetime, timedelta
from itertools import pairwise

import pytest

from roundfour_gui.challenge.dealing import pool
from roundfour_gui.challenge.practice import GRADES, SolvedPuzzle, next_unsolved, of_grade
from roundfour_gui.challenge.prizes import FINISHES, MOST_STARS_A_DAY, Shelf, Trophy
from roundfour_gui.challenge.puzzles import Goal, puzzles
from roundfour_gui.challenge.run import STATIONS, Attempt, Run
from roundfour_gui.challenge.status import Status
from roundfour_gui.household.household import Household
from roundfour_gui.play.actions import PlayMove
from roundfour_gui.play.challenge.actions import ChoosePuzzle, PuzzleAction, StartRun
from roundfour_gui.play.challenge.practice import PuzzleSession
from roundfour_gui.play.games import Game
from roundfour_gui.scene.palette import Finish
from tests.cards import TABLE, do
from tests.homes import launched
from tests.support import wrong_move

TODAY = date(2026, 3, 10)


def daily(days_ago, solved=5, wrong=3):
    day = (TODAY - timedelta(days_ago)).isoformat()
    return Trophy(f"daily {day}", "", day, True, solved, wrong)


def practising(home, puzzle=None):
    """After a new launch."""
    session = PuzzleSession(launched(home).household)
    if puzzle:
        do(session, ChoosePuzzle(puzzle))
    return session


def task_of(session):
    return session.view(TABLE).task


def play_right(session):
    do(session, PlayMove(task_of(session).solution()[0]))


def solve(session):
    while task_of(session).status is Status.OPEN:
        play_right(session)


def is_gold(home, puzzle):
    return practising(home).view(TABLE).solved[puzzle.id].unaided


def longer_puzzle():
    return next(each for each in of_grade(3) if each.goal is Goal.WIN)


def test_a_retry_takes_back_only_the_wrong_move_and_a_clean_solve_upgrades_the_mark(home):
    play_right(practice := practising(home, puzzle := longer_puzzle()))
    half_way = task_of(practice)
    for _ in range(4):
        do(practice, PlayMove(wrong_move(half_way)), PuzzleAction.RETRY)
        assert task_of(practice) == half_way
    play_right(practice)
    assert not is_gold(home, puzzle)
    solve(practising(home, puzzle))
    assert is_gold(home, puzzle)


def test_a_hint_nudges_before_it_tells(home):
    practice = practising(home, of_grade(1)[0])
    right = task_of(practice).solution()[0]
    do(practice, PuzzleAction.HINT)
    assert (practice.view(TABLE).nudge, task_of(practice).revealed) == (right, None)
    do(practice, PlayMove(wrong_move(task_of(practice))), PuzzleAction.HINT)
    do(practice, PlayMove(task_of(practice).revealed))
    view = practice.view(TABLE)
    assert (view.task.status, view.nudge, view.unaided) == (Status.SOLVED, None, False)


@pytest.mark.parametrize("aid", ["a hint", "a wrong move"])
def test_reopening_a_puzzle_does_not_make_it_gold(home, aid):
    practice = practising(home, puzzle := of_grade(1)[0])
    do(practice, PuzzleAction.HINT if aid == "a hint" else PlayMove(wrong_move(task_of(practice))))
    do(practice, ChoosePuzzle(None), ChoosePuzzle(puzzle))
    solve(practising(home, puzzle))
    assert not is_gold(home, puzzle)


def test_a_half_played_puzzle_resumes_after_a_restart_and_after_another_puzzle(home):
    play_right(practice := practising(home, puzzle := longer_puzzle()))
    half_way = task_of(practice)
    assert (task_of(practising(home)), len(half_way.moves)) == (half_way, 2)
    practising(home, of_grade(1)[0])
    practice = practising(home, puzzle)
    assert task_of(practice) == half_way
    solve(practice)
    assert is_gold(home, puzzle)


def test_the_next_puzzle_leads_through_them_all():
    solved = {}
    while puzzle := next_unsolved(solved, 3, after=7):
        solved[puzzle.id] = SolvedPuzzle("2026-03-10", True)
    assert (next(iter(solved)), len(solved)) == (of_grade(3)[7].id, len(puzzles()))
    assert sum(len(of_grade(grade)) for grade in GRADES) == len(puzzles())


def test_a_fresh_run_avoids_the_puzzles_solved_on_their_own(home):
    opened, (left, *others) = launched(home), pool(STATIONS[0])
    with opened.household.database.transaction():
        for each in others:
            opened.household.prizes.solve_puzzle(each.id, SolvedPuzzle("2026-03-10", True))
    do(session := opened.session(Game.CHALLENGE), StartRun("", TODAY))
    assert session.game.task.id == left.id


def test_no_evening_brings_two_finishes_however_much_is_played():
    assert list(FINISHES) == list(Finish)[1:]
    assert all(b - a >= MOST_STARS_A_DAY for a, b in pairwise(FINISHES.values()))
    shelf, unlocked = Shelf(), []
    for ago in range(7):
        shelf = Shelf((*shelf.results, daily(ago, 12, 0)), finished={**shelf.finished, daily(ago).day: 4})
        unlocked.append(len(shelf.finishes))
    assert unlocked == [1, 2, 3, 3, 4, 4, 5]


def test_each_game_earns_a_star_a_day_and_every_third_new_puzzle_one():
    household, stars = Household(), []

    def finish(game_id, day):
        household.results.begin(game_id)
        household.results.record(game_id, "tower", int(datetime(2026, 3, day, 12).timestamp()), [])
        return household.prizes.shelf()

    finish("first", 10)
    shelf = finish("second", 10)
    assert (shelf.stars, shelf.next_finish) == (1, "wood")
    assert finish("second", 11).stars == 1
    shelf = finish("third", 11)
    assert (shelf.stars, shelf.to_unveil, shelf.next_finish) == (2, ["wood"], "marble")
    for day, puzzle in enumerate("abbc", 1):
        household.prizes.solve_puzzle(puzzle, SolvedPuzzle(f"2026-04-0{day}", True))
        stars.append(household.prizes.shelf().stars)
    assert stars == [2, 2, 2, 3]


@pytest.mark.parametrize(
    ("days_ago", "streak"), [((), 0), ((0,), 1), ((1, 2), 2), ((0, 1, 2, 4), 3), ((2, 3), 0)]
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, streak):
    assert Shelf(tuple(map(daily, days_ago))).streak(TODAY) == streak


def test_a_streak_needs_something_solved_and_counts_the_run_on_the_table():
    assert Shelf((daily(0), daily(1, solved=0), daily(2))).streak(TODAY) == 1
    unfinished = Run("", "daily 2026-03-09", "2026-03-09", True, (Attempt("a", True),))
    assert Shelf((daily(2),)).streak(TODAY, unfinished) == 2
