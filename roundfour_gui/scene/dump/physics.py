"""Chips on a table, in Rapier. Its binding is young, so it is pinned, and only this module imports it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
import rapier3d as rapier

from ..layout import CHIP_HEIGHT, CHIP_RADIUS, Array
from .spill import GRAVITY

STEP_RATE = 240
"""At 60 a falling chip sinks a whole thickness into what it hits."""

_STIFFNESS = rapier.SpringCoefficients(90, 10)
_FRICTION, _BOUNCE = 0.42, 0.36
_SOFTEST_KNOCK = 1.5
"""As a change of speed. It must be well above what the weight of a heap does in one step."""
_GRAZE = 0.02
"""A chip that is in another by less is only touching it."""
_SWEEP = rapier.ShapeCastOptions(1, compute_impact_geometry_on_penetration=False)
_TABLE, _SOLID, _FIRST_CHIP = range(3)


class Knock(NamedTuple):
    """One contact that was hard enough to be heard."""

    chip: int
    strength: float
    """The change in the chip's speed."""
    on_table: bool


def _placed(centre: Sequence[float], turn: Sequence[float]) -> rapier.Isometry3:
    return rapier.Isometry3(rapier.Vec3(*centre), rapier.Rotation3.from_quaternion(*turn))


class World:
    """A table, the things that stand on it, and numbered chips."""

    def __init__(self, solids: Iterable[Array]) -> None:
        self._world = world = rapier.PhysicsWorld(gravity=(0, -GRAVITY, 0))
        # So few bodies take longer to share out between threads than to solve.
        world.set_num_threads(1)
        settings = world.integration_parameters
        settings.dt, settings.contact_recycling = 1 / STEP_RATE, False
        settings.contact_softness = settings.static_contact_softness = _STIFFNESS
        self._events = rapier.ChannelEventCollector()
        world.event_handler = self._events  # type: ignore[assignment]
        self._chips: dict[int, rapier.RigidBodyHandle] = {}
        self._probe = rapier.SharedShape.cylinder(CHIP_HEIGHT / 2 - _GRAZE, CHIP_RADIUS - _GRAZE)
        world.add_collider(self._surfaced(rapier.Collider.halfspace((0, 1, 0)), _TABLE))
        for corners in solids:
            world.add_collider(
                self._surfaced(rapier.Collider.convex_hull(corners.astype(np.float32)), _SOLID)
            )

    @staticmethod
    def _surfaced(shape: rapier.ColliderBuilder, name: int) -> rapier.ColliderBuilder:
        return shape.friction(_FRICTION).restitution(_BOUNCE).user_data(name)

    def add(self, chip: int, centre: Array, turn: Array, speed: Array, spin: Array) -> None:
        body = (
            rapier.RigidBody.dynamic()
            .position(_placed(centre.tolist(), turn.tolist()))
            .linvel(speed)
            .angvel(spin)
        )
        shape = (
            self._surfaced(rapier.Collider.cylinder(CHIP_HEIGHT / 2, CHIP_RADIUS), _FIRST_CHIP + chip)
            .mass(1)
            .active_events(rapier.ActiveEvents.CONTACT_FORCE_EVENTS)
            .contact_force_event_threshold(_SOFTEST_KNOCK * STEP_RATE)
        )
        self._chips[chip] = self._world.add_body(body.gyroscopic_forces(True), [shape])

    def put_away(self, chip: int, home: Array) -> None:
        """It leaves the table, and becomes one more solid."""
        self._world.remove_body(self._chips.pop(chip))
        self._world.add_collider(rapier.Collider.cylinder(CHIP_HEIGHT / 2, CHIP_RADIUS).translation(home))
        self._world.update_query_pipeline()

    def slow(self, chip: int, sliding: float, turning: float) -> None:
        body = self._world.rigid_bodies[self._chips[chip]]
        body.linear_damping, body.angular_damping = sliding, turning

    def spin(self, chip: int, spin: Array) -> None:
        self._world.rigid_bodies[self._chips[chip]].angvel = rapier.Vec3(*spin.tolist())

    def place_of(self, chip: int) -> tuple[float, ...]:
        """Its centre, and then its quaternion."""
        body = self._world.rigid_bodies[self._chips[chip]]
        turn = body.rotation
        return (*body.translation.to_tuple(), turn.w, turn.i, turn.j, turn.k)

    def step(self) -> list[Knock]:
        self._world.step()
        knocks = []
        for event in self._events.drain_contact_force_events():
            other, chip = sorted(
                self._world.colliders[each].user_data for each in (event.collider1, event.collider2)
            )
            knocks.append(Knock(chip - _FIRST_CHIP, event.total_force_magnitude / STEP_RATE, other == _TABLE))
        return knocks

    def is_clear(self, chip: int, centres: Array, turns: Array, *, of_solids: bool = True) -> bool:
        """Whether the chip could slide from each place to the next, with all else where it lies now."""
        things = rapier.QueryFilter.new() if of_solids else rapier.QueryFilter.exclude_fixed()
        others, cast = things.exclude_rigid_body(self._chips[chip]), self._world.query_pipeline.cast_shape
        slides = zip(centres.tolist(), turns.tolist(), np.diff(centres, axis=0).tolist(), strict=False)
        return not any(
            cast(_placed(centre, turn), rapier.Vec3(*way), self._probe, _SWEEP, others)
            for centre, turn, way in slides
        )
