"""The stand's animations: a chip goes in, or goes back to its tray."""

import math
from dataclasses import dataclass
from functools import partial

from ...rules.board_moves import Landed
from .. import easing
from ..clips import PutBackClip, flown, with_chip_in_hand
from ..cues import Cue, Cues, Sound
from ..dump.spill import GRAVITY
from ..frame import HEADING, HEIGHT, Pose
from ..layout import Array
from . import layout
from .position import StandPosition, upright_chip

_FLIGHT, _HOP = 0.42, 0.22


def _between(start: Array, end: Array, share: float) -> Array:
    chip = flown(start, end, share)
    chip[HEADING] = math.pi
    return chip


@dataclass(frozen=True, eq=False)
class SlideClip:
    """A chip flies from its tray, or leaves the player's hand, and slides down a ring."""

    before: StandPosition
    landed: Landed
    held: Array | None = None

    @property
    def duration(self) -> float:
        return self.lands_at + _HOP

    @property
    def cues(self) -> Cues:
        return Cue(Sound.SINK, self.lands_at), Cue(Sound.SINK, self.duration, 0.3)

    @property
    def lands_at(self) -> float:
        drop = layout.HOVER_HEIGHT - layout.centre_of(self.landed.place)[1]
        return self._flight + math.sqrt(2 * drop / GRAVITY)

    @property
    def _flight(self) -> float:
        return _FLIGHT if self.held is None else 0.1

    def pose(self, time: float) -> Pose:
        place = self.landed.place
        chip = upright_chip(layout.above(place.ring), self.landed.colour)
        if time < self._flight:
            start = self.before.top_of_pile if self.held is None else self.held
            return with_chip_in_hand(self.before.one_taken, _between(start, chip, time / self._flight))
        hop = 0.2 * math.sin(math.pi * easing.progress(time, self.lands_at, _HOP))
        falling = layout.HOVER_HEIGHT - GRAVITY / 2 * (time - self._flight) ** 2
        chip[HEIGHT] = max(falling, layout.centre_of(place)[1] + hop)
        return with_chip_in_hand(self.before.one_taken, chip)


def put_back(position: StandPosition, held: Array) -> PutBackClip:
    return PutBackClip(position.one_taken, partial(_between, held, position.top_of_pile))
