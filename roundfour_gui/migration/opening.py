"""Opening a data folder, whichever release it comes from and wherever the last program stopped."""

import time
from pathlib import Path

from .. import files
from ..play.home import Home
from ..play.session import Clock

_ONLY_OLD = (
    "progress*.json",
    "records*.json",
    "trophies*.json",
    "wordings*.json",
    "phones*.json",
    "decks/*.json",
)
_OLD_OR_NEW = ("*.roundfour", "settings*.ini")
_MIGRATED = "migrated"
RESTORING = "restoring.zip"


def open_home(folder: Path, clock: Clock = time.perf_counter) -> Home:
    """Only for the program that has claimed the folder."""
    files.sweep_drafts(folder)
    failures = []
    if (folder / RESTORING).is_file():
        from ..household.backup import finish_restore

        failures = finish_restore(folder / RESTORING)
    home = Home(folder, clock)
    home.unreadable += failures
    notes = home.household.notes
    if _holds_any(folder, _ONLY_OLD) or (not notes[_MIGRATED] and _holds_any(folder, _OLD_OR_NEW)):
        from .steps import migrate

        if not migrate(home, folder):
            return home
    notes[_MIGRATED] = "yes"
    return home


def _holds_any(folder: Path, patterns: tuple[str, ...]) -> bool:
    return any(any(folder.glob(pattern)) for pattern in patterns)
