"""The tower's animations: a chip drops or goes back, and a ring turns or springs back."""

from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np

from ...rules.board import Ring
from ...rules.board_moves import Dropped, Turn
from .. import easing
from ..clips import PutBackClip, flown, with_chip_in_hand
from ..cues import Cue, Cues, Sound
from ..frame import HEADING, HEIGHT, SCALE, TILT, Pose
from ..layout import Array
from . import chips, layout
from .position import Position

_FLIGHT, _LANDING, _TURN, _FALL = 0.36, 0.42, 0.38, 0.34


def _landing(sound: Sound, start: float, duration: float) -> Cues:
    """The three knocks of easing.bouncing."""
    return tuple(
        Cue(sound, start + share * duration, loudness)
        for share, loudness in ((0.45, 1), (0.8, 0.3), (1, 0.1))
    )


def _top_of_pile(position: Position) -> Array:
    mover = position.tower.mover
    return chips.in_tray(position.legs, mover, position.tower.tray(mover) - 1)


@dataclass(frozen=True, eq=False)
class DropClip:
    """A chip flies from its tray, or leaves the player's hand, and drops into a hole."""

    before: Position
    dropped: Dropped
    held: Array | None = None

    @property
    def duration(self) -> float:
        return self._flight + _LANDING

    @property
    def cues(self) -> Cues:
        return _landing(Sound.SINK if self.dropped.sank else Sound.DROP, self._flight, _LANDING)

    @property
    def _flight(self) -> float:
        return _FLIGHT if self.held is None else 0.1

    def pose(self, time: float) -> Pose:
        hole = self.dropped.hole
        rest = chips.in_hole(hole, self.dropped.colour, sunk=self.dropped.sank)
        above = rest.copy()
        above[HEIGHT], above[SCALE] = layout.ring_height(hole.ring) + 1.0, 1
        if time < self._flight:
            start = _top_of_pile(self.before) if self.held is None else self.held
            return with_chip_in_hand(self.before.one_taken, flown(start, above, time / self._flight))
        share = easing.progress(time, self._flight, _LANDING)
        chip = above + (rest - above) * easing.bouncing(share)
        chip[TILT] = 0.9 * (chip[HEIGHT] - rest[HEIGHT]) if share > 0.45 else 0
        chip[HEADING] = 9 * share
        return with_chip_in_hand(self.before.one_taken, chip)


def put_back(position: Position, held: Array) -> PutBackClip:
    return PutBackClip(position.one_taken, partial(flown, held, _top_of_pile(position)))


@dataclass(frozen=True)
class TurnClip:
    """A ring goes on from where the player let go, clicks, and lets its chips fall."""

    before: Position
    turn: Turn
    start_angle: float = 0.0
    rest_angle: float = 0.0
    """The pose's ring angle is measured from here, for a stage that has already counted the click."""

    @property
    def duration(self) -> float:
        return self._turning + (_FALL if any(self._falls) else 0)

    @property
    def cues(self) -> Cues:
        falls = _landing(Sound.SINK, self._turning, _FALL) if any(self._falls) else ()
        return (Cue(Sound.RATCHET, 0.6 * self._turning), *falls)

    @property
    def _click(self) -> float:
        return self.turn.direction * layout.click_angle(self.turn.ring)

    @property
    def _turning(self) -> float:
        return _TURN * max(1 - self.start_angle / self._click, 0.2)

    @cached_property
    def _falls(self) -> list[bool]:
        tower, turn = self.before.tower, self.turn
        return [
            tower.has_empty_pocket(hole.turned(turn.direction))
            for hole in tower.top
            if hole.ring is turn.ring
        ]

    def pose(self, time: float) -> Pose:
        ring = self.turn.ring
        share = easing.progress(time, 0, self._turning)
        eased = easing.clicking(share if self.start_angle else easing.smooth(share))
        fallen = easing.bouncing(easing.progress(time, self._turning, _FALL)) * np.array(self._falls)
        carried = self.before.carried_by(ring)
        carried[:, HEIGHT] += fallen * (
            layout.chip_level(ring, sunk=True) - layout.chip_level(ring, sunk=False)
        )
        carried[:, SCALE] += fallen * (layout.SUNK_SCALE - 1)
        pose = self.before.turning(ring, self.start_angle + (self._click - self.start_angle) * eased, carried)
        angles = list(pose.ring_angles)
        angles[ring] -= self.rest_angle
        return replace(pose, ring_angles=tuple(angles))


@dataclass(frozen=True)
class SpringBackClip:
    """A ring that was let go before it clicked returns to where it was."""

    position: Position
    ring: Ring
    start_angle: float
    duration: float = 0.25
    cues: Cues = ()

    def pose(self, time: float) -> Pose:
        return self.position.turning(
            self.ring, self.start_angle * (1 - easing.clicking(time / self.duration))
        )


CARRY_HEIGHT = layout.BADGE_HEIGHT + 0.55
