"""The one interface of everything that stands on the table, and the timeline of its clips."""

from abc import ABC, abstractmethod

from . import easing
from .camera import Pixel, Rig, Viewpoint, Viewport
from .clips import Clip
from .clock import LONG_AGO, SceneClock
from .frame import Frame, Pose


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


_GLIDE, _BRISK_GLIDE = 0.6, 0.18


class Timeline:
    """Keeps the clip and the camera move that are playing, and says how far each has got."""

    def __init__(self, clock: SceneClock, viewpoint: Viewpoint) -> None:
        self._clock = clock
        self._clip: Clip | None = None
        self._glide_from = self.destination = viewpoint
        self._clip_start = self._glide_start = self._room_start = LONG_AGO
        self._brisk = False
        self._room = 0.0

    @property
    def is_running(self) -> bool:
        return self.clip is not None or self.gliding or bool(self.room_to_take)

    def play(self, clip: Clip | None) -> None:
        """Whatever was playing ends at once, which is safe because the game is already past it."""
        self._clip, self._clip_start = clip, self._clock.now() if clip else LONG_AGO

    def swap(self, clip: Clip) -> None:
        """Goes on in another clip, from the same moment."""
        self._clip = clip

    @property
    def clip_seconds(self) -> float:
        return self._clock.since(self._clip_start)

    @property
    def clip(self) -> Clip | None:
        if self._clip and self.clip_seconds >= self._clip.duration:
            self._clip = None
        return self._clip

    def pose(self) -> Pose | None:
        clip = self.clip
        return clip.pose(min(self.clip_seconds, clip.duration)) if clip else None

    @property
    def viewpoint(self) -> Viewpoint:
        share = self.glide_share
        return self.destination if share == 1 else self._glide_from.towards(self.destination, share)

    @property
    def gliding(self) -> bool:
        return self.glide_share < 1

    @property
    def glide_share(self) -> float:
        age = self._clock.since(self._glide_start)
        if self._brisk:
            return easing.slowing(easing.progress(age, 0, _BRISK_GLIDE))
        return easing.smooth(easing.progress(age, 0, _GLIDE))

    def look(self, viewpoint: Viewpoint) -> None:
        self.destination, self._glide_start = viewpoint, LONG_AGO

    def glide(self, viewpoint: Viewpoint, *, after_clip: bool = False, brisk: bool = False) -> None:
        """`brisk` suits the steps of a wheel or a key, which follow each other closely."""
        clip = self.clip
        self._glide_from, self.destination, self._glide_start = self.viewpoint, viewpoint, self._clock.now()
        self._brisk = brisk
        if self._clock.reduced:
            self._glide_start = LONG_AGO
        elif after_clip and clip:
            self._glide_start = self._clip_start + clip.duration

    def take_room(self, pixels: float) -> None:
        """The picture has gained so much room at its foot, and the toy grows into it gradually."""
        self._room = self.room_to_take + pixels
        self._room_start = LONG_AGO if self._clock.reduced else self._clock.now()

    @property
    def room_to_take(self) -> float:
        return self._room * (
            1 - easing.smooth(easing.progress(self._clock.since(self._room_start), 0, _GLIDE))
        )
