"""What a ToyView hands to whichever kind of picture shows it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...scene.atlas import Pixels
from ...scene.frame import Frame
from ...scene.palette import Finish
from .stickers import Label


class PictureContents(NamedTuple):
    """What to draw: one frame, and the names that are printed on the trays."""

    frame: Frame
    labels: Sequence[Label]


AtlasPrinter = Callable[[Sequence[Label], Finish], Pixels]
Source = Callable[[], PictureContents]
Drawn = Callable[[bool], None]
"""Called after each picture, with whether drawing the same frame again would improve it."""
