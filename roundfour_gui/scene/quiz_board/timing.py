"""What happens when, between one spread and the next."""

import math
from dataclasses import dataclass, field
from enum import Enum, auto

from ...rules.game import Colour
from .. import easing
from ..cues import Cue
from .spread import Spread

FLIGHT, HOP = 0.6, 0.3
"""Seconds: of a chip between the heap and a seat, and of one that is counted off."""
MOST_STACKED = 48


class Beat(Enum):
    """A part of the show that takes a moment to play."""

    DEAL = auto()
    BID = auto()
    FLIP = auto()
    SPOTLIGHT = auto()
    CARD = auto()
    """The card turns to its question or leaves for the pile, and the words wait for it."""
    TILES = auto()
    VERDICT = auto()
    CHIPS = auto()
    MOMENT = auto()
    COUNT = auto()
    WIN = auto()


@dataclass(frozen=True)
class Flight:
    """One chip between the heap and a seat, so many seconds after the first."""

    seat: Colour
    won: bool
    delay: float


@dataclass
class Timing:
    """Times are seconds from the change. A beat that is left out has been and gone."""

    beats: dict[Beat, float] = field(default_factory=dict)
    cues: list[Cue] = field(default_factory=list)
    flights: list[Flight] = field(default_factory=list)
    length: float = 0.0

    def share(self, age: float, beat: Beat, seconds: float, delay: float, *, cuts: bool) -> float:
        """From 0 to 1, of a movement that begins `delay` seconds into a beat. A cut is over at once."""
        share = easing.progress(age, self.beats[beat] + delay, seconds) if beat in self.beats else 1.0
        return math.ceil(share) if cuts else share


def counting_step(most_chips: int) -> float:
    """Seconds between two chips of the count at the end, which never drags on."""
    return min(0.16, 2.4 / max(min(most_chips, MOST_STACKED), 1))


@dataclass(frozen=True)
class Instant:
    """A moment on the way from one spread to the next."""

    before: Spread
    after: Spread
    timing: Timing
    age: float
    cuts: bool
    """Reduced motion keeps the timing, and makes each movement a cut."""

    def share(self, beat: Beat, seconds: float, delay: float = 0) -> float:
        return self.timing.share(self.age, beat, seconds, delay, cuts=self.cuts)

    def opening(self, seconds: float) -> float:
        """Of a movement that begins with the change itself."""
        return 1.0 if self.cuts else easing.progress(self.age, 0, seconds)
