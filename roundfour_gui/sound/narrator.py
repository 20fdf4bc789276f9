"""The window's end of the voice's process: it hands over one line at a time, and never waits."""

import logging
import time
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

from .speech_messages import HUSH, SpeechEvent, SpeechFault, SpeechTrouble, SpokenLine

if TYPE_CHECKING:
    from ..child_process import ChildProcess

_SECONDS_TO_START = 20
"""A busy computer may have to start the speech service too."""
_SECONDS_TO_ANSWER = 8
_SECONDS_A_LETTER = 0.3
"""Far slower than any voice."""
_FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 15, 600


def _start_process() -> "ChildProcess":
    # Not at launch: multiprocessing is slow to import.
    from ..child_process import ChildProcess

    return ChildProcess("roundfour_gui.sound.speech.serve")


class Narrator:
    """Starts its process on first need. One that fails is ended, and a later line starts another."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.process: ChildProcess | None = None
        self.trouble: SpeechTrouble | None = None
        """Why the last process failed, until another is ready."""
        self.speaking = False
        """From when a line can be heard until the last that follows it has ended."""
        self._clock = clock
        self._waiting: deque[SpokenLine] = deque()
        self._under_way: SpokenLine | None = None
        self._answer_due: float | None = None
        self._retry_at, self._retry_seconds = 0.0, _FIRST_RETRY_SECONDS

    @property
    def is_busy(self) -> bool:
        """While it is, `poll` must be called."""
        return self._answer_due is not None

    def prepare(self) -> None:
        if not self.process and self._clock() >= self._retry_at:
            try:
                self.process = _start_process()
            except OSError as error:
                self._fail(SpeechTrouble(SpeechFault.CRASHED, str(error)))
            else:
                self._expect_answer(_SECONDS_TO_START)

    def retry_at_once(self) -> None:
        self._retry_at = 0

    def say(self, line: SpokenLine) -> bool:
        """After whatever it is saying. Returns whether it will try."""
        self.prepare()
        if self.process:
            self._waiting.append(line)
            self.poll()
        return self.process is not None

    def stop(self) -> None:
        if self.process and self._under_way:
            self.process.send(HUSH)
            self._expect_answer(_SECONDS_TO_ANSWER)
        self._forget_lines()

    def close(self) -> None:
        self._forget_lines()
        self._end_process()

    def poll(self) -> None:
        if not (process := self.process):
            return
        for message in process.messages():
            self._take(message)
        if process is not self.process:
            return
        if not process.is_alive():
            self._fail(SpeechTrouble(SpeechFault.CRASHED))
        elif self._answer_due is not None and self._clock() > self._answer_due:
            self._fail(SpeechTrouble(SpeechFault.NOT_ANSWERING))
        elif self._waiting and not self.is_busy:
            self._under_way = self._waiting.popleft()
            process.send(self._under_way)
            self._expect_answer(_SECONDS_TO_ANSWER)

    def _take(self, message: SpeechEvent | SpeechTrouble) -> None:
        match message:
            case SpeechTrouble():
                self._fail(message)
            case SpeechEvent.READY:
                if self._under_way:
                    self._retry_seconds = _FIRST_RETRY_SECONDS
                self.trouble = self._under_way = self._answer_due = None
                self.speaking = self.speaking and bool(self._waiting)
            case SpeechEvent.BEGAN if self._under_way:
                self.speaking = True
                self._expect_answer(_SECONDS_TO_ANSWER + _SECONDS_A_LETTER * len(self._under_way.text))
            case SpeechEvent.DEVICE_CHANGED:
                if self._under_way:
                    self._waiting.appendleft(self._under_way)
                self._end_process()
                self.prepare()

    def _expect_answer(self, seconds: float) -> None:
        self._answer_due = self._clock() + seconds

    def _fail(self, trouble: SpeechTrouble) -> None:
        logging.getLogger("roundfour").info("No voice: %s %s", trouble.fault.name, trouble.detail)
        self.close()
        self.trouble, self._retry_at = trouble, self._clock() + self._retry_seconds
        self._retry_seconds = min(2 * self._retry_seconds, _LONGEST_RETRY_SECONDS)

    def _forget_lines(self) -> None:
        self._waiting.clear()
        self._under_way, self.speaking = None, False

    def _end_process(self) -> None:
        if self.process:
            self.process.kill()
        self.process = self._under_way = self._answer_due = None
