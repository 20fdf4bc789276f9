"""An orbiting camera that keeps the whole unit in view. Screen positions are logical pixels."""

import math
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from . import layout
from .layout import Array
from .mesh import outwards

Pixel = tuple[float, float]

HOME_BEARING = math.pi
TOP_TILT = math.pi / 2
ZOOM_RANGE = (0.8, 1.8)

_NEAR, _FAR = 8.0, 160.0
_WIDTH_FILLED = 0.97
_CIRCLE = outwards(np.linspace(0, math.tau, 32, endpoint=False))


@dataclass(frozen=True)
class Rig:
    """How the camera may move round one unit, and what it must keep in view."""

    pivot_height: float
    distance: float
    home_tilt: float
    tilts: tuple[float, float]
    swing: float
    """The furthest that it may go round from the front."""
    outline: tuple[tuple[float, ...], ...]
    """Level circles that must stay in view, each as its centre and radius."""

    def fixed_at(self, tilt: float, swing: float) -> "Rig":
        """For a painted board, which can be drawn from one height only."""
        return replace(self, home_tilt=tilt, tilts=(tilt, tilt), swing=swing)

    @property
    def is_fixed(self) -> bool:
        return self.tilts[0] == self.tilts[1]


class Ray(NamedTuple):
    """The line of sight through one pixel, for finding what is under the pointer."""

    origin: Array
    direction: Array

    def at_height(self, height: float) -> Array | None:
        if self.direction[1] > -1e-6:
            return None
        position: Array = self.origin + self.direction * (height - self.origin[1]) / self.direction[1]
        return position

    def at_depth(self, depth: float) -> Array:
        """On an upright plane that faces the front. The camera must be in front of it."""
        position: Array = self.origin + self.direction * (depth - self.origin[2]) / min(
            self.direction[2], -1e-6
        )
        return position


@dataclass(frozen=True)
class Viewpoint:
    """What the player chooses, whatever the size of the window."""

    rig: Rig
    bearing: float
    tilt: float
    zoom: float = 1.0

    @classmethod
    def home(cls, rig: Rig, bearing: float = HOME_BEARING) -> "Viewpoint":
        return cls(rig, bearing, rig.home_tilt).orbited(0, 0)

    def orbited(self, bearing_by: float, tilt_by: float) -> "Viewpoint":
        (lowest, highest), swing = self.rig.tilts, self.rig.swing
        bearing = min(max(self.bearing + bearing_by, HOME_BEARING - swing), HOME_BEARING + swing)
        return replace(self, bearing=bearing, tilt=min(max(self.tilt + tilt_by, lowest), highest))

    def zoomed(self, factor: float) -> "Viewpoint":
        return replace(self, zoom=min(max(self.zoom * factor, ZOOM_RANGE[0]), ZOOM_RANGE[1]))

    def towards(self, other: "Viewpoint", share: float) -> "Viewpoint":
        return Viewpoint(
            other.rig,
            self.bearing + layout.shortest_turn(other.bearing - self.bearing) * share,
            self.tilt + (other.tilt - self.tilt) * share,
            self.zoom + (other.zoom - self.zoom) * share,
        )


@dataclass(frozen=True)
class Viewport:
    """The size of the picture, and the strips of it that the interface covers."""

    width: float
    height: float
    top_inset: float = 0
    """Pixels at the top that the unit stays clear of."""
    bottom_inset: float = 0


@dataclass(frozen=True)
class Camera:
    """Converts between points in the scene and pixels, for one viewpoint and size of picture."""

    viewpoint: Viewpoint
    viewport: Viewport

    @cached_property
    def eye(self) -> Array:
        rig = self.viewpoint.rig
        eye: Array = self._axes[2] * rig.distance + (0, rig.pivot_height, 0)
        return eye

    @cached_property
    def matrix(self) -> Array:
        """From world to clip space."""
        view = np.zeros((4, 4))
        view[:3, :3], view[:3, 3], view[3, 3] = self._axes, -self._axes @ self.eye, 1
        focal, (centre_x, centre_y) = self._lens
        width, height = self.viewport.width, self.viewport.height
        projection = np.array(
            [
                [2 * focal / width, 0, 1 - 2 * centre_x / width, 0],
                [0, 2 * focal / height, 2 * centre_y / height - 1, 0],
                [0, 0, (_NEAR + _FAR) / (_NEAR - _FAR), 2 * _NEAR * _FAR / (_NEAR - _FAR)],
                [0, 0, -1, 0],
            ]
        )
        matrix: Array = projection @ view
        return matrix

    def project(self, position: Array) -> Pixel:
        right, up, back = self._axes @ (position - self.eye)
        focal, (centre_x, centre_y) = self._lens
        return float(centre_x - focal * right / back), float(centre_y + focal * up / back)

    def project_all(self, positions: Array) -> Array:
        """Any array of points, each to a pixel."""
        seen = (positions - self.eye) @ self._axes.T
        focal, centre = self._lens
        pixels: Array = seen[..., :2] / seen[..., 2:] * (-focal, focal) + centre
        return pixels

    @property
    def focal_length(self) -> float:
        """In pixels."""
        return self._lens[0]

    @property
    def foot(self) -> float:
        """How far down the picture the toy reaches."""
        return float(self.project_all(self._outline)[:, 1].max())

    @property
    def facing(self) -> float:
        """The tilt that turns a level thing square to the eye."""
        return TOP_TILT - self.viewpoint.tilt

    def at_distance(self, pixel: Pixel, distance: float) -> Array:
        """On a plane that is square to the eye."""
        direction = self.ray(pixel).direction
        position: Array = self.eye - direction * distance / (direction @ self._axes[2])
        return position

    def ray(self, pixel: Pixel) -> Ray:
        focal, (centre_x, centre_y) = self._lens
        direction = np.array([pixel[0] - centre_x, centre_y - pixel[1], -focal]) @ self._axes
        return Ray(self.eye, direction / np.linalg.norm(direction))

    @cached_property
    def _axes(self) -> Array:
        """Rows: right, up, and towards the eye."""
        bearing, tilt = self.viewpoint.bearing, self.viewpoint.tilt
        back = layout.point(math.cos(tilt), bearing, math.sin(tilt))
        up = layout.point(-math.sin(tilt), bearing, math.cos(tilt))
        return np.array([layout.point(1, bearing - math.pi / 2, 0), up, back])

    @cached_property
    def _outline(self) -> Array:
        circles = np.array(self.viewpoint.rig.outline)
        points: Array = (circles[:, None, :3] + circles[:, None, 3:] * _CIRCLE).reshape(-1, 3)
        return points

    @cached_property
    def _lens(self) -> tuple[float, Pixel]:
        """The focal length in pixels, and the pixel that the pivot falls on."""
        right, up, back = ((self._outline - self.eye) @ self._axes.T).T
        across, rise = right / -back, up / -back
        port = self.viewport
        room = max(port.height - port.top_inset - port.bottom_inset, 1)
        focal = (
            float(min(port.width * _WIDTH_FILLED / (2 * np.abs(across).max()), room / np.ptp(rise)))
            * self.viewpoint.zoom
        )
        # Zooming in drifts the middle of the picture from the unit's outline to its rings.
        middle = float(rise.max() + rise.min()) / 2 / max(self.viewpoint.zoom, 1) ** 2
        return focal, (port.width / 2, port.top_inset + room / 2 + focal * middle)


camera_at = lru_cache(4)(Camera)
"""A camera works out its matrices once, so the same one serves until the view changes."""
