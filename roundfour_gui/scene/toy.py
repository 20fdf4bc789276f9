"""The one interface of everything that stands on the table."""

from abc import ABC, abstractmethod

from .camera import Pixel, Rig, Viewpoint, Viewport
from .clock import SceneClock
from .frame import Frame
from .timeline import Timeline


class Toy(ABC):
    """Gives its meshes and their poses as frames, says what is under a pixel, and plays clips."""

    def __init__(self, clock: SceneClock, rig: Rig) -> None:
        self.clock = clock
        self.timeline = Timeline(clock, Viewpoint.home(rig))
        self.viewport = Viewport(900, 760)

    @abstractmethod
    def frame(self) -> Frame:
        """As of now."""

    @abstractmethod
    def pick(self, pixel: Pixel) -> object:
        """What can be handled there, or None."""

    @property
    def animating(self) -> bool:
        """Whether the next frame may differ, though nobody touches it."""
        return self.timeline.is_running

    def set_flat(self, flat: bool) -> None:  # noqa: B027
        """It is to be painted, which may limit where it can be seen from."""
