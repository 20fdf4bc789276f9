"""A press and what it grows into. Whatever is in the player's hand is one immutable record."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from ...rules.board import Hole, Ring
from ...rules.board_moves import CLOCKWISE, COUNTER_CLOCKWISE, Move, Turn
from ...rules.problems import IllegalMove
from .. import layout
from ..camera import Camera, Pixel, Viewpoint
from ..clips import CARRY_HEIGHT
from ..layout import Array
from .picking import OnRing, Target, pick

DRAG_THRESHOLD = 8
"""Logical pixels that a press may wander and still be a click."""

Referee = Callable[[Move], IllegalMove | None]
"""Supplied by the host: why a move would be refused now, or None."""

_GIVE = 0.13
"""The share of a click that a ring gives when it is pushed the wrong way."""
_ORBIT_PER_PIXEL = math.radians(0.35)


@dataclass(frozen=True)
class Press:
    """Still a click. Once it has become a drag it never goes back."""

    pixel: Pixel
    target: Target
    repeated: bool = False
    """The second half of a double-click: it may start a drag, but is no second click."""

    def is_drag_at(self, pixel: Pixel) -> bool:
        return math.dist(self.pixel, pixel) > DRAG_THRESHOLD


@dataclass(frozen=True)
class Sweep:
    """How far the pointer has gone round the tower's axis, on the level where it took hold."""

    height: float
    bearing: float
    total: float = 0.0

    @classmethod
    def start(cls, position: Array) -> "Sweep":
        return cls(position[1], layout.bearing_of(position))

    def to(self, camera: Camera, pixel: Pixel) -> "Sweep":
        position = camera.ray(pixel).at_height(self.height)
        if position is None:
            return self
        bearing = layout.bearing_of(position)
        step = layout.shortest_turn(bearing - self.bearing)
        # Crossing the middle swings the bearing wildly without being a push in either direction.
        if layout.radius_of(position) < layout.BADGE_RADIUS * 0.7 or abs(step) > 2.4:
            step = 0
        return Sweep(self.height, bearing, self.total + step)


@dataclass(frozen=True)
class RingDrag:
    """A ring that the player is holding, and how far round it has been dragged."""

    ring: Ring
    sweep: Sweep
    refusal: IllegalMove | None = None

    def to(self, camera: Camera, pixel: Pixel, referee: Referee) -> "RingDrag":
        moved = replace(self, sweep=self.sweep.to(camera, pixel))
        return replace(moved, refusal=referee(moved.turn))

    @property
    def turn(self) -> Turn:
        return Turn(self.ring, CLOCKWISE if self.sweep.total >= 0 else COUNTER_CLOCKWISE)

    @property
    def pushed(self) -> float:
        """In clicks, whichever the direction."""
        return abs(self.sweep.total) / layout.click_angle(self.ring)

    @property
    def angle(self) -> float:
        share = _GIVE * math.tanh(self.pushed / 0.4) if self.refusal else min(self.pushed, 1)
        return self.turn.direction * share * layout.click_angle(self.ring)

    @property
    def will_turn(self) -> bool:
        return not self.refusal and self.pushed > 0.5


@dataclass(frozen=True, eq=False)
class ChipDrag:
    """A chip that the player is carrying over the tower, and the hole that it is aimed at."""

    centre: Array
    hole: Hole | None

    @classmethod
    def at(cls, camera: Camera, pixel: Pixel) -> "ChipDrag":
        """The chip floats above the pointer, so that it never hides the hole that it is aimed at."""
        ray = camera.ray(pixel)
        target, below = pick(ray), ray.at_height(layout.ring_height(Ring.C))
        centre = layout.point(0, 0, 0) if below is None else below.copy()
        centre[1] = CARRY_HEIGHT
        return cls(centre, target.hole if isinstance(target, OnRing) else None)


@dataclass(frozen=True)
class LeverDrag:
    """The tower's lever while the player is sliding it."""

    sweep: Sweep

    @property
    def opened(self) -> float:
        return min(max(self.sweep.total / layout.LEVER_THROW, 0), 1)


@dataclass(frozen=True, eq=False)
class ChipOverStand:
    """A chip that the player is carrying over the stand, and the ring that it is aimed at."""

    centre: Array
    ring: Ring | None


@dataclass(frozen=True)
class GateDrag:
    """The stand's chip release, which slides sideways."""

    start: float
    opened: float = 0.0


@dataclass(frozen=True)
class Orbit:
    """A drag that swings the camera round the board."""

    start: Viewpoint
    pixel: Pixel

    def viewpoint_at(self, pixel: Pixel) -> Viewpoint:
        across, down = pixel[0] - self.pixel[0], pixel[1] - self.pixel[1]
        return self.start.orbited(across * _ORBIT_PER_PIXEL, down * _ORBIT_PER_PIXEL)


Gesture = Press | RingDrag | ChipDrag | LeverDrag | ChipOverStand | GateDrag | Orbit
