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
    Finish.WOOD: FlatColours("#a87848", "#f8e6c0", "#39241a", "#4a2a1a"),
    Finish.MARBLE: FlatColours("#82988e", "#f8f7f5", "#c9a550", "#1c4034"),
    Finish.GLASS: FlatColours("#48a4a8", "#f0fdff", "#1a6672", "#24505c"),
    Finish.GOLD: FlatColours("#c99d48", "#f8f6f2", "#6e5024", "#1d1a1c"),
    Finish.NEON: FlatColours("#54488a", "#8cc4e0", "#7dfaff", "#1f1730"),
}
