"""A process of the program's own, which its parent never waits for."""

import gc
import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from queue import SimpleQueue
from types import ModuleType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from multiprocessing.connection import _ConnectionBase as Pipe


def function_named(dotted_name: str) -> Any:
    module, name = dotted_name.rsplit(".", 1)
    return getattr(import_module(module), name)


def _follow_parent() -> None:
    """Ends even a process that never looks at its pipe."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _run(function: str, pipe: "Pipe") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_follow_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        function_named(function)(pipe)


@contextmanager
def _main_module_hidden() -> Iterator[None]:
    """Or a new process would begin by importing it, and all that it imports, for nothing."""
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


def _unpickled(data: bytes) -> Any:
    """A large message is many new objects, which would set off one collection of garbage after another."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        return pickle.loads(data)
    finally:
        if collecting:
            gc.enable()


class ChildProcess:
    """Two threads wait on its pipe. They only move bytes, since unpickling can import."""

    def __init__(self, function: str, *, niceness: int = 0) -> None:
        """Raises OSError. `function` takes the pipe, and is named so that the parent need not import it."""
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        with theirs, _main_module_hidden():
            self._process = context.Process(target=_run, args=(function, theirs), name=function, daemon=True)
            self._process.start()
        self.pid = self._process.pid
        if sys.platform != "win32" and self.pid:
            # From here, so that even its imports give way to the window.
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self.pid, os.nice(0) + niceness)
        self._to_send: SimpleQueue[bytes | None] = SimpleQueue()
        self._received: SimpleQueue[bytes] = SimpleQueue()
        self._ended = False
        for work in (self._write, self._read):
            threading.Thread(target=work, name="roundfour-pipe", daemon=True).start()

    def is_alive(self) -> bool:
        """Until its last message has been taken."""
        return not (self._ended and self._received.empty())

    def send(self, message: object) -> None:
        self._to_send.put(pickle.dumps(message))

    def messages(self) -> Iterator[Any]:
        """Those that have arrived whole."""
        while not self._received.empty():
            yield _unpickled(self._received.get())

    def kill(self) -> None:
        """multiprocessing buries it when the next one starts, or at exit."""
        self._process.kill()
        self._to_send.put(None)

    def _write(self) -> None:
        with suppress(OSError):
            while data := self._to_send.get():
                self._pipe.send_bytes(data)

    def _read(self) -> None:
        with suppress(EOFError, OSError):
            while True:
                self._received.put(self._pipe.recv_bytes())
        self._ended = True
