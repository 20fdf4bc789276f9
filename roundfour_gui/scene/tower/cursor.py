"""Moving between holes by arrow key. Directions are those of the screen, wherever the camera is."""

import math

import numpy as np

from ...rules.board import Hole, Ring
from ...rules.board_moves import CLOCKWISE, COUNTER_CLOCKWISE, Turn
from ..camera import Viewpoint
from ..layout import Array, point
from . import layout

Direction = tuple[int, int]

LEFT, RIGHT, UP, DOWN = (-1, 0), (1, 0), (0, -1), (0, 1)


def _as_seen(hole: Hole, viewpoint: Viewpoint) -> Array:
    """The hole on a plan of the board that is turned to match the screen: x right, y down."""
    bearing = layout.spoke_bearing(hole.spoke) - viewpoint.bearing + math.pi
    return point(layout.mid_radius(hole.ring), bearing, 0)[::2]


def nearest_to_viewer(viewpoint: Viewpoint) -> Hole:
    return Hole(Ring.D, 1).turned(round(viewpoint.bearing / layout.SPOKE_ANGLE))


def _neighbours(hole: Hole) -> list[Hole]:
    found = [hole.turned(CLOCKWISE), hole.turned(COUNTER_CLOCKWISE)]
    if hole.ring is not Ring.D:
        found.append(Hole(Ring(hole.ring + 1), hole.spoke))
    if hole.ring is Ring.A:
        found.append(hole.turned(4))
    elif hole.ring is Ring.B and hole.spoke % 2 == 0:
        found += [Hole(Ring.A, beside.spoke) for beside in found[:2]]
    else:
        found.append(Hole(Ring(hole.ring - 1), hole.spoke))
    return found


def moved(hole: Hole, direction: Direction, viewpoint: Viewpoint) -> Hole:
    """The neighbour that lies most nearly that way, or the same hole at the edge of the board."""

    def alignment(other: Hole) -> float:
        step = _as_seen(other, viewpoint) - _as_seen(hole, viewpoint)
        return float(step @ direction / np.linalg.norm(step))

    best = max(_neighbours(hole), key=alignment)
    return best if alignment(best) > 0.25 else hole


def push(hole: Hole, direction: Direction, viewpoint: Viewpoint) -> Turn | None:
    """The turn that carries this hole that way, or None if that way is across the ring."""
    x, y = _as_seen(hole, viewpoint) / layout.mid_radius(hole.ring)
    along = -y * direction[0] + x * direction[1]
    if abs(along) <= 0.25:
        return None
    return Turn(hole.ring, CLOCKWISE if along > 0 else COUNTER_CLOCKWISE)
