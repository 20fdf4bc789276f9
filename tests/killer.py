"""What a kill would leave on the disk, at every file step and every SQLite statement of an action.

Python announces each opening, renaming and removal before it happens, and SQLite each statement and commit.
A copy of the folder taken then is what a killed program leaves, since no clean-up has run, and it costs far
less than starting one.
"""

import os
import sqlite3
import sys
import threading
from contextlib import suppress
from pathlib import Path

_STEPS = {"open", "os.rename", "os.remove", "os.mkdir", "os.rmdir", "os.truncate", "statement"}
_watchers = []


def _audit(event, arguments):
    if _watchers and event in _STEPS and threading.current_thread() is threading.main_thread():
        watcher = _watchers.pop()
        try:
            watcher(event, arguments)
        finally:
            _watchers.append(watcher)


sys.addaudithook(_audit)


def watch_sqlite(monkeypatch):
    """For every connection from now on. Nothing waits for the disk, which only a power cut would show."""
    real = sqlite3.connect

    def connect(*arguments, **options):
        connection = real(*arguments, **options)
        with suppress(sqlite3.Error):
            connection.execute("PRAGMA synchronous = OFF")
        connection.set_trace_callback(lambda sql: _audit("statement", (sql,)))
        return connection

    monkeypatch.setattr("sqlite3.connect", connect)
    monkeypatch.setattr("os.fsync", lambda _descriptor: None)


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def remains_of_kills(folder, action):
    """Runs the action, and returns each different state of the folder along the way."""
    states = []

    def step(event, arguments):
        # A query changes nothing, and whatever came before it is seen at the next step.
        if event == "statement" and arguments[0].lstrip().startswith(("SELECT", "WITH", "--")):
            return
        states.append(contents(folder))
        if event == "open" and arguments[2] & os.O_WRONLY and Path(arguments[0]).is_relative_to(folder):
            # Killed in the middle of writing it.
            states.append(states[-1] | {Path(arguments[0]).relative_to(folder): b'{"form'})

    _watchers.append(step)
    try:
        action()
    finally:
        _watchers.clear()
    states.append(contents(folder))
    return [state for index, state in enumerate(states) if state not in states[:index]]


def restore(state, folder):
    folder.mkdir()
    for name, data in state.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder
