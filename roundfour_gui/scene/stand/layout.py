"""Where everything on the stand is, in the tower's units. It faces +z, with ring A on the left."""

import math

import numpy as np

from ...rules.board import LEVELS, Place, Ring
from ..camera import Rig
from ..layout import CHIP_HEIGHT, CHIP_RADIUS, Array

RING_PITCH = 1.26
LEVEL_PITCH = 2 * CHIP_RADIUS + 0.01
WINDOW_RADIUS = 0.405
FACE = 0.2
"""The rings' front. Their back is as far behind the middle."""
BACK_WALL = -CHIP_HEIGHT / 2 - 0.01

BEAM_BOTTOM, GATE = 1.36, 1.9
RING_TOP = GATE + LEVELS * LEVEL_PITCH + 0.72
HOVER_HEIGHT = RING_TOP + 0.62
HALF_WIDTH = len(Ring) * RING_PITCH / 2
POST_WIDTH = 0.4
POST_TOP = RING_TOP - 1.3
FOOT_HALF_LENGTH = 1.35

KNOB_RADIUS = 0.26
KNOB_CLOSED, KNOB_THROW = 1.05, 1.05

TRAY_FLOOR, TRAY_HEIGHT = 0.12, 0.28
TRAY_HALF_LENGTH, TRAY_HALF_WIDTH = 1.08, 0.64
"""The length is that of its straight part, with a pile at each end."""
FRONT_TRAY_X, FRONT_TRAY_Z, BACK_TRAY_X, BACK_TRAY_Z = 4.3, 2.5, 5.0, -2.3
TRAYS = np.array(
    [
        (-FRONT_TRAY_X, 0, FRONT_TRAY_Z),
        (-BACK_TRAY_X, 0, BACK_TRAY_Z),
        (BACK_TRAY_X, 0, BACK_TRAY_Z),
        (FRONT_TRAY_X, 0, FRONT_TRAY_Z),
    ]
)
"""Clockwise from the front left, like the tower's legs."""

TABLE_HALF_SIZE = 19.0
KEY_LIGHT = np.array([-0.5, 0.66, 0.56]) / math.hypot(0.5, 0.66, 0.56)
"""Lower than the tower's, which would only graze its face."""

RIG = Rig(
    pivot_height=3.9,
    distance=30,
    home_tilt=math.radians(17),
    tilts=(math.radians(8), math.radians(32)),
    swing=math.radians(30),
    outline=((0, 0, 0, 4.9), (0, 1.3, 0, 6.8), (0, HOVER_HEIGHT + 0.3, 0, 1.0)),
)


def ring_x(ring: Ring) -> float:
    return (ring + 0.5) * RING_PITCH - HALF_WIDTH


def centre_of(place: Place) -> Array:
    return np.array([ring_x(place.ring), GATE + (place.level + 0.5) * LEVEL_PITCH, 0])


def above(ring: Ring) -> Array:
    return np.array([ring_x(ring), HOVER_HEIGHT, 0])


def knob_position(opened: float) -> Array:
    return np.array([KNOB_CLOSED + opened * KNOB_THROW, (BEAM_BOTTOM + GATE) / 2, FACE + 0.5])


def tray_slot(tray: int, index: int) -> Array:
    level, pile = divmod(index, 2)
    slot: Array = TRAYS[tray] + (
        (2 * pile - 1) * TRAY_HALF_LENGTH,
        TRAY_FLOOR + (level + 0.5) * CHIP_HEIGHT,
        0,
    )
    return slot
