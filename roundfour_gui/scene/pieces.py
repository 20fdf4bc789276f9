"""What a toy is made of, and where it stands, in terms that the renderer can draw without knowing it."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from enum import IntEnum
from types import ModuleType
from typing import NamedTuple

import numpy as np

from .layout import Array
from .mesh import Mesh

Point = tuple[float, float, float]


class Layer(IntEnum):
    """When a piece is drawn. Near things come first, so that hidden pixels are never shaded."""

    SOLID = 0
    BEHIND_CHIPS = 1
    PRINT = 2
    """Blended over the rest."""


class Piece(NamedTuple):
    """A rigid part in its place. It is scaled, tilted, turned and shifted, in that order."""

    model: Callable[..., Mesh]
    """Called once for each level of detail, with `of` and then the Detail."""
    of: tuple[Hashable, ...] = ()
    shader: str = "body.frag"
    layer: Layer = Layer.SOLID
    size: Point = (1, 1, 1)
    tilt: float = 0.0
    """Tips its top towards the front."""
    angle: float = 0.0
    """Clockwise from above."""
    shift: Point = (0, 0, 0)
    defines: tuple[str, ...] = ()
    uniforms: tuple[tuple[str, float], ...] = ()

    @property
    def rotation(self) -> Array:
        cos, sin, upright, tipped = (
            f(each) for each in (self.angle, self.tilt) for f in (math.cos, math.sin)
        )
        return np.array(
            [[cos, -sin * tipped, -sin * upright], [0, upright, -tipped], [sin, cos * tipped, cos * upright]]
        )

    def place(self, points: Array) -> Array:
        """From the model's own space to the scene's."""
        placed: Array = (points * self.size) @ self.rotation.T + self.shift
        return placed


STAYS_LIT = (("dimmed", 0.0),)
"""The uniforms of a piece that a spotlight never leaves in the dark."""


def sticker_piece(
    model: Callable[..., Mesh], *of: Hashable, angle: float = 0, shift: Point = (0, 0, 0)
) -> Piece:
    return Piece(model, of, layer=Layer.PRINT, angle=angle, shift=shift, defines=("STICKER",))


def as_point(position: Array) -> Point:
    x, y, z = position.tolist()
    return x, y, z


@dataclass(frozen=True, eq=False)
class Setting:
    """The table and the light of one kind of toy."""

    name: str
    """Of its folder in scene/ and in shaders/, and of its module in the flat board."""
    measurements: ModuleType
    """Its layout, whose lengths and KEY_LIGHT its shaders get as constants."""
    table: Callable[[], Mesh]
    shadows: Callable[[Array], Array]
    """From rows of chips to the soft spots under them."""
    backdrop: str
    """The colour beyond the table."""
