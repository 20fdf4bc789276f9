"""Open, Save as, and going back to an earlier game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from ....play.games import Game
from ....play.saves.save_format import SUFFIX, Save, load, save_as
from ....rules.problems import Problem
from ....wording.language import cause, game_name, tr
from ...games.room import Services
from ...kit import dialogs
from ...kit.file_dialogs import choose_to_open, choose_to_save
from ..menus import CommonCommands
from ..split_view import SplitView
from .file_reports import earlier_game_name, why_unreadable

_ROOM_FOR_PLAYERS = 400
"""In pixels, so that the list of earlier games fits beside its menu in the smallest window."""


class FileCommands:
    """Carries out the commands that read or write a game's file, and explains when they cannot."""

    def __init__(self, split: SplitView, services: Services, commands: CommonCommands) -> None:
        self._split, self._services, self._home = split, services, services.home
        self._window, self._commands = services.window, commands
        self._kind = tr("Round Four games")
        self.copies: dict[Game, object] = {}
        """Each game as Save as last wrote it."""
        commands.open.triggered.connect(
            lambda: choose_to_open(split, services.settings, f"{self._kind} (*{SUFFIX})", self.open)
        )
        commands.save_as.triggered.connect(lambda: self._choose_name(tr("My game"), self.save_as))
        commands.earlier_games.aboutToShow.connect(partial(self._list_earlier_games, commands.earlier_games))
        split.activated.connect(self.enable_commands)

    def open(self, path: Path) -> None:
        try:
            save = load(path)
        except Problem as problem:
            safe = tr("The file has not been changed, and neither has your game.")
            heading = tr("“{name}” can’t be opened").format(name=path.name)
            dialogs.tell(self._window, heading, f"{why_unreadable(problem)}\n\n{safe}")
        else:
            # The program's own files are no safe copy, since it writes over them.
            is_ours = self._home.folder and path.resolve().is_relative_to(self._home.folder.resolve())
            self._put_on_table(replace(save, is_a_copy=not is_ours))

    def _list_earlier_games(self, menu: QMenu) -> None:
        def shortened(players: str) -> str:
            return menu.fontMetrics().elidedText(players, Qt.TextElideMode.ElideRight, _ROOM_FOR_PLAYERS)

        menu.clear()
        for save, path in self._home.earlier_games():
            name = earlier_game_name(save, shortened).replace("&", "&&")
            menu.addAction(name, partial(self._put_on_table, save, path))
        if menu.isEmpty():
            menu.addAction(tr("None: a game comes here when another replaces it")).setEnabled(False)

    def _put_on_table(self, save: Save[Any], put_by_as: Path | None = None) -> None:
        self._split.go_to(save.kind)
        session = self._home.session(save.kind)
        displaced = session.save
        session.open(save, put_by_as=put_by_as)
        self._split.refocus()
        notes = []
        if session.game_id != save.id and self._home.household.results.last_ending(save.id):
            notes.append(tr("This game has been counted already, so this copy earns no records or stars."))
        elif not session.was_begun_here:
            notes.append(tr("This game was begun elsewhere, so it counts for no records or stars here."))
        if (
            displaced
            and displaced.game.in_progress
            and not displaced.is_a_copy
            and displaced.game != session.game
        ):
            notes.append(tr("The game that was here waits under Game › Earlier games."))
        if notes:
            self._split.say(" ".join(notes))

    def _choose_name(self, suggested: str, then: Callable[[Path], None]) -> None:
        choose_to_save(self._split, self._services.settings, suggested, {SUFFIX: self._kind}, then)

    def ask_to_save(self, game: Game, then: Callable[[], object]) -> None:
        """`then` follows only if the game was saved."""
        self._choose_name(game_name(game), lambda path: self._save(game, path, then))

    def save_as(self, path: Path) -> None:
        self._save(self._split.shown, path, lambda: None)

    def _save(self, game: Game, path: Path, then: Callable[[], object]) -> None:
        if not (save := self._home.session(game).save):
            return
        try:
            save_as(path, save)
        except Problem as problem:
            text = tr("The reason: {cause}.\n\nNothing was changed. Choose another name or folder.")
            heading = tr("The game can’t be saved as “{name}”").format(name=path.name)
            dialogs.tell(self._window, heading, text.format(cause=cause(problem)))
        else:
            self.copies[game] = save.game
            self._split.say(tr("Saved as “{name}”").format(name=path.name))
            then()

    def enable_commands(self) -> None:
        self._commands.save_as.setEnabled(self._home.session(self._split.shown).game is not None)
