"""A kill at any file step or SQLite statement leaves things as they were before the action, or after it."""

import shutil
from dataclasses import replace
from datetime import timedelta
from itertools import count

import pytest

from roundfour_gui.challenge.practice import next_unsolved
from roundfour_gui.household import backup
from roundfour_gui.household.decks import new_deck
from roundfour_gui.migration.opening import RESTORING
from roundfour_gui.play.actions import Again, PlayMove
from roundfour_gui.play.challenge.actions import ChoosePuzzle, PuzzleAction, RunAction, StartRun
from roundfour_gui.play.challenge.practice import PuzzleSession
from roundfour_gui.play.four_real.actions import Do, Rule, StartQuiz
from roundfour_gui.play.four_real.quiz import Setup
from roundfour_gui.play.games import Game
from roundfour_gui.play.match.actions import MatchAction
from roundfour_gui.play.saves.save_format import Save
from roundfour_gui.trivia.dealing import Selection
from roundfour_gui.trivia.judging.remembered import Wording
from tests.cards import TABLE, do
from tests.formats import load, save_as
from tests.homes import (
    NEARLY_WON,
    NEW_YEAR,
    WON,
    art_quiz,
    begin,
    bring_back,
    card_step,
    daily_run,
    everything,
    launched,
    play,
    run_step,
    win,
)
from tests.killer import contents, remains_of_kills, restore, watch_sqlite
from tests.support import DATA, RED, match_after, question, stack_match

DECK = new_deck("Ours", (question(1), question(2)))
WORDINGS = [Wording("q1", "Saturn", typed) for typed in ("the ringed one", "Cronus")]
TOWER, GAMES = Game.TOWER, "games and records"


def launched_and_ended_again(folder):
    """A record that is out of step with its game may show it only when the game next ends."""
    home = launched(folder)
    state = everything(home)
    state["copy"] = load(copy) if (copy := folder / "copy.roundfour").exists() else None
    for session in home.sessions.values():
        for action in (MatchAction.UNDO, MatchAction.REDO, Do.END):
            session.act(TABLE, action)
    state[GAMES] += (home.household.summary()["people"],)
    database = home.household.database
    assert (home.unreadable, database.set_aside, database.problem) == ([], [], None)
    return state


@pytest.fixture
def survives_kills(home, tmp_path, monkeypatch, record_property):
    watch_sqlite(monkeypatch)
    home.mkdir()
    numbers = count()

    def copy_of(state):
        return restore(state, tmp_path / str(next(numbers)))

    def check(action, *, again=False, as_a_whole=False):
        """With `again`, the launch after each kill is killed at every step too."""
        states = remains_of_kills(home, action)
        before, after = (launched_and_ended_again(copy_of(states[end])) for end in (0, -1))
        for state in list(states) if again else []:
            folder = copy_of(state)
            later = remains_of_kills(folder, lambda folder=folder: everything(launched(folder)))
            states += [each for each in later if each not in states]
        for state in states:
            now = launched_and_ended_again(folder := copy_of(state))
            assert now in (before, after) or not as_a_whole
            # A game that was about to be forgotten may stay a little longer, but none goes early.
            put_by, side = now.pop("put by"), before if now[GAMES] == before[GAMES] else after
            assert all(game in put_by for game in side["put by"])
            assert all(game in before["put by"] + after["put by"] for game in put_by)
            for part, value in now.items():
                assert value in (before[part], after[part]), f"{part}, with {sorted(map(str, state))}"
            litter = ("saving", "unreadable", "replac", RESTORING)
            left = (name for name in contents(folder) if "before-" not in str(name))
            assert not [name for name in left if any(word in name.name for word in litter)]
        record_property("kills", len(states))
        return len(states)

    return check


def on(game, *actions):
    return lambda home: do(home.session(game), *actions)


def win_twice(home):
    win(home)
    win(home)


def ann(home):
    return home.household.people.named("Ann")


def win_and_remove_ann(home):
    win_twice(home)
    home.household.people.remove(ann(home))


