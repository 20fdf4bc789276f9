"""Asks the computer for its moves, and makes them at a pace that people can follow."""

import time
from collections.abc import Callable
from functools import partial

from ...rules.board_moves import Move
from ..kit.background.job_queue import JobQueue
from ..kit.background.later import Later
from .controller import BoardController

_LEAST_THOUGHT = 0.55
"""Seconds. An answer that comes at once feels like a part of the player's own move."""


class ComputerMover:
    """Has a move chosen in the background, and plays it once the board is still."""

    def __init__(self, controller: BoardController, jobs: JobQueue) -> None:
        self._controller, self._jobs, self._later = controller, jobs, Later(jobs)

    def stop(self) -> None:
        self._jobs.withdraw(self)
        self._later.cancel()

    def think(
        self, function: str, *arguments: object, seconds: float, play: Callable[[Move], object]
    ) -> None:
        """Whatever it was thinking of before is dropped."""
        self.stop()
        self._jobs.ask(
            self,
            function,
            *arguments,
            seconds=seconds,
            then=partial(self.make, play, since=time.perf_counter()),
        )

    def make(self, play: Callable[[Move], object], move: Move, since: float | None = None) -> None:
        """After the board has come to rest. `since` is when the thinking began."""
        pause = _LEAST_THOUGHT / self._controller.speed if self._controller.speed else 0
        self._later.after(
            pause - (time.perf_counter() - since if since else 0),
            partial(play, move),
            self._controller.at_rest,
        )
