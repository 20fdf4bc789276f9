"""A press and what it grows into. Whatever is in the player's hand is one immutable record."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from ...rules.board_moves import Move
from ...rules.problems import IllegalMove
from ..camera import Pixel, Viewpoint
from .picking import Target

DRAG_THRESHOLD = 8
"""Logical pixels that a press may wander and still be a click."""

Referee = Callable[[Move], IllegalMove | None]
"""Supplied by the host: why a move would be refused now, or None."""
_ORBIT_PER_PIXEL = math.radians(0.35)


class Gesture:
    """What the player has in hand."""

    moves_the_toy: ClassVar[bool] = False
    """If not, the finished picture can be kept while it lasts."""


@dataclass(frozen=True)
class Press(Gesture):
    """Still a click. Once it has become a drag it never goes back."""

    pixel: Pixel
    target: Target
    repeated: bool = False
    """The second half of a double-click: it may start a drag, but is no second click."""

    def is_drag_at(self, pixel: Pixel) -> bool:
        return math.dist(self.pixel, pixel) > DRAG_THRESHOLD


@dataclass(frozen=True)
class Orbit(Gesture):
    """A drag that swings the camera round the board."""

    start: Viewpoint
    pixel: Pixel
    moves_the_toy = True

    def viewpoint_at(self, pixel: Pixel) -> Viewpoint:
        across, down = pixel[0] - self.pixel[0], pixel[1] - self.pixel[1]
        return self.start.orbited(across * _ORBIT_PER_PIXEL, down * _ORBIT_PER_PIXEL)


class LeverHold(Gesture, ABC):
    """A chip release while the player is sliding it."""

    moves_the_toy = True

    @property
    @abstractmethod
    def opened(self) -> float:
        """From 0 to 1."""