def win_and_undo(home):
    do(win(home), MatchAction.UNDO)


def put_by_a_win(home):
    do(win(home), Again.PLAY)


def put_by_a_win_and_play_on(home):
    put_by_a_win(home)
    play(home.session(TOWER), "B1")


def fill_the_unfinished(home):
    for hole in range(1, 12):
        begin(home, match_after(f"B{hole}"))


def begin_quiz(home):
    begin(home, art_quiz(4))


def put_by_a_quiz(home):
    begin_quiz(home)
    do(home.session(Game.FOUR_REAL), StartQuiz(Setup()))


def reopen_the_last_card(home):
    begin_quiz(home)
    do(home.session(Game.FOUR_REAL), Do.END, Do.REOPEN)


def choose_a_puzzle(home):
    do(PuzzleSession(home.household), ChoosePuzzle(next_unsolved({}, 1)))


def solve_the_puzzle(home):
    session = PuzzleSession(home.household)
    do(session, PlayMove(session.view(TABLE).task.solution()[0]))


def store_deck(home):
    home.household.decks.store(DECK)


def remove_deck(home):
    store_deck(home)
    home.household.decks.remove(DECK.id)


def deal(home):
    home.household.dealer.deal(Selection())


def accept_wordings(home):
    home.household.wordings.change(remember=WORDINGS)


def ready_for_a_second_star(home):
    win(home)
    begin(home, stack_match("ABABABA").rewound(6))


def nothing(_home):
    pass


ACTIONS = {
    "the first move": (nothing, lambda home: play(home.session(TOWER), "B1")),
    "new people sit down": (nothing, lambda home: begin(home, NEARLY_WON)),
    "a win": (lambda home: begin(home, NEARLY_WON), on(TOWER, MatchAction.REDO)),
    "a win undone": (win_twice, on(TOWER, MatchAction.UNDO)),
    "another ending": (
        lambda home: (win_and_undo(home), play(home.session(TOWER), "A1 D8 A3")),
        lambda home: play(home.session(TOWER), "end"),
    ),
    "a winner renamed": (win, lambda home: home.rename(ann(home), "Cy")),
    "two people merged": (
        lambda home: (win(home, "Cy"), win(home)),
        lambda home: home.rename(ann(home), "Cy"),
    ),
    "a rematch": (win_twice, on(TOWER, Again.PLAY)),
    "a file opened over a win": (
        win_twice,
        lambda home: home.session(TOWER).open(Save(match_after("B1"), "theirs")),
    ),
    "bringing back": (put_by_a_win, bring_back),
    "bringing back, in exchange": (put_by_a_win_and_play_on, bring_back),
    "bringing back a win, for a win": (lambda home: (win(home, "Cy"), win(home)), bring_back),
    "bringing back the oldest of ten": (fill_the_unfinished, lambda home: bring_back(home, -1)),
    "removing a player": (win_twice, lambda home: home.household.people.remove(ann(home))),
    "a rematch after a removal": (win_and_remove_ann, on(TOWER, Again.PLAY)),
    "a new quiz": (begin_quiz, on(Game.FOUR_REAL, StartQuiz(Setup()))),
    "a quiz brought back": (put_by_a_quiz, bring_back),
    "a quiz ended": (begin_quiz, on(Game.FOUR_REAL, Do.END)),
    "a card overruled": (reopen_the_last_card, on(Game.FOUR_REAL, Rule(RED, 3, right=False))),
    "a run given up": (daily_run, on(Game.CHALLENGE, RunAction.GIVE_UP)),
    "a new run": (daily_run, on(Game.CHALLENGE, StartRun("Us", NEW_YEAR + timedelta(1), daily=True))),
    "a hint": (choose_a_puzzle, lambda home: do(PuzzleSession(home.household), PuzzleAction.HINT)),
    "a puzzle solved": (choose_a_puzzle, solve_the_puzzle),
    "a star that unlocks a finish": (ready_for_a_second_star, on(Game.STACK, MatchAction.REDO)),
    "a finish unveiled": (win, lambda home: home.household.prizes.unveil(["wood"])),
    "a deck added": (nothing, store_deck),
    "a deck changed": (
        store_deck,
        lambda home: home.household.decks.store(replace(DECK, name="New", questions=(question(3),))),
    ),
    "a deck removed": (store_deck, lambda home: home.household.decks.remove(DECK.id)),
    "quitting": (remove_deck, lambda home: home.close()),
    "a card dealt": (deal, deal),
    "a question thrown out": (nothing, lambda home: home.household.dealer.throw_out(["q0"])),
    "a wording accepted": (nothing, accept_wordings),
    "a wording forgotten": (
        accept_wordings,
        lambda home: home.household.wordings.change(forget=WORDINGS[:1]),
    ),
    "save as": (
        lambda home: save_as(home.folder / "copy.roundfour", NEARLY_WON),
        lambda home: save_as(home.folder / "copy.roundfour", WON),
    ),
}


