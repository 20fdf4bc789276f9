"""The SQLite file. While it cannot be written, play goes on with a copy in memory, and nothing is lost."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from os.path import lexists
from pathlib import Path
from typing import Any

from .. import files
from ..files import FileFault, FileProblem, Unreadable
from ..rules.problems import QT_TR_NOOP, Reason
from . import schema

_PATIENCE_MS = 2000
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class DatabaseFault(Reason):
    """Why a household's file cannot be used."""

    NEWER = QT_TR_NOOP("“{name}” comes from a newer Round Four and must not be written over")
    DAMAGED = QT_TR_NOOP("“{name}” is damaged, or is not one of Round Four’s files")


def connect(path: Path | None, patience_ms: int = _PATIENCE_MS) -> sqlite3.Connection:
    """A new file gets its tables. Raises sqlite3.Error and FileProblem."""
    # The default journal, since WAL fails on network folders and cannot even be read on a full disk.
    connection = sqlite3.connect(path or ":memory:", patience_ms / 1000, isolation_level=None)
    try:
        if not connection.execute("SELECT 1 FROM sqlite_master").fetchone():
            connection.executescript(
                f"BEGIN; {schema.TABLES} PRAGMA user_version = {schema.VERSION};"
                f"PRAGMA application_id = {schema.APPLICATION_ID}; COMMIT"
            )
        if path:
            check(connection, path)
    except BaseException:
        connection.close()
        raise
    return connection


def check(connection: sqlite3.Connection, path: Path) -> None:
    if connection.execute("PRAGMA application_id").fetchone()[0] != schema.APPLICATION_ID:
        raise FileProblem(DatabaseFault.DAMAGED, name=path.name)
    if connection.execute("PRAGMA user_version").fetchone()[0] > schema.VERSION:
        raise FileProblem(DatabaseFault.NEWER, name=path.name)


@contextmanager
def as_problem(path: Path) -> Iterator[None]:
    """Turns whatever is wrong with the file into a FileProblem. A fault in our own SQL stays as it is."""
    try:
        with files.as_problem():
            yield
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
        if code in _DAMAGE:
            raise FileProblem(DatabaseFault.DAMAGED, name=path.name) from error
        if code in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT):
            raise
        raise FileProblem(FileFault.SYSTEM, detail=str(error)) from error


