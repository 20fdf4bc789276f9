"""Guards the big button, which is in the same place at every step."""

import math
from collections.abc import Callable

from ...scene.clock import Clock

_AFTER_A_PRESS = 0.35
"""So that a double-click does not press the next step's button too."""
_AFTER_A_CHANGE = 0.8
"""So that a click which is already on its way does not press what the button has just become."""
_AFTER_TIME_RUNS_OUT = 1.5
"""So that someone who is still typing does not start the next player's clock."""


class PressGuard:
    """Ignores a press that comes too soon after the last."""

    def __init__(self, clock: Clock) -> None:
        self._clock, self._deaf_until = clock, -math.inf

    @property
    def is_ready(self) -> bool:
        return self._clock() >= self._deaf_until

    def unless_too_soon(self, act: Callable[[], object]) -> None:
        if self.is_ready:
            act()
        # An ignored press counts too, so that drumming on a key presses once.
        self.pressed()

    def pressed(self) -> None:
        self._deaf_until = max(self._deaf_until, self._clock() + _AFTER_A_PRESS)

    def changed_by_itself(self) -> None:
        self._deaf_until = max(self._deaf_until, self._clock() + _AFTER_A_CHANGE)

    def still_typing(self) -> None:
        if not self.is_ready:
            self.time_ran_out()

    def time_ran_out(self) -> None:
        self._deaf_until = self._clock() + _AFTER_TIME_RUNS_OUT
