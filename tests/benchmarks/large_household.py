"""Launch and play with 10,000 finished games and 100,000 own questions, beside a household with none.

The empty household has 20 own questions, so that both deal from an own deck. Linux only.
"""

import itertools
import os
import statistics
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QTimer

from roundfour_gui.household.decks import new_deck
from roundfour_gui.household.people import Person
from roundfour_gui.household.results import Placing
from roundfour_gui.migration.opening import open_home
from roundfour_gui.play.actions import PlayMove, Role
from roundfour_gui.play.four_real.actions import StartQuiz
from roundfour_gui.play.four_real.quiz import Setup
from roundfour_gui.play.games import Game
from roundfour_gui.rules.board_moves import parse_move
from roundfour_gui.trivia.dealing import Selection
from roundfour_gui.ui.shell.startup.application import open_window, start_qt
from tests.benchmarks import launch
from tests.benchmarks.importing import questions
from tests.benchmarks.measuring import pause, report
from tests.cards import answer, bid, do
from tests.support import BLUE, RED, RED_WINS, match_after, seat_of

SIZES = {"empty": (0, 20), "large": (10_000, 100_000)}
"""Finished games, and own questions."""
LAUNCHES, PLAYS = 7, 3
NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")
SECONDS_BETWEEN_GAMES = 6 * 3600


def fill(folder, games, own_questions):
    home = open_home(folder)
    household, pairs = home.household, itertools.cycle(itertools.permutations(map(Person, NAMES), 2))
    with household.database.transaction():
        for number, game, (winner, loser) in zip(range(games), itertools.cycle(Game), pairs):
            ended = int(time.time()) - (games - number) * SECONDS_BETWEEN_GAMES
            placings = [Placing(winner, RED, won=True), Placing(loser, BLUE, won=False)]
            household.results.begin(f"game {number}")
            household.results.record(f"game {number}", game.value, ended, placings)
    deck = new_deck("Own", tuple(replace(each, id=each.text) for each in questions(own_questions)))
    household.decks.store(deck)
    home.close()


def longest_stop(work):
    """Of the window's thread, in milliseconds, in the work and in whatever it leaves for later."""
    stamps, timer = [time.perf_counter()], QTimer(interval=1)
    timer.timeout.connect(lambda: stamps.append(time.perf_counter()))
    timer.start()
    work()
    pause(0.5)
    timer.stop()
    return 1000 * max(later - earlier for earlier, later in itertools.pairwise(stamps))


def play(folder):
    """In a process of its own, so that neither household warms the other's caches."""
    start_qt()
    window, stops = open_window(folder), {}
    window.speaker.volume = 0
    window.looks.set_motion(0)
    pause(1)
    # Frames are the same in both, and would hide any shorter stop.
    window.setUpdatesEnabled(False)

    tower = window.tower.session
    tower.begin(replace(match_after(), seats=(seat_of(RED, NAMES[0]), seat_of(BLUE, NAMES[1]))))
    moves = [PlayMove(parse_move(move)) for move in RED_WINS.split()]
    *earlier, last = (longest_stop(lambda move=move: do(tower, move, by=Role.TABLE)) for move in moves)
    stops["a move"], stops["a game's last move"] = statistics.median(earlier), last

    window.split.go_to(Game.FOUR_REAL)
    quiz, (deck,) = window.four_real.session, window.home.household.decks.own()
    pause(1)
    start = StartQuiz(Setup(selection=Selection((deck.id,))))
    stops["dealing a card"] = longest_stop(lambda: do(quiz, start))
    bid(quiz, 2, 1)
    stops["the first verdict"] = longest_stop(lambda: answer(quiz, "jupitter", "flower pots"))
    window.split.go_to(Game.TOWER)
    window.close()
    return stops


def time_launch(folder):
    command, environment = (
        [sys.executable, "-m", "roundfour_gui"],
        os.environ | {"ROUNDFOUR_HOME": str(folder)},
    )
    milliseconds, _ = launch.measure(command, launch.Screen(), environment, weigh=False)
    return {"launch": milliseconds}


def time_play(folder):
    with ProcessPoolExecutor(max_tasks_per_child=1) as process:
        return process.submit(play, folder).result()


def compare(measure, folders, count):
    """By turns, so that a busy moment slows both."""
    rounds = [{name: measure(folder) for name, folder in folders.items()} for _ in range(count)]
    for what in rounds[0]["empty"]:
        empty, large = (statistics.median(each[name][what] for each in rounds) for name in SIZES)
        report(f"{what}, empty household", empty, "ms")
        report(f"{what}, large household", large, "ms", ("the empty one", empty), "1×")


def main():
    with tempfile.TemporaryDirectory() as parent:
        folders = {name: Path(parent, name) for name in SIZES}
        for name, folder in folders.items():
            folder.mkdir()
            fill(folder, *SIZES[name])
        compare(time_launch, folders, LAUNCHES)
        compare(time_play, folders, PLAYS)


if __name__ == "__main__":
    main()
