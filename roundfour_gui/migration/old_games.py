"""The games that an earlier release left on the table, which have no id and so no owner yet."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from .. import files
from ..play.games import Game
from ..play.home import Home
from ..play.saves.save_format import SUFFIX, Save, decode, id_by_content
from ..rules.problems import Problem

_REPLACED = ("-replaced", "-replacing")


def originals(folder: Path, kept_in: Path) -> dict[str, Save[Any]]:
    """By their files' stems, as that release left them. A copy is kept, since play may go on meanwhile."""
    found = {}
    for stem in (f"{game}{ending}" for game in Game for ending in ("", "-backup", *_REPLACED)):
        path, copy = folder / f"{stem}{SUFFIX}", kept_in / f"{stem}{SUFFIX}"
        if save := _old_save(path) or _old_save(copy):
            found[stem] = save
            with suppress(Problem), files.as_problem():
                if not copy.exists():
                    files.make_folder(kept_in)
                    files.write_atomically(copy, path.read_bytes())
    return found


def counted(games: dict[str, Save[Any]]) -> list[Save[Any]]:
    """Those that the old totals may include. A backup is the same game again, unless it is the only copy."""
    wanted = (save for stem, save in games.items() if not (stem.endswith("-backup") and save.kind in games))
    return list({save.id: save for save in wanted}.values())


def renew(home: Home, folder: Path, games: dict[str, Save[Any]]) -> None:
    """Each gets its id and its people's, and a replaced one is put by. Raises FileProblem."""
    for stem, save in games.items():
        path = folder / f"{stem}{SUFFIX}"
        if path.exists() and id_by_content(files.read_small_file(path, files.LARGEST_KEPT_FILE)) == save.id:
            seats = tuple(seat.with_each_person(home.household.people.enrol) for seat in save.game.seats)
            files.write_atomically(path, Save(save.game.with_seats(seats), save.id).encoded())
    for game in Game:
        for path in filter(Path.is_file, (folder / f"{game}{ending}{SUFFIX}" for ending in _REPLACED)):
            state = "unread"
            if path.stem in games:
                state = "finished" if games[path.stem].game.is_over else "unfinished"
            home.unfinished.take_in(path, f"{state}-{game}")


def _old_save(path: Path) -> Save[Any] | None:
    with suppress(Problem):
        data = files.read_small_file(path, files.LARGEST_KEPT_FILE)
        if (save := decode(data)).id == id_by_content(data):
            return save
    return None
