"""How the camera may move round the tower."""

import math

from ..camera import TOP_TILT, Rig
from . import layout

HOME_TILT = math.radians(47)
LOWEST_TILT = math.radians(44)
"""Below this, each ring hides the middle of the far holes on the next."""


TOWER_RIG = Rig(
    pivot_height=4.0,
    distance=64,
    home_tilt=HOME_TILT,
    tilts=(LOWEST_TILT, TOP_TILT),
    swing=math.inf,
    outline=(
        (0, layout.BADGE_HEIGHT + 0.2, 0, layout.BADGE_RADIUS),
        (0, layout.RIM_HEIGHT, 0, layout.RIM_RADIUS + 0.1),
        (*layout.knob_position(0).tolist(), layout.KNOB_RADIUS),
        *((*layout.tray_centre(leg).tolist(), layout.TRAY_FOOT_RADIUS) for leg in range(4)),
    ),
)
