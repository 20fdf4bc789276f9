"""A process that does one job at a time, so that thinking never holds up the window.

The pipe is also the stop flag: a job ends early as soon as anything more can be read.
"""

import copyreg
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from types import MappingProxyType
from typing import TYPE_CHECKING

from ..child_process import ChildProcess, function_named
from .budget import Budget

if TYPE_CHECKING:
    from multiprocessing.connection import _ConnectionBase as Pipe

_ATTEMPTS = 3
_NICENESS = 5
_GRACE_SECONDS = 30
"""Beyond a job's own time. A slow machine may need much of it to start the process."""


def _read_only(items: dict[object, object]) -> MappingProxyType[object, object]:
    return MappingProxyType(items)


# The rules' states hold these, which cannot otherwise be sent.
copyreg.pickle(MappingProxyType, lambda mapping: (_read_only, (dict(mapping),)))


@dataclass(frozen=True)
class Job:
    """A function call to be made in the worker process, with a time limit."""

    function: str
    """Its full dotted name, so that the window need not import it."""
    arguments: tuple[object, ...]
    """All but the last, which is the Budget."""
    seconds: float

    def run(self, stopped: Callable[[], bool]) -> object:
        return function_named(self.function)(*self.arguments, Budget.of(self.seconds, stopped))


@dataclass(frozen=True)
class Reply:
    """What the worker sends back: the job's result, or the error that ended it."""

    value: object = None
    error: str = ""


def serve(pipe: "Pipe") -> None:
    while True:
        revision, job = pipe.recv()
        if job and not pipe.poll():
            try:
                reply = Reply(job.run(pipe.poll))
            except Exception:
                reply = Reply(error=traceback.format_exc())
            pipe.send((revision, reply))


class Worker:
    """Starts its process on first need, and replaces it if it dies or hangs."""

    def __init__(self, *, gives_way: bool = True) -> None:
        """Unless it gives way, its process has as much right to the processor as the window."""
        self.process: ChildProcess | None = None
        self._niceness = _NICENESS if gives_way else 0
        self._job: Job | None = None
        self._revision = self._attempts = 0
        self._overdue_at = 0.0

    def submit(self, job: Job | None) -> None:
        """Ends the job under way, whose reply will be dropped. None only ends it."""
        self._job, self._attempts = job, 0
        self._revision += 1
        if job or self.process:
            self._send()

    def poll(self) -> Reply | None:
        """Never waits."""
        if not self._job:
            return None
        if self.process:
            for revision, reply in self.process.messages():
                if revision == self._revision and isinstance(reply, Reply):
                    self._job = None
                    return reply
            if self.process.is_alive() and time.monotonic() < self._overdue_at:
                return None
        self.close()
        if self._attempts >= _ATTEMPTS:
            self._job = None
            return Reply(error=f"the thinking process stopped {_ATTEMPTS} times in a row")
        self._send()
        return None

    def close(self) -> None:
        if self.process:
            self.process.kill()
        self.process = None

    def _send(self) -> None:
        self._attempts += 1
        self._overdue_at = time.monotonic() + _GRACE_SECONDS + (self._job.seconds if self._job else 0)
        # If this fails, the next poll finds no process and tries again.
        with suppress(OSError):
            self.process = self.process or ChildProcess(f"{__name__}.serve", niceness=self._niceness)
            self.process.send((self._revision, self._job))
