"""What happens to a game after every change: it is saved, and counted in the players' records."""

from os.path import lexists
from pathlib import Path
from typing import Generic

from .files import FileProblem
from .kept_file import Unreadable
from .records import Records, Sitting
from .save_format import Saved, SaveFormat
from .saves import Autosave


class Saver(Generic[Saved]):
    """Keeps one of the games on disk. Play goes on if that fails, and `problem` says why."""

    def __init__(
        self, save_format: SaveFormat[Saved], folder: Path | None = None, records: Records | None = None
    ) -> None:
        """Without a folder, nothing is read or written."""
        self.format, self._records = save_format, records
        self.autosave = Autosave(folder, save_format) if folder else None
        self.problem: FileProblem | None = None
        self.in_own_file: Saved | None = None
        """A game just opened from the player's file, which need not push another off the shelf."""
        self.copied: Saved | None = None
        """The game as Save as last wrote it."""
        self._sitting = Sitting()
        self._game: Saved | None = None
        self._to_shelve: Saved | None = None
        self._to_unshelve: Saved | None = None

    @property
    def game_id(self) -> str:
        return f"{self.format.game} {self._sitting.id}"

    def resume(self) -> tuple[Saved | None, list[Unreadable]]:
        if not self.autosave:
            return None, []
        game, unreadable = self.autosave.resume()
        if not game:
            self._sitting = Sitting.new()
        elif self.autosave.sitting:
            # The program may have stopped between saving the game and the records.
            self._sitting = self.autosave.sitting
            self._count(game)
        return game, unreadable

    def begin(self, game: Saved, replaced: Saved | None) -> None:
        """For a new or opened game. `replaced` goes on the shelf."""
        if replaced and replaced not in (self.in_own_file, game):
            self._to_shelve = replaced
        self._sitting = Sitting.new(self.format.result(game))
        self.save(game)

    def save(self, game: Saved) -> None:
        self._game = game
        self._store(game)
        self._count(game)

    def retry(self) -> None:
        if self.problem and self._game:
            self._store(self._game)

    @property
    def has_previous(self) -> bool:
        return bool(self.autosave and (self._to_shelve or lexists(self.autosave.shelf)))

    def take_previous(self) -> Saved:
        """The game last replaced, which leaves the shelf once it is saved again. Raises Problem."""
        assert self.autosave
        game = self._to_shelve or self.autosave.read(self.autosave.shelf)
        self._to_shelve, self._to_unshelve = None, game
        return game

    def _count(self, game: Saved) -> None:
        if self._records:
            self._records.follow(self.format.game, self._sitting, self.format.result(game))

    def _store(self, game: Saved) -> None:
        if not self.autosave:
            return
        self.autosave.sitting = self._sitting
        try:
            if self._to_shelve:
                self.autosave.store_in_place_of(game, self._to_shelve)
            else:
                self.autosave.store(game)
        except FileProblem as problem:
            self.problem = problem
            return
        if self._to_unshelve and not self._to_shelve:
            self.autosave.unshelve(self._to_unshelve)
        self.problem = self._to_shelve = self._to_unshelve = None
