"""Opening a data folder, whichever release it comes from and wherever the last program stopped."""

import time
from pathlib import Path

from .. import files
from ..play.home import Home
from ..play.session import Clock

_OLD_LISTS = ("progress", "records", "trophies", "wordings", "phones")
_MIGRATED = "migrated"
RESTORING = "restoring.sqlite"


def open_home(folder: Path, clock: Clock = time.perf_counter) -> Home:
    """Only for the program that has claimed the folder."""
    files.sweep_drafts(folder)
    failures = []
    if (folder / RESTORING).is_file():
        from ..household.backup import finish_restore

        failures = finish_restore(folder / RESTORING)
    home = Home(folder, clock)
    home.unreadable += failures
    if _has_old_files(folder) or not home.household.notes[_MIGRATED]:
        from .steps import migrate

        if migrate(home, folder):
            home.household.notes[_MIGRATED] = "yes"
    return home


def _has_old_files(folder: Path) -> bool:
    patterns = (*(f"{name}*.json" for name in _OLD_LISTS), "decks/*.json")
    return any(any(folder.glob(pattern)) for pattern in patterns)
