"""The one clock of all animation. The games keep their own time, which the player cannot speed up."""

import math
import time
from collections.abc import Callable

from .cues import Cue, Cues

Clock = Callable[[], float]
LONG_AGO = -math.inf

_LONGER_THAN_ANY_CLIP = 1000.0
_BETWEEN_SOUNDS = 0.2


class SceneClock:
    """Runs at the speed that the player has chosen."""

    def __init__(self, clock: Clock = time.perf_counter) -> None:
        self._clock, self._offset = clock, 0.0
        self.speed = 1.0
        """Zero turns animation off."""
        self.reduced = False
        """Sweeping movements are left out."""

    def set_motion(self, speed: float, *, reduced: bool = False) -> None:
        """Whatever is under way ends, since its sounds were timed for the old speed."""
        if (speed, reduced) != (self.speed, self.reduced):
            self._offset = self.now() + _LONGER_THAN_ANY_CLIP - self._clock() * speed
            self.speed, self.reduced = speed, reduced

    def now(self) -> float:
        return self._offset + self._clock() * self.speed

    def since(self, start: float) -> float:
        return self.now() - start if self.speed else math.inf

    def heard(self, cues: Cues, outcome_from: float = 0) -> list[Cue]:
        """In real seconds. Without animation, each kind of sound of the outcome is heard once."""
        if self.speed:
            return [cue._replace(time=cue.time / self.speed) for cue in cues]
        return once_each(cues, outcome_from)


def once_each(cues: Cues, start: float) -> list[Cue]:
    """Every kind of sound from that moment on, in quick order."""
    kinds = dict.fromkeys(cue.sound for cue in cues if cue.time >= start)
    return [Cue(sound, _BETWEEN_SOUNDS * index) for index, sound in enumerate(kinds)]
