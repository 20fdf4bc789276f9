"""Long work on the window's own thread, with time to draw between its slices."""

import time
from collections.abc import Callable, Generator
from typing import TypeVar

from .later import Later

_SLICE_SECONDS = 0.005

Made = TypeVar("Made")


def in_slices(later: Later, steps: Generator[None, None, Made], then: Callable[[Made], object]) -> None:
    """Begins at once, and goes on unless `later` is cancelled. `then` is given what the steps return."""
    end = time.perf_counter() + _SLICE_SECONDS
    try:
        next(steps)
        while time.perf_counter() < end:
            next(steps)
    except StopIteration as done:
        made = done.value
    else:
        later.after(0, lambda: in_slices(later, steps, then))
        return
    then(made)
