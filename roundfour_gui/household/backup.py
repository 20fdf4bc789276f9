"""A whole household as one file: a copy of its database, with its games and settings in one more table."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path, PurePosixPath

from .. import files
from ..files import FileProblem, Unreadable
from ..rules.problems import QT_TR_NOOP, Reason
from .database import DatabaseFault, as_problem, check
from .household import FILE_NAME, Household

SUFFIX = ".roundfour-backup"
BEFORE_RESTORING = f"before-restoring{SUFFIX}"
_BESIDE_THE_DATABASE = ("*.roundfour", "unfinished/*.roundfour", "settings.ini")


class BackupFault(Reason):
    """Why a backup cannot be made or restored."""

    NOT_A_BACKUP = QT_TR_NOOP("it is not a Round Four backup, or it is damaged")
    NEWER = QT_TR_NOOP("it comes from a newer Round Four")
    NOT_RESTORED = QT_TR_NOOP("the backup was only partly restored, because {cause}")


def _files_in(folder: Path) -> list[Path]:
    return [path for pattern in _BESIDE_THE_DATABASE for path in folder.glob(pattern) if path.is_file()]


def back_up(household: Household, target: Path) -> None:
    """Raises FileProblem."""
    database = household.database
    if database.problem and not database.was_read:
        raise database.problem
    folder = database.path.parent
    with files.draft_in(target.parent) as draft, as_problem(target):
        database.copy_to(draft)
        with closing(sqlite3.connect(draft)) as copy, copy:
            copy.execute("CREATE TABLE files (name TEXT, content BLOB)")
            copy.executemany(
                "INSERT INTO files VALUES (?, ?)",
                ((path.relative_to(folder).as_posix(), path.read_bytes()) for path in _files_in(folder)),
            )
        files.move(draft, target)


def prepare_restore(household: Household, source: Path, waiting: Path) -> None:
    """Raises FileProblem. The household as it is now is backed up first. `finish_restore` does the rest."""
    folder = household.database.path.parent
    with files.draft_in(folder) as draft:
        files.write_atomically(draft, files.read_small_file(source, files.LARGEST_KEPT_FILE))
        try:
            with closing(sqlite3.connect(draft)) as backup:
                check(backup, source)
                is_sound = backup.execute("PRAGMA quick_check").fetchone() == ("ok",)
                is_sound &= all(_is_ours(name) for (name,) in backup.execute("SELECT name FROM files"))
        except (FileProblem, sqlite3.Error) as error:
            is_newer = isinstance(error, FileProblem) and error.reason is DatabaseFault.NEWER
            raise FileProblem(BackupFault.NEWER if is_newer else BackupFault.NOT_A_BACKUP) from error
        if not is_sound:
            raise FileProblem(BackupFault.NOT_A_BACKUP)
        back_up(household, folder / BEFORE_RESTORING)
        files.move(draft, waiting)


def _is_ours(name: object) -> bool:
    """A name in someone's file must not lead out of the data folder."""
    if not isinstance(name, str) or set(name) & set("\\:\0"):
        return False
    path = PurePosixPath(name)
    return any(
        path.match(each) and str(path.parent) == str(PurePosixPath(each).parent)
        for each in _BESIDE_THE_DATABASE
    )


def finish_restore(waiting: Path) -> list[Unreadable]:
    """While the household is not open. It can be begun again after a kill at any step.

    One that fails is given up, or it would later replace whatever had been played meanwhile.
    """
    try:
        _unpack(waiting, waiting.parent)
    except FileProblem as problem:
        with suppress(FileProblem):
            files.delete(waiting)
        return [
            Unreadable(
                FileProblem(BackupFault.NOT_RESTORED, cause=problem), waiting.with_name(BEFORE_RESTORING)
            )
        ]
    return []


def _unpack(waiting: Path, folder: Path) -> None:
    with as_problem(waiting), closing(sqlite3.connect(waiting)) as backup:
        if backup.execute("SELECT 1 FROM sqlite_master WHERE name = 'files'").fetchone():
            for path in _files_in(folder):
                files.delete(path)
            for name, content in backup.execute("SELECT * FROM files").fetchall():
                files.make_folder((folder / name).parent)
                files.write_atomically(folder / name, content)
            backup.execute("DROP TABLE files")
    # A journal left by a kill would be played into the wrong file.
    files.delete(folder / f"{FILE_NAME}-journal")
    files.move(waiting, folder / FILE_NAME)