class Database:
    """Every statement is remembered until it is on the disk, so that it can be run again."""

    def __init__(self, path: Path | None, patience_ms: int = _PATIENCE_MS) -> None:
        """Without a path, it lasts only as long as the program."""
        self.path, self._patience_ms = path or Path(), patience_ms
        self.problem: FileProblem | None = None
        """Why the file is not in use."""
        self.was_read = True
        """False while the file's contents are unknown, and the copy in memory began empty."""
        self.set_aside: list[Unreadable] = []
        """Whoever tells the player empties this."""
        self.on_failure: Callable[[], object] = lambda: None
        self._unsaved: list[tuple[str, Sequence[Sequence[object]]]] = []
        self._depth, self._has_changed = 0, False
        self._connection = connect(None) if path is None else self._first_connection()

    @property
    def spare(self) -> Path:
        """A copy from the last time that the program was closed."""
        return self.path.with_stem(f"{self.path.stem}-backup")

    def rows(self, sql: str, *parameters: object) -> list[Any]:
        try:
            with as_problem(self.path):
                return self._connection.execute(sql, parameters).fetchall()
        except FileProblem as problem:
            self._go_on_in_memory(problem)
        return self._connection.execute(sql, parameters).fetchall()

    def column(self, sql: str, *parameters: object) -> list[Any]:
        return [row[0] for row in self.rows(sql, *parameters)]

    def run(self, sql: str, *parameters: object) -> None:
        self.run_for_each(sql, [parameters])

    def run_for_each(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with self.transaction():
            self._unsaved.append(statement := (sql, list(rows)))
            self._attempt(lambda: self._connection.executemany(*statement))

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing. One inside another joins it."""
        if self._depth:
            yield
            return
        self._depth, before = 1, len(self._unsaved)
        try:
            self._attempt(lambda: self._connection.execute("BEGIN IMMEDIATE"))
            yield
            self._attempt(self._connection.commit)
        except BaseException:
            del self._unsaved[before:]
            self._connection.rollback()
            raise
        finally:
            self._depth = 0
        self._connection.commit()
        if not self.problem:
            self._unsaved, self._has_changed = [], self._has_changed or bool(self._unsaved)

    def retry(self) -> None:
        if self.problem:
            try:
                connection = self._open(patience_ms=0)
            except FileProblem as problem:
                self.problem = problem
                return
            self._connection.close()
            self._connection, self._unsaved, self.problem = connection, [], None
            self.was_read = self._has_changed = True

    @property
    def has_unsaved_changes(self) -> bool:
        return bool(self._unsaved)

    def copy_to(self, path: Path) -> None:
        """Raises FileProblem."""
        with as_problem(path), closing(sqlite3.connect(path)) as copy:
            self._connection.backup(copy)

    def close(self) -> None:
        if self._has_changed and not self.problem and self.path.name:
            with suppress(FileProblem), files.draft_in(self.path.parent) as draft:
                if self.rows("PRAGMA quick_check") == [("ok",)] and not self.problem:
                    self.copy_to(draft)
                    files.move(draft, self.spare)
        self._connection.close()

    def _first_connection(self) -> sqlite3.Connection:
        try:
            return self._open(self._patience_ms)
        except FileProblem as problem:
            self.problem = problem
        self._replace_if_damaged()
        if self.set_aside:
            with suppress(FileProblem):
                connection, self.problem = self._open(self._patience_ms), None
                return connection
        self.was_read = not lexists(self.path)
        return connect(None)

    def _open(self, patience_ms: int) -> sqlite3.Connection:
        """With all that is unsaved written to it. Raises FileProblem."""
        with as_problem(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if not lexists(self.path) and self.spare.is_file():
                files.write_atomically(self.path, self.spare.read_bytes())
            connection = connect(self.path, patience_ms)
            try:
                self._run_unsaved(connection)
                connection.execute(f"PRAGMA busy_timeout = {self._patience_ms}")
            except BaseException:
                connection.close()
                raise
        return connection

    def _run_unsaved(self, connection: sqlite3.Connection) -> None:
        connection.execute("BEGIN")
        for statement in self._unsaved:
            connection.executemany(*statement)
        connection.commit()

    def _attempt(self, step: Callable[[], object]) -> None:
        try:
            with as_problem(self.path):
                step()
        except FileProblem as problem:
            self._go_on_in_memory(problem)

    def _go_on_in_memory(self, problem: FileProblem) -> None:
        self._connection.close()
        self._connection, self.problem = connect(None), problem
        self._replace_if_damaged()
        try:
            with as_problem(self.path), closing(self._reader()) as file:
                # Holding the read lock, or a busy file would be waited for without end.
                file.execute("BEGIN").execute("SELECT 1 FROM sqlite_master").fetchall()
                file.backup(self._connection)
        except FileProblem:
            self.was_read = False
        self._run_unsaved(self._connection)
        if self._depth:
            self._connection.execute("BEGIN")
        self.on_failure()

    def _reader(self) -> sqlite3.Connection:
        source = self.path if lexists(self.path) else self.spare
        return sqlite3.connect(f"{source.absolute().as_uri()}?mode=rw", 0, uri=True)

    def _replace_if_damaged(self) -> None:
        """The spare then takes its place."""
        if self.problem and self.problem.reason is DatabaseFault.DAMAGED:
            with suppress(FileProblem):
                self.set_aside.append(Unreadable(self.problem, files.set_aside(self.path)))
