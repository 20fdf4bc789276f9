"""Games that others have replaced: the last ten unfinished, and each game's last finished."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from ... import files
from ...rules.problems import Problem
from ..games import Game
from .save_format import SUFFIX, Save, load

MOST_UNFINISHED = 10


class UnfinishedGames:
    """Each is a file whose name is its turn, then "unfinished", "finished" or "unread", and then its game."""

    def __init__(self, data_folder: Path | None) -> None:
        self._folder = data_folder and data_folder / "unfinished"
        self.unsaved: list[Save[Any]] = []
        """Those that could not be written yet."""

    def latest_first(self) -> list[tuple[Save[Any], Path | None]]:
        found: list[tuple[Save[Any], Path | None]] = [(save, None) for save in reversed(self.unsaved)]
        for path in reversed(self._paths("*")):
            with suppress(Problem):
                found.append((load(path, files.LARGEST_KEPT_FILE), path))
        return found

    def write_unsaved(self) -> None:
        """Raises FileProblem."""
        while self.unsaved and self._folder:
            save = self.unsaved[0]
            name, data = f"{'finished' if save.game.is_over else 'unfinished'}-{save.kind}", save.encoded()
            outdated = [path for path in self._paths(name) if _holds(path, data)]
            files.write_atomically(self._new_path(name), data)
            self.unsaved.pop(0)
            for path in outdated:
                self.forget(path)

    def take_in(self, path: Path, name: str) -> None:
        """Moves a file here as it is. Raises FileProblem."""
        files.move(path, self._new_path(name))

    def forget(self, path: Path) -> None:
        with suppress(files.FileProblem):
            files.delete(path)

    def forget_the_oldest(self) -> None:
        for path in self._paths("unfinished-*")[:-MOST_UNFINISHED]:
            self.forget(path)
        for game in Game:
            for path in self._paths(f"finished-{game}")[:-1]:
                self.forget(path)

    def _paths(self, name: str) -> list[Path]:
        with suppress(OSError):
            return sorted(self._folder.glob(f"{'[0-9]' * 6}-{name}{SUFFIX}")) if self._folder else []
        return []

    def _new_path(self, name: str) -> Path:
        assert self._folder
        files.make_folder(self._folder)
        turn = max((int(path.name[:6]) for path in self._paths("*")), default=0) + 1
        return self._folder / f"{turn:06}-{name}{SUFFIX}"


def saved_games_in(data_folder: Path) -> list[Path]:
    """Those on the table and those that were put by."""
    return [*data_folder.glob(f"*{SUFFIX}"), *data_folder.glob(f"unfinished/*{SUFFIX}")]


def _holds(path: Path, data: bytes) -> bool:
    with suppress(OSError):
        return path.read_bytes() == data
    return False
