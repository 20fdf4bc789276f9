"""Back up and Restore: everything that the household keeps, as one file."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from ....household import backup
from ....migration.opening import RESTORING
from ....rules.problems import Problem
from ....wording.language import cause, tr
from ...games.room import Services
from ...kit import dialogs
from ...kit.file_dialogs import choose_to_open, choose_to_save


def _refuse(services: Services, heading: str, problem: Problem) -> None:
    text = tr("The reason: {cause}.\n\nNothing was changed.").format(cause=cause(problem))
    dialogs.tell(services.window, heading, text)


def back_up(services: Services) -> None:
    def write(path: Path) -> None:
        try:
            backup.back_up(services.home.household, path)
        except Problem as problem:
            _refuse(services, tr("The backup can’t be saved as “{name}”").format(name=path.name), problem)
        else:
            text = tr(
                "“{name}” holds your people, records, prizes, decks, settings and games. Keep it somewhere "
                "else, such as on a USB stick."
            )
            dialogs.tell(services.window, tr("Everything is backed up"), text.format(name=path.name))

    #: The name of a backup's file.
    name = tr("Round Four {day}").format(day=date.today().isoformat())
    choose_to_save(services.window, services.settings, name, {backup.SUFFIX: tr("Round Four backups")}, write)


def restore(services: Services, reopen: Callable[[], object]) -> None:
    """`reopen` closes the window and opens another, which is when the backup takes over."""
    folder = services.home.household.database.path.parent

    def prepare(path: Path) -> None:
        try:
            backup.prepare_restore(services.home.household, path, folder / RESTORING)
        except Problem as problem:
            _refuse(services, tr("“{name}” can’t be restored").format(name=path.name), problem)
        else:
            reopen()

    def confirm(path: Path) -> None:
        text = tr(
            "Its people, records, prizes, decks, settings and games take the place of those that you have "
            "now.\n\nYour present ones are kept as a backup too:\n{path}"
        ).format(path=folder / backup.BEFORE_RESTORING)
        heading = tr("Restore “{name}”?").format(name=path.stem)
        dialogs.ask(services.window, heading, text, tr("Restore it"), partial(prepare, path), no=tr("Cancel"))

    choose_to_open(
        services.window, services.settings, tr("Round Four backups") + f" (*{backup.SUFFIX})", confirm
    )
