"""Large own decks, decoded ahead of need. One of 100,000 questions takes seconds."""

import gc
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from ...rules.problems import Problem
from ...trivia.question import Deck
from .background import in_the_background
from .deck_file import decode_deck
from .files import read_small_file
from .kept_file import LARGEST_KEPT_FILE

MOST_BYTES_AT_ONCE = 300_000
"""About 1,000 questions, which nobody waits for."""


class DeckReader:
    """It only reads. Whatever is wrong with a file is found again, and dealt with, when that is resumed."""

    def __init__(self, paths: Sequence[Path], prepare: Callable[[Deck], object]) -> None:
        """`prepare` is more work to do on each deck in the background."""
        self._paths, self._prepare = paths, prepare
        self._decks: dict[bytes, Deck] = {}
        size = 0
        for path in paths:
            with suppress(OSError):
                size += path.stat().st_size
        self._thread = in_the_background(self._read, imports="hashlib") if size > MOST_BYTES_AT_ONCE else None

    def is_ready(self) -> bool:
        return not (self._thread and self._thread.is_alive())

    def decode(self, data: bytes) -> Deck:
        """Raises Problem."""
        if self._thread:
            self._thread.join()
        return self._decks.pop(data, None) or decode_deck(data)

    def _read(self) -> None:
        # Collecting garbage among so many new objects would stop the window too, now and ever after.
        gc.disable()
        try:
            for path in self._paths:
                with suppress(Problem):
                    data = read_small_file(path, LARGEST_KEPT_FILE)
                    self._decks[data] = deck = decode_deck(data)
                    self._prepare(deck)
        finally:
            gc.freeze()
            gc.enable()
