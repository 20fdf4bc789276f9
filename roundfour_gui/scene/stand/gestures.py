"""What a player can hold on the stand: a chip or the chip release."""

from dataclasses import dataclass

from ...rules.board import Ring
from ..layout import Array
from ..pointer.gestures import Gesture, LeverHold
from .layout import KNOB_THROW


@dataclass(frozen=True, eq=False)
class ChipOverStand(Gesture):
    """A chip that the player is carrying over the stand, and the ring that it is aimed at."""

    centre: Array
    ring: Ring | None


@dataclass(frozen=True)
class GateDrag(LeverHold):
    """The stand's chip release, which slides sideways."""

    start: float
    slid: float = 0.0

    @property
    def opened(self) -> float:
        return min(max(self.slid / KNOB_THROW, 0), 1)
