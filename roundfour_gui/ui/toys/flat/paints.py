"""Each finish in plain colours."""

from typing import NamedTuple

from ....scene import palette
from ....scene.palette import Finish


class FlatColours(NamedTuple):
    """The plain colours that stand in for one finish on the flat board."""

    ring: str
    lane: str
    lane_edge: str
    frame: str


PAINTS = {
    Finish.CLASSIC: FlatColours(palette.RING, palette.LANE, palette.LANE_EDGE, palette.NAVY),
    Finish.WOOD: FlatColours("#8f5a2c", "#f8e6c0", "#39241a", "#4a2a1a"),
    Finish.MARBLE: FlatColours("#5c5e66", "#f8f7f5", "#c9a550", "#212125"),
    Finish.GLASS: FlatColours("#3c7a90", "#f0fdff", "#ffffff", "#2c5a6c"),
    Finish.GOLD: FlatColours("#d6a129", "#f8f6f2", "#2a1c05", "#8a6212"),
    Finish.NEON: FlatColours("#3b3562", "#2f9cc8", "#b5ffff", "#15121f"),
}
