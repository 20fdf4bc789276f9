import json
import shutil
from datetime import date, timedelta
from itertools import pairwise

import pytest
from roundfour_gui.play.storage.trophy_file import TrophyFile

from roundfour_gui.challenge.dealing import pool
from roundfour_gui.challenge.practice import GRADES, SolvedPuzzle, next_unsolved, of_grade
from roundfour_gui.challenge.prizes import FINISHES, MOST_STARS_A_DAY, Shelf, Trophy
from roundfour_gui.challenge.puzzles import Goal, puzzles
from roundfour_gui.challenge.run import STATIONS, Attempt, Run
from roundfour_gui.challenge.status import Status
from roundfour_gui.scene.palette import Finish
from tests.household import Household
from tests.support import DATA, wrong_move

TODAY = date(2026, 3, 10)


def daily(days_ago, solved=5, wrong=3):
    day = (TODAY - timedelta(days_ago)).isoformat()
    return Trophy(f"daily {day}", "", day, True, solved, wrong)


def test_a_retry_takes_back_only_the_wrong_move_and_a_clean_solve_upgrades_the_mark(home):
    practice = Household(home).practice
    puzzle = next(each for each in of_grade(3) if each.goal is Goal.WIN)
    practice.open(puzzle)
    practice.play(practice.task.solution()[0])
    half_way = practice.task
    for _ in range(4):
        practice.play(wrong_move(practice.task))
        practice.retry()
        assert practice.task == half_way
    practice.play(practice.task.solution()[0])
    assert not Household(home).practice.solved[puzzle.id].unaided
    practice.open(puzzle)
    while practice.task.status is Status.OPEN:
        practice.play(practice.task.solution()[0])
    assert Household(home).practice.solved[puzzle.id].unaided


def test_a_hint_nudges_before_it_tells(home):
    practice = Household(home).practice
    practice.open(of_grade(1)[0])
    right = practice.task.solution()[0]
    practice.hint()
    assert (practice.nudge, practice.task.revealed) == (right, None)
    practice.play(wrong_move(practice.task))
    practice.hint()
    practice.play(practice.task.revealed)
    assert (practice.task.status, practice.nudge, practice.unaided) == (Status.SOLVED, None, False)


def test_the_next_puzzle_leads_through_them_all():
    solved = {}
    while puzzle := next_unsolved(solved, 3, after=7):
        solved[puzzle.id] = SolvedPuzzle("2026-03-10", True)
    assert (next(iter(solved)), len(solved)) == (of_grade(3)[7].id, len(puzzles()))
    assert sum(len(of_grade(grade)) for grade in GRADES) == len(puzzles())


def test_a_fresh_run_avoids_the_puzzles_solved_on_their_own(home):
    household = Household(home)
    left, *others = pool(STATIONS[0])
    household.trophies.keep(Shelf(puzzles={each.id: SolvedPuzzle("2026-03-10", True) for each in others}))
    household.challenge.start("", TODAY, daily=False)
    assert household.challenge.task.id == left.id


def test_no_evening_brings_two_finishes_however_much_is_played():
    assert list(FINISHES) == list(Finish)[1:]
    assert all(b - a >= MOST_STARS_A_DAY for a, b in pairwise(FINISHES.values()))
    shelf, unlocked = Shelf(), []
    for ago in range(7):
        shelf = Shelf((*shelf.results, daily(ago, 12, 0)), finished=shelf.finished)
        for game in ("tower", "stack", "four-real", "showdown"):
            shelf = shelf.with_game(game, TODAY - timedelta(ago))
        unlocked.append(len(shelf.finishes))
    assert unlocked == [1, 2, 3, 3, 4, 4, 5]


def test_each_game_earns_a_star_a_day_and_every_third_new_puzzle_one():
    shelf = Shelf().with_game("tower", TODAY).with_game("tower", TODAY)
    assert (shelf.stars, shelf.next_finish) == (1, "wood")
    shelf = shelf.with_game("tower", TODAY + timedelta(1))
    assert (shelf.stars, shelf.to_unveil, shelf.next_finish) == (2, ["wood"], "marble")
    stars = []
    for day, puzzle in enumerate("abbc", 1):
        shelf = shelf.with_puzzle(puzzle, SolvedPuzzle(f"2026-04-0{day}", True))
        stars.append(shelf.stars)
    assert stars == [2, 2, 2, 3]


@pytest.mark.parametrize(
    ("result", "finishes"),
    [
        ({"solved": 3}, ""),
        ({"solved": 8, "daily": True}, "wood marble neon"),
        ({"solved": 12, "wrong": 2}, "wood marble glass"),
        ({"solved": 12}, "wood marble glass gold"),
        ({"solved": 12, "junior": True}, "wood marble"),
    ],
)
def test_what_cups_unlocked_before_there_were_stars_stays_unlocked(home, result, finishes):
    home.mkdir()
    old = {"run": "a", "team": "", "day": "2026-03-01", "daily": False, "wrong": 0} | result
    (home / "trophies.json").write_text(json.dumps({"format": 1, "results": [old], "seen": []}))
    for _launch in range(2):
        trophies = TrophyFile(home)
        assert (trophies.shelf.finishes, trophies.shelf.to_unveil) == (set(finishes.split()), [])
        trophies.keep(trophies.shelf.with_game("tower", TODAY))


def test_a_shelf_that_comes_back_joins_its_puzzles_stars_and_finishes(home):
    since = Shelf().with_puzzle("tower-170b713e", SolvedPuzzle("2026-03-10", True)).with_game("tower", TODAY)
    TrophyFile(home).keep(since)
    shutil.copy(DATA / "format-1" / "trophies-with-stars.json", home / "trophies-unreadable-1.json")
    shelf = TrophyFile(home).shelf
    assert (len(shelf.puzzles), shelf.puzzles["tower-170b713e"]) == (3, SolvedPuzzle("2026-03-02", True))
    assert (shelf.stars, shelf.finishes) == (6, {"wood", "neon"})
    assert TrophyFile(home).shelf.results[0].attempts == (True, True, False, True, True)


@pytest.mark.parametrize(
    ("days_ago", "streak"), [((), 0), ((0,), 1), ((1, 2), 2), ((0, 1, 2, 4), 3), ((2, 3), 0)]
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, streak):
    assert Shelf(tuple(map(daily, days_ago))).streak(TODAY) == streak


def test_a_streak_needs_something_solved_and_counts_the_run_on_the_table():
    assert Shelf((daily(0), daily(1, solved=0), daily(2))).streak(TODAY) == 1
    unfinished = Run("", "daily 2026-03-09", "2026-03-09", True, (Attempt("a", True),))
    assert Shelf((daily(2),)).streak(TODAY, unfinished) == 2
