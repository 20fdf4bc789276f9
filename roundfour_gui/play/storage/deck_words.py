"""The words of own decks, for the judge. Those of a large deck take seconds, so a worker finds them."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

from ...trivia.lexicon import Lexicon, vocabulary, warm_up
from ...trivia.question import Deck
from .background import in_the_background
from .deck_file import decode_deck

if TYPE_CHECKING:
    from ...ai.worker import Worker

MOST_AT_ONCE = 1000
"""Questions. So many take less time than starting a process."""
_LONGEST_JOB = 300
"""Seconds."""


@cache
def warming_up() -> Thread:
    """Begins to read the judge's own lists, while the players bid."""
    return in_the_background(warm_up, imports="rapidfuzz")


def words_in_files(paths: Sequence[Path], _budget: object) -> frozenset[str]:
    return vocabulary(each for path in paths for each in decode_deck(path.read_bytes()).questions)


class DeckWords:
    """The lexicon of some decks, from the moment that work on it begins."""

    def __init__(self, decks: Sequence[Deck], paths: Sequence[Path]) -> None:
        """`paths` are the decks' files, if they have any. Sending the decks themselves would be slow too."""
        self._decks = decks
        self._lexicon: Lexicon | None = None
        self._worker: Worker | None = None
        if paths and sum(len(deck.questions) for deck in decks) > MOST_AT_ONCE:
            # Not at launch: multiprocessing is slow to import.
            from ...ai import worker

            self._worker = worker.Worker()
            self._worker.submit(worker.Job(f"{__name__}.words_in_files", (paths,), _LONGEST_JOB))

    def is_ready(self) -> bool:
        """Never waits."""
        if self._worker and (reply := self._worker.poll()):
            self.stop()
            if isinstance(reply.value, frozenset):
                self._lexicon = Lexicon(reply.value)
        return not self._worker

    @property
    def lexicon(self) -> Lexicon:
        """Made here and now, if no worker has brought it."""
        self.is_ready()
        self.stop()
        if not self._lexicon:
            self._lexicon = Lexicon(vocabulary(each for deck in self._decks for each in deck.questions))
        return self._lexicon

    def stop(self) -> None:
        if self._worker:
            self._worker.close()
            self._worker = None