@pytest.mark.parametrize("name", ACTIONS)
def test_each_action(name, home, survives_kills):
    prepare, act = ACTIONS[name]
    prepare(opened := launched(home))
    assert survives_kills(lambda: act(opened), again=True) > 2


def stack_step(session):
    do(session, MatchAction.UNDO if session.game.history else MatchAction.REDO)


@pytest.mark.parametrize(
    ("game", "step"),
    [
        (Game.STACK, stack_step),
        (Game.FOUR_REAL, card_step),
        (Game.SHOWDOWN, card_step),
        (Game.CHALLENGE, run_step),
    ],
)
def test_each_step_of_play_on_the_last_releases_files(game, step, home, survives_kills):
    shutil.copy(DATA / "format-1" / f"{game}.roundfour", home)
    session = launched(home).session(game)
    assert sum(survives_kills(lambda: step(session)) for _ in range(8)) > 16


def test_the_migration(home, survives_kills):
    """Of the later release, which has every kind of file that the earlier one has."""
    shutil.copytree(DATA / "folders" / "4e11db6", home, dirs_exist_ok=True)
    assert survives_kills(lambda: launched(home), as_a_whole=True) > 60


def test_the_migration_of_a_damaged_list_reads_its_backup_once(home, tmp_path, monkeypatch):
    watch_sqlite(monkeypatch)
    home.mkdir()
    (home / "records.json").write_text("{")
    shutil.copy(DATA / "format-1" / "records.json", home / "records-backup.json")
    shutil.copy(DATA / "format-1" / "records-with-rivals.json", home / "records-unreadable-1.json")
    for number, state in enumerate(remains_of_kills(home, lambda: launched(home))):
        people = launched(restore(state, tmp_path / str(number))).household.records()
        assert [each.played.total() for each in people] == [5, 1]


def test_the_first_launch(home, survives_kills):
    assert survives_kills(lambda: launched(home), again=True) > 2


def test_restoring(home, tmp_path, survives_kills):
    other, saved = launched(tmp_path / "other"), tmp_path / "backup"
    put_by_a_win_and_play_on(other)
    store_deck(other)
    (other.folder / "settings.ini").write_text("theirs")
    backup.back_up(other.household, saved)
    win(ours := launched(home), "Cy", "Di")
    put_by_a_quiz(ours)

    def restore_it():
        backup.prepare_restore(ours.household, saved, home / RESTORING)
        ours.close()
        launched(home)

    assert survives_kills(restore_it, as_a_whole=True) > 30
    assert everything(launched(home)) == everything(other)


def test_falling_back_on_the_spare(home, tmp_path, monkeypatch):
    watch_sqlite(monkeypatch)
    win(before := launched(home))
    expected = everything(before)
    before.close()
    (home / "household.sqlite").write_text("damaged" * 99)
    states = remains_of_kills(home, lambda: launched(home))
    assert len(states) > 3
    for number, state in enumerate(states):
        assert everything(launched(restore(state, tmp_path / str(number)))) == expected
