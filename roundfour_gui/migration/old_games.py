"""The games that an earlier release left on the table, which have no id and so no owner yet."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from .. import files
from ..household.household import Household
from ..play.games import Game
from ..play.home import Home
from ..play.saves.save_format import SUFFIX, Save, decode, id_by_content, load
from ..rules.problems import Problem

_REPLACED = ("-replaced", "-replacing")


def adopt(household: Household, folder: Path) -> list[Save[Any]]:
    """Returns them, each game's current one first."""
    found: list[Save[Any]] = []
    for path in (
        folder / f"{game}{ending}{SUFFIX}" for game in Game for ending in ("", "-backup", *_REPLACED)
    ):
        with suppress(Problem):
            data = files.read_small_file(path, files.LARGEST_KEPT_FILE)
            if (save := decode(data)).id == id_by_content(data):
                household.results.begin(save.id)
                # A backup is the same game again, unless it is the only copy.
                if not (path.stem.endswith("-backup") and any(each.kind is save.kind for each in found)):
                    found.append(save)
    return found


def put_by_replaced(home: Home, folder: Path) -> None:
    """Raises FileProblem."""
    for game in Game:
        for path in filter(Path.is_file, (folder / f"{game}{ending}{SUFFIX}" for ending in _REPLACED)):
            state = "unread"
            with suppress(Problem):
                state = "finished" if load(path, files.LARGEST_KEPT_FILE).game.is_over else "unfinished"
            home.unfinished.take_in(path, f"{state}-{game}")
