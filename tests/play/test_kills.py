"""A kill at any file step of any saving action leaves things as they were before it, or after it."""

import random
import shutil
from dataclasses import replace
from datetime import date
from itertools import count

import pytest

from roundfour_gui.challenge.practice import next_unsolved
from roundfour_gui.household.decks import new_deck
from roundfour_gui.play.four_real.actions import Do
from roundfour_gui.play.four_real.quiz import Setup
from roundfour_gui.trivia.dealing import Selection
from roundfour_gui.trivia.judging.remembered import Wording
from roundfour_gui.ui.kit.settings import Flag, Settings
from tests import random_play
from tests.cards import do
from tests.formats import FORMATS, load, save_as
from tests.household import NEARLY_WON, SEATS, WON, Household, art_quiz
from tests.killer import contents, remains_of_kills, restore
from tests.support import DATA, match_after, question

DECK = new_deck("Ours", (question(1), question(2)))
WORDINGS = [Wording("q1", "Saturn", typed) for typed in ("the ringed one", "Cronus")]


def games_and_records(home):
    """These belong together. A game on both the table and the shelf is there only once."""
    shelves = {game: home.shelved(game) for game in FORMATS}
    shelves = {game: each for game, each in shelves.items() if each != home.resumed[game]}
    return home.resumed, {game: each for game, each in shelves.items() if each}, home.counts()


def launched(folder):
    home = Household(folder)
    progress, settings, shelf = home.library.progress, Settings(folder), home.trophies.shelf
    return {
        "games and records": games_and_records(home),
        "progress": (progress.played, progress.thrown_out),
        "decks": home.library.own_decks,
        "wordings": home.library.wordings.accepted,
        "trophies": home.trophies.shelf.results,
        "earned": (shelf.puzzles, shelf.finished, shelf.finishes, shelf.unveiled),
        "settings": [settings.is_on(flag) for flag in Flag],
        "copy": load(copy) if (copy := folder / "copy.roundfour").exists() else None,
    }


def launched_and_played_on(folder):
    """A record that is out of step with its game may show it only at the next save."""
    state, home = launched(folder), Household(folder)
    for game, saved in home.resumed.items():
        if saved:
            home.savers[game].save(saved)
    return state | {"games and records": (state["games and records"], home.counts())}


@pytest.fixture
def survives_kills(home, tmp_path, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _descriptor: None)
    home.mkdir()
    numbers = count()

    def copy_of(state):
        return restore(state, tmp_path / str(next(numbers)))

    def check(action, *, again=False):
        """With `again`, the launch after each kill is killed at every step too."""
        states = remains_of_kills(home, action)
        before, after = (launched_and_played_on(copy_of(states[end])) for end in (0, -1))
        for state in list(states) * again:
            folder = copy_of(state)
            states += remains_of_kills(folder, lambda folder=folder: launched(folder))[1:]
        for state in states:
            now = launched_and_played_on(folder := copy_of(state))
            for part, value in now.items():
                assert value in (before[part], after[part]), f"{part}, with {sorted(map(str, state))}"
            litter = ("saving", "unreadable", "replacing")
            assert not [name for name in contents(folder) if any(word in name.name for word in litter)]
        return len(states)

    return check


def win(home):
    home.tower.open(NEARLY_WON)
    home.tower.redo()


def win_twice(home):
    win(home)
    home.tower.start(WON.rematch())
    win(home)


def win_and_remove_ann(home):
    win_twice(home)
    home.records.forget("Ann")


def shelve_a_win(home):
    win(home)
    home.tower.start(WON.rematch())


def shelve_a_win_and_play_on(home):
    shelve_a_win(home)
    home.tower.play(home.tower.state.legal_moves()[0])


def bring_back(home):
    home.tower.open(home.savers["tower"].take_previous())


def open_quiz(home):
    home.quiz.open(art_quiz(4))


def shelve_a_quiz(home):
    open_quiz(home)
    home.quiz.start(Setup())


def run_of_four(home):
    home.challenge.start("Us", date(2026, 1, 1), daily=True)
    while home.challenge.run.solved < 4:
        random_play.run_step(home.challenge, random.Random(0), skill=1)


def solve_a_puzzle(home):
    home.practice.open(next_unsolved(home.practice.solved, 1))
    home.practice.play(home.practice.task.solution()[0])


def earn_a_star(home, game="tower"):
    home.trophies.keep(home.trophies.shelf.with_game(game, date(2026, 1, 1)))


def nothing(_home):
    pass


