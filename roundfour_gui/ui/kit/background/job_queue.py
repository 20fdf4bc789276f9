"""The window's queue of questions for the computer."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QTimer, Signal

if TYPE_CHECKING:
    from ....ai.worker import Job, Worker

_POLL_MS = 15


@dataclass(frozen=True)
class _Question:
    job: "Job"
    then: Callable[[Any], object]


class JobQueue(QObject):
    """Each asker has at most one question waiting, so asking again withdraws the last."""

    failed = Signal(str)
    changed = Signal()
    """It has become stuck, or is so no longer."""

    def __init__(self, parent: QObject, *, gives_way: bool = True) -> None:
        """`gives_way` suits work that matters less than the window's next frame."""
        super().__init__(parent)
        self._gives_way = gives_way
        self.worker: Worker | None = None
        self.is_stuck = False
        """The first question has failed, and waits to be tried again or withdrawn."""
        self._questions: dict[object, _Question] = {}
        self._under_way: _Question | None = None
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)

    def ask(
        self, asker: object, function: str, *arguments: object, seconds: float, then: Callable[[Any], object]
    ) -> None:
        """`function` is named from the top of this program's package, and its result goes to `then`."""
        # Not at launch: many games never need multiprocessing, which is slow to import.
        from ....ai.worker import Job, Worker

        self.worker = self.worker or Worker(gives_way=self._gives_way)
        self._questions.pop(asker, None)
        self._questions[asker] = _Question(Job(f"roundfour_gui.{function}", arguments, seconds), then)
        self.go_on()

    def withdraw(self, asker: object) -> None:
        if self._questions.pop(asker, None):
            self.go_on()

    def is_asking(self, asker: object) -> bool:
        return asker in self._questions

    def close(self) -> None:
        self._questions.clear()
        self.go_on()
        if self.worker:
            self.worker.close()

    def go_on(self) -> None:
        # Starting a process can wait for the first poll, and then does not add to the asker's own stall.
        if not (self._questions and self._gives_way and self.worker and not self.worker.process):
            self._submit_first()
        if self._questions:
            self._timer.start()
        else:
            self._timer.stop()
        self._set_stuck(False)

    def _submit_first(self) -> None:
        first = next(iter(self._questions.values()), None)
        if self.worker and first is not self._under_way:
            self._under_way = first
            self.worker.submit(first.job if first else None)

    def _set_stuck(self, stuck: bool) -> None:
        if stuck != self.is_stuck:
            self.is_stuck = stuck
            self.changed.emit()

    def _poll(self) -> None:
        self._submit_first()
        if self.worker and (reply := self.worker.poll()):
            if reply.error:
                self._under_way = None
                self._timer.stop()
                self._set_stuck(True)
                self.failed.emit(reply.error)
            else:
                answered = self._questions.pop(next(iter(self._questions)))
                self.go_on()
                answered.then(reply.value)
