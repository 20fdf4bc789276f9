"""Run as a program, since the limit on the size of files holds for a whole process."""

import json
import resource
import signal
import sys
from contextlib import contextmanager
from pathlib import Path

from roundfour_gui.household.decks import new_deck
from roundfour_gui.play.four_real.actions import Do
from roundfour_gui.play.games import Game
from roundfour_gui.play.match.actions import MatchAction
from tests.cards import do
from tests.homes import NEARLY_WON, art_quiz, begin, counts, everything, launched, win
from tests.support import question

DECK = new_deck("Large", tuple(map(question, range(300))))


@contextmanager
def no_file_larger_than(size):
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


def retry(home):
    """Returns whether anything is still unsaved."""
    stores = [*(session.autosave for session in home.sessions.values()), home.household.database]
    for store in stores:
        store.retry()
    return any(store.problem for store in stores)


def play_on(folder, size):
    win(home := launched(folder))
    session = begin(home, NEARLY_WON)
    with no_file_larger_than(size):
        home.household.decks.store(DECK)
        do(session, MatchAction.REDO)
        win(home, "Bo", "Cy")
        do(begin(home, art_quiz(3)), Do.END)
        was_unsaved = retry(home)
    is_unsaved, again = retry(home), launched(folder)
    same = everything(again) == everything(home)
    return [was_unsaved, is_unsaved, same, counts(again), again.household.summary()["decks"]]


def migrate(folder, size):
    with no_file_larger_than(size):
        home = launched(folder)
        do(home.session(Game.FOUR_REAL), Do.END)
        was_unsaved = retry(home)
    return [was_unsaved, retry(home)]


def die_in_a_commit(folder, size):
    """The system ends the program at its first write beyond the size."""
    win(home := launched(folder))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    with no_file_larger_than(home.household.database.path.stat().st_size + size):
        home.household.decks.store(DECK)


if __name__ == "__main__":
    job, folder, *sizes = sys.argv[1:]
    print(json.dumps([globals()[job](Path(folder, size), int(size)) for size in sizes]))
