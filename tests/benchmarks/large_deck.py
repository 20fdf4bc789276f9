"""The longest that the window stops with an own deck of 100,000 questions. See docs/figures.md."""

import itertools
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from roundfour_gui.play.storage.library import Library

from roundfour_gui.household.decks import new_deck
from roundfour_gui.trivia.built_in import built_in_deck
from roundfour_gui.trivia.dealing import Selection
from roundfour_gui.ui.games.four_real.setup_dialog import QuizSetupDialog
from roundfour_gui.ui.shell.startup.application import open_window, start_qt
from tests.benchmarks.importing import questions
from tests.benchmarks.measuring import pause, report
from tests.cards import TABLE, answer, bid
from tests.support import showing


def stall(name, work, is_done):
    """By the clock, and by the processor time of the window's thread, for a busy machine."""
    loop, timer, stamps = QEventLoop(), QTimer(interval=5), []

    def tick():
        stamps.append((time.perf_counter(), time.thread_time()))
        if len(stamps) == 1:
            work()
        elif is_done():
            loop.quit()

    timer.timeout.connect(tick)
    timer.start()
    loop.exec()
    for kind, times in zip(("clock", "processor"), zip(*stamps, strict=True), strict=True):
        report(f"{name}, {kind}", 1000 * max(b - a for a, b in itertools.pairwise(times)), "ms")


def main():
    start_qt()
    with tempfile.TemporaryDirectory() as folder:
        deck = new_deck("Large", tuple(replace(each, id=each.text) for each in questions(100_000)))
        Library(Path(folder)).store(deck)
        selection = Selection((deck.id,))
        del deck
        built_in_deck.cache_clear()
        window = open_window(Path(folder))
        window.speaker.volume = 0
        room = window.four_real
        pause(1)
        stall("reading it", lambda: room.set_up(selection), lambda: showing(window, QuizSetupDialog))
        stall("dealing", showing(window, QuizSetupDialog).start.click, lambda: True)
        pause(3)
        bid(room.session, 2, 1)
        stall(
            "the first verdict",
            lambda: answer(room.session, "jupitter", "flower pots"),
            lambda: room.session.view(TABLE).said,
        )
        window.close()


if __name__ == "__main__":
    main()
