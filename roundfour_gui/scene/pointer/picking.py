"""What lies under a pixel."""

from dataclasses import dataclass

from ...rules.board import Hole, Ring
from ..layout import Array


@dataclass(frozen=True, eq=False)
class OnRing:
    """The pointer is over a ring, and perhaps over one of its holes."""

    ring: Ring
    hole: Hole | None
    position: Array


@dataclass(frozen=True)
class OnTray:
    """The pointer is over a tray of spare chips."""

    leg: int


@dataclass(frozen=True)
class OnLever:
    """The pointer is over the lever that pours out the chips."""


Target = OnRing | OnTray | OnLever | None
"""None is the table and the fixed parts, which orbit the camera."""
