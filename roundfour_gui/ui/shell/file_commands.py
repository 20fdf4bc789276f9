"""Open, Save as, and bringing back an earlier game."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from ...play.storage import saves
from ...play.storage.save_format import SavedGame, SaveFormat
from ...play.storage.saves import SUFFIX
from ...rules.problems import BadRecord, Problem, quoted
from ...rules.record import RecordFault
from ..games.catalogue import Game
from ..games.room import Room, Services
from ..kit import dialogs
from ..kit.file_dialogs import choose_to_open, choose_to_save
from ..kit.language import cause, tr
from .file_reports import report_unreadable, why_unreadable
from .menus import CommonCommands
from .split_view import SplitView


class FileCommands:
    """Carries out the commands that read or write a game's file, and explains when they cannot."""

    def __init__(
        self, split: SplitView, room: Callable[[Game], Room], services: Services, commands: CommonCommands
    ) -> None:
        self._split, self._room, self._services = split, room, services
        self._window, self._commands = services.window, commands
        self._kind = tr("Round Four games")
        commands.open.triggered.connect(
            lambda: choose_to_open(split, services.settings, f"{self._kind} (*{SUFFIX})", self.open)
        )
        commands.save_as.triggered.connect(lambda: self._choose_name(tr("My game"), self.save_as))
        commands.bring_back.triggered.connect(self._bring_back)
        split.activated.connect(self._enable_commands)

    @property
    def _active(self) -> Room:
        return self._room(self._split.active)

    def _format_of(self, name: str) -> SaveFormat[Any]:
        if not (game := Game.named(name)):
            raise BadRecord(RecordFault.GAME, value=quoted(name), known=", ".join(Game))
        return self._room(game).saver.format

    def open(self, path: Path) -> None:
        try:
            game = saves.load(path, self._format_of)
        except Problem as problem:
            self._refuse(tr("“{name}” can’t be opened").format(name=path.name), problem)
        else:
            self._note_copy(self._put_on_table(game), game, path)

    def _bring_back(self) -> None:
        try:
            game = self._active.saver.take_previous()
        except Problem as problem:
            self._refuse(tr("The previous game can’t be brought back"), problem)
        else:
            self._put_on_table(game)

    def _refuse(self, heading: str, problem: Problem) -> None:
        safe = tr("The file has not been changed, and neither has your game.")
        dialogs.tell(self._window, heading, f"{why_unreadable(problem)}\n\n{safe}")

    def _put_on_table(self, game: SavedGame) -> Room:
        kind = Game.named(game.game)
        assert kind
        room = self._room(kind)
        displaced = room.saved_game
        room.open(game)
        self._split.go_to(kind)
        if displaced and displaced.in_progress and displaced not in (game, room.saver.in_own_file):
            self._split.say(
                tr("To return to your game, use Game › Saved games › Bring back the previous game.")
            )
        return room

    def _note_copy(self, room: Room, game: SavedGame, path: Path) -> None:
        """The program's own files are no safe copy, since it writes over them."""
        if path.resolve().parent != self._services.folder.resolve():
            room.saver.in_own_file = game

    def _choose_name(self, suggested: str, then: Callable[[Path], None]) -> None:
        choose_to_save(self._split, self._services.settings, suggested, {SUFFIX: self._kind}, then)

    def ask_to_save(self, game: Game, then: Callable[[], object]) -> None:
        """`then` follows only if the game was saved."""
        self._choose_name(game.shown_name, lambda path: self._save(self._room(game), path, then))

    def save_as(self, path: Path) -> None:
        self._save(self._active, path, lambda: None)

    def _save(self, room: Room, path: Path, then: Callable[[], object]) -> None:
        if not (game := room.saved_game):
            return
        try:
            saves.save_as(path, game, self._format_of)
        except Problem as problem:
            text = tr("The reason: {cause}.\n\nNothing was changed. Choose another name or folder.")
            heading = tr("The game can’t be saved as “{name}”").format(name=path.name)
            dialogs.tell(self._window, heading, text.format(cause=cause(problem)))
        else:
            room.saver.copied = game
            self._split.say(tr("Saved as “{name}”").format(name=path.name))
            then()

    def report_resuming(self, kind: Game) -> None:
        """Offers each game that an earlier launch set aside and that can now be read."""
        self.report_unreadable_lists()
        room = self._room(kind)
        for path, game in room.saver.autosave.recovered if room.saver.autosave else ():
            if game != room.saved_game:
                text = tr(
                    "A game of {game} that once could not be read can now be opened. It is kept as {path}"
                )
                dialogs.ask(
                    self._window,
                    tr("An earlier game is back"),
                    text.format(game=kind.shown_name, path=path),
                    tr("Open it"),
                    partial(self._put_on_table, game),
                    no=tr("Not now"),
                )

    def report_unreadable_lists(self) -> None:
        services = self._services
        for store, heading in (
            (services.library, tr("A deck, or the list of questions played, could not be read")),
            (services.library.wordings, tr("The accepted wordings could not be read")),
            (services.settings, tr("Your settings could not be read")),
            (services.records, tr("The players’ records could not be read")),
            (services.trophies, tr("The trophy shelf could not be read")),
        ):
            unreadable, store.unreadable = store.unreadable, []
            outcome = tr("Its backup copy is used, if there was one.")
            report_unreadable(self._window, heading, outcome, unreadable)

    def after_change(self) -> None:
        self._enable_commands()
        self.report_unreadable_lists()

    def _enable_commands(self) -> None:
        self._commands.bring_back.setEnabled(self._active.saver.has_previous)
        self._commands.save_as.setEnabled(self._active.saved_game is not None)
