"""The colours of the toy, shared by the 3D picture and the flat interface."""

from enum import StrEnum
from functools import cache

from ..rules.game import Colour

CHIP = {
    Colour.RED: "#e0281f",
    Colour.BLUE: "#1668e8",
    Colour.YELLOW: "#ffc20a",
    Colour.GREEN: "#1db356",
}
SYMBOL = {Colour.RED: "#ffffff", Colour.BLUE: "#ffffff", Colour.YELLOW: "#4a2c00", Colour.GREEN: "#03230e"}

COIN, COIN_SYMBOL = "#f2b632", "#b9770e"
"""Of Four Real's scoring chips."""
CHIP_PAINTS, SYMBOL_PAINTS = (*CHIP.values(), COIN), (*SYMBOL.values(), COIN_SYMBOL)
"""By the PAINT of a row of chips."""
IVORY = "#f3ead6"
NAVY = "#1c2a52"
BADGE = "#1550c8"
BRASS = "#e2b04a"
STEEL = "#c9ced8"
KNOB = "#ff7a1a"
POCKET = "#20263c"
RING = "#6b89bc"
LANE = "#fffaf0"
LANE_EDGE = "#1c2a52"
BACKDROP = "#140d0c"
NIGHT = "#0b1030"
WALL = "#2b3a68"
INK = "#10172c"
WHITE = "#ffffff"
GOLD = "#ffd257"
FOCUS = "#19d3ff"
PLAY_HERE = "#ff5ce6"
"""Lights a move. It is the one hue that no chip, ring or lane has."""


class Finish(StrEnum):
    """What the units are made of. shaders/finish.glsl paints each."""

    CLASSIC = "classic"
    WOOD = "wood"
    MARBLE = "marble"
    GLASS = "glass"
    GOLD = "gold"
    NEON = "neon"


LETTER_INK = {
    Finish.CLASSIC: "#0e1838",
    Finish.WOOD: "#fff0cf",
    Finish.MARBLE: "#ffe9b0",
    Finish.GLASS: "#ffffff",
    Finish.GOLD: "#241400",
    Finish.NEON: "#d9d4ff",
}

Rgb = tuple[float, float, float]


@cache
def linear(colour: str) -> Rgb:
    """Light adds up in linear values. The shaders undo this with a square root."""
    red, green, blue = ((channel / 255) ** 2 for channel in bytes.fromhex(colour[1:]))
    return red, green, blue


def darker(colour: str, share: float) -> str:
    """With about that share of its brightness left. It deepens too, or yellow would turn olive."""
    return "#" + bytes(round(share * each * (0.4 + each / 425)) for each in bytes.fromhex(colour[1:])).hex()
