"""Short animations. A clip is a pose for any moment, so skipping or reversing one is always safe."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Protocol

from . import chips, easing, layout
from .cues import Cues
from .frame import CENTRE, HEIGHT, YAW, Pose
from .layout import Array


class Clip(Protocol):
    """What an animation must provide: its length, its sounds, and the pose at any moment."""

    @property
    def duration(self) -> float: ...

    @property
    def cues(self) -> Cues: ...

    def pose(self, time: float) -> Pose: ...


@dataclass(frozen=True)
class Pause:
    """A clip in which nothing moves, though it may have sounds."""

    rest: Pose
    cues: Cues = ()
    duration: float = 0.01

    def pose(self, time: float) -> Pose:
        return self.rest


@dataclass(frozen=True)
class Reversed:
    """Another clip backwards at twice the speed, for undoing a move."""

    clip: Clip
    cues: Cues = ()

    @property
    def duration(self) -> float:
        return self.clip.duration / 2

    def pose(self, time: float) -> Pose:
        return self.clip.pose(self.clip.duration - 2 * time)


@dataclass(frozen=True)
class Then:
    """Two clips, one after the other."""

    first: Clip
    second: Clip

    @property
    def duration(self) -> float:
        return self.first.duration + self.second.duration

    @property
    def cues(self) -> Cues:
        return (
            *self.first.cues,
            *(cue._replace(time=cue.time + self.first.duration) for cue in self.second.cues),
        )

    def pose(self, time: float) -> Pose:
        later = time - self.first.duration
        return self.first.pose(time) if later < 0 else self.second.pose(later)


def flown(start: Array, end: Array, share: float) -> Array:
    """A chip on an arc that climbs clear of the tower before it crosses over."""
    eased = easing.smooth(share)
    row = start + (end - start) * eased
    row[YAW] = start[YAW] + layout.shortest_turn(end[YAW] - start[YAW]) * eased
    climb = 1 - (1 - share) ** 4
    low, high = sorted((start[HEIGHT], end[HEIGHT]))
    rising = end[HEIGHT] >= start[HEIGHT]
    row[HEIGHT] = low + (high - low) * (climb if rising else 1 - share**4)
    row[HEIGHT] += math.sin(math.pi * share) * min(1.1, math.dist(start[CENTRE], end[CENTRE]) / 8)
    return row


def with_chip_in_hand(rest: Pose, chip: Array) -> Pose:
    return replace(rest, chips=chips.stacked([chip, rest.chips]))


@dataclass(frozen=True, eq=False)
class PutBackClip:
    """A chip that was picked up but not played flies back to its tray."""

    rest: Pose
    flight: Callable[[float], Array]
    """The chip, at each share of its way."""
    duration: float = 0.3
    cues: Cues = ()

    def pose(self, time: float) -> Pose:
        return with_chip_in_hand(self.rest, self.flight(time / self.duration))


@dataclass(frozen=True)
class CloseLeverClip:
    """The lever slides shut after being let go too soon."""

    rest: Pose
    opened: float
    duration: float = 0.2
    cues: Cues = ()

    def pose(self, time: float) -> Pose:
        return replace(self.rest, lever=self.opened * (1 - easing.smooth(time / self.duration)))
