"""What the player sees when something cannot be saved: a lasting mark, and a question on quitting."""

from collections.abc import Callable
from typing import Protocol

from PySide6.QtCore import QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout

from ....files import FileProblem
from ....household.database import DatabaseFault
from ....play.games import Game
from ....wording.language import cause, game_name, tr
from ...games.room import Services
from ...kit import dialogs, theme
from ...kit.announcer import announce
from ...kit.widgets import ElidedLabel, button, label, row
from .file_commands import FileCommands

_RETRY_MS = 2000


class Store(Protocol):
    """Holds on to what it could not write, to try again."""

    problem: FileProblem | None

    def retry(self) -> None: ...


def _advice(problem: FileProblem) -> str:
    if problem.reason is DatabaseFault.NEWER:
        text = tr("The reason: {cause}. Update Round Four to save again.")
    else:
        text = tr(
            "The reason: {cause}. If the disk is full, make some room. Round Four keeps trying, and saves as "
            "soon as it can."
        )
    return text.format(cause=cause(problem))


class SaveWatch(QFrame):
    """The strip that shows while anything is unsaved. It retries until all is saved, and then goes."""

    def __init__(self, services: Services, files: FileCommands) -> None:
        super().__init__()
        self._window, self._sessions, self._files = services.window, services.home.sessions, files
        database = services.home.household.database
        self._lists: dict[Store, str] = {
            database: tr("Your records, prizes and decks are not saved."),
            services.settings: tr("Your settings are not saved."),
        }
        database.on_failure = services.settings.on_failure = self.look
        self._may_quit = False
        self._retrying = QTimer(self, interval=_RETRY_MS)
        self._retrying.timeout.connect(self.retry)
        self.reason = ElidedLabel()
        self.help = button(tr("What can I do?"), self._explain, "primary")
        self.setProperty("look", "unsaved")
        layout = row(label(tr("Not saved"), "heading"), self.reason, self.help, spacing=14)
        theme.keep_zoomed(layout.setContentsMargins, 14, 4, 8, 4)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.hide()

    @property
    def _stores(self) -> dict[Store, str]:
        """Each with what to say if it has failed."""
        games: dict[Store, str] = {
            session.autosave: tr("Your game of {game} is not saved.").format(game=game_name(game))
            for game, session in self._sessions.items()
        }
        return {**games, **self._lists}

    @property
    def _problem(self) -> FileProblem | None:
        return next((store.problem for store in self._stores if store.problem), None)

    def look(self) -> None:
        """The mark waits for the first retry, so that a passing failure disturbs nobody."""
        if not self._problem:
            self._retrying.stop()
            self.hide()
        elif not self._retrying.isActive():
            self._retrying.start()

    def retry(self) -> None:
        for store in self._stores:
            if store.problem:
                store.retry()
        self.look()
        if problem := self._problem:
            self.reason.setText(tr("The reason: {cause}.").format(cause=cause(problem)))
            if self.isHidden():
                self.show()
                announce(self, self._unsaved_things())

    def allows(self, closing: QCloseEvent) -> bool:
        """Tries once more. If that fails, it keeps the window open and asks."""
        self.retry()
        if self._may_quit or not self._problem:
            self._retrying.stop()
            return True
        closing.ignore()
        self._ask_before_quitting()
        return False

    def _unsaved_things(self) -> str:
        return " ".join(sentence for store, sentence in self._stores.items() if store.problem)

    def _games_at_risk(self) -> list[Game]:
        return [
            game
            for game, session in self._sessions.items()
            if session.autosave.problem
            and (save := session.save)
            and not save.is_a_copy
            and save.game != self._files.copies.get(game)
        ]

    def _explain(self) -> None:
        self.retry()
        if not (problem := self._problem):
            return
        heading, text = tr("You can play on"), f"{self._unsaved_things()}\n\n{_advice(problem)}"
        if self._games_at_risk():
            text += "\n\n" + tr("To be safe, save a copy somewhere else, such as on a USB stick.")
            dialogs.ask(self._window, heading, text, tr("Save as…"), self._save_copies)
        else:
            dialogs.tell(self._window, heading, text)

    def _save_copies(self, then: Callable[[], object] = lambda: None) -> None:
        if games := self._games_at_risk():
            self._files.ask_to_save(games[0], lambda: self._save_copies(then))
        else:
            then()

    def _ask_before_quitting(self) -> None:
        problem, games = self._problem, self._games_at_risk()
        assert problem
        if self._window.findChild(dialogs.Message, "quitting"):
            return
        reason = tr("The reason: {cause}.").format(cause=cause(problem))
        loss = (
            tr("To keep your latest moves, save a copy somewhere else, such as on a USB stick.")
            if games
            else tr("If you quit now, the latest changes will be lost.")
        )
        heading, text = tr("Quit without saving?"), f"{self._unsaved_things()} {reason}\n\n{loss}"
        stay = tr("Keep playing")
        question = dialogs.Message(
            self._window, heading, text, *((tr("Save as…"), stay) if games else (stay,))
        )
        question.setObjectName("quitting")
        question.finished.connect(lambda: question.setObjectName(""))
        if games:
            question.accepted.connect(lambda: self._save_copies(self._quit))
        anyway = button(tr("Quit anyway"), question.reject)
        anyway.clicked.connect(self._quit)
        dialogs.enter_presses(anyway)
        question.findChildren(QHBoxLayout)[-1].insertWidget(0, anyway)
        dialogs.present(question)

    def _quit(self) -> None:
        self._may_quit = True
        # Later, because a window does not close under a dialog that is still open.
        QTimer.singleShot(0, self._window, self._window.close)