ACTIONS = {
    "the first move": (nothing, lambda home: home.tower.play(home.tower.state.legal_moves()[0])),
    "a win": (lambda home: home.tower.open(NEARLY_WON), lambda home: home.tower.redo()),
    "a win undone": (win_twice, lambda home: home.tower.undo()),
    "a winner renamed": (win, lambda home: home.tower.reseat((replace(SEATS[0], name="Cy"), SEATS[1]))),
    "a rematch": (win_twice, lambda home: home.tower.start(WON.rematch())),
    "a game opened over a win": (win_twice, lambda home: home.tower.open(match_after("B1"))),
    "a win opened again": (shelve_a_win_and_play_on, lambda home: home.tower.open(WON)),
    "bringing back": (shelve_a_win, bring_back),
    "bringing back, in exchange": (shelve_a_win_and_play_on, bring_back),
    "removing a player": (win_twice, lambda home: home.records.forget("Ann")),
    "a rematch after a removal": (win_and_remove_ann, lambda home: home.tower.start(WON.rematch())),
    "a new quiz": (open_quiz, lambda home: home.quiz.start(Setup())),
    "a quiz opened again": (shelve_a_quiz, open_quiz),
    "a quiz ended": (open_quiz, lambda home: do(home.quiz, Do.END)),
    "a card overruled": (open_quiz, lambda home: home.savers["four-real"].save(art_quiz(2))),
    "a run given up": (run_of_four, lambda home: home.challenge.give_up()),
    "a new run": (run_of_four, lambda home: home.challenge.start("Us", date(2026, 1, 2), daily=True)),
    "a puzzle solved": (solve_a_puzzle, solve_a_puzzle),
    "a star that unlocks a finish": (earn_a_star, lambda home: earn_a_star(home, "stack")),
    "a finish unveiled": (
        earn_a_star,
        lambda home: home.trophies.keep(home.trophies.shelf.with_unveiled(["wood"])),
    ),
    "a deck added": (nothing, lambda home: home.library.store(DECK)),
    "a deck changed": (
        lambda home: home.library.store(DECK),
        lambda home: home.library.store(replace(DECK, name="Renamed")),
    ),
    "a deck removed": (
        lambda home: [home.library.store(replace(DECK, name=name)) for name in "AB"],
        lambda home: home.library.remove(DECK),
    ),
    "a card dealt": (
        lambda home: home.library.deal(Selection()),
        lambda home: home.library.deal(Selection()),
    ),
    "a question thrown out": (nothing, lambda home: home.library.throw_out(question())),
    "a wording accepted": (nothing, lambda home: home.library.wordings.change(remember=WORDINGS)),
    "a wording forgotten": (
        lambda home: home.library.wordings.change(remember=WORDINGS),
        lambda home: home.library.wordings.change(forget=WORDINGS[:1]),
    ),
    "a setting": (
        lambda home: Settings(home.folder).switch(Flag.MUTED, True),
        lambda home: Settings(home.folder).switch(Flag.FLAT_BOARD, True),
    ),
    "save as": (
        lambda home: save_as(home.folder / "copy.roundfour", NEARLY_WON),
        lambda home: save_as(home.folder / "copy.roundfour", WON),
    ),
}


@pytest.mark.parametrize("name", ACTIONS)
def test_each_action(name, home, survives_kills):
    prepare, act = ACTIONS[name]
    prepare(household := Household(home))
    assert survives_kills(lambda: act(household), again=True) > 2


@pytest.mark.parametrize("game", ["stack", "four-real", "showdown", "challenge"])
def test_each_step_of_play_on_the_last_releases_files(game, home, survives_kills):
    shutil.copytree(DATA / "format-1", home, dirs_exist_ok=True)
    household, dice = Household(home), random.Random(1)
    session, step = {
        "stack": (
            household.stack,
            lambda session, _dice: session.undo() if session.can_undo else session.redo(),
        ),
        "four-real": (household.quiz, random_play.quiz_step),
        "showdown": (household.showdown, random_play.quiz_step),
        "challenge": (household.challenge, lambda session, dice: random_play.run_step(session, dice, 1)),
    }[game]
    assert sum(survives_kills(lambda: step(session, dice)) for _ in range(8)) > 16


def test_bringing_back_what_was_set_aside(home, survives_kills):
    win_twice(Household(home))
    shutil.copytree(DATA / "format-1" / "decks", home / "decks")
    for name in ("records.json", "trophies.json", "progress.json", "decks/0123456789abcdef.json"):
        path = home / name
        for stem in (path.stem, f"{path.stem}-backup"):
            shutil.copy(DATA / "format-1" / name, path.with_stem(f"{stem}-unreadable-1"))
    assert survives_kills(lambda: launched(home)) > 8
