"""Seeded dumps of full boards. DUMP_SEEDS=100 tries more."""

import os
from dataclasses import replace
from functools import cache, partial

import numpy as np
import pytest

from roundfour_gui.rules.clearing import releases
from roundfour_gui.scene.camera import Camera, Viewport
from roundfour_gui.scene.cues import Sound
from roundfour_gui.scene.dump import rotations
from roundfour_gui.scene.dump.clip import DumpClip
from roundfour_gui.scene.dump.simulation import simulate
from roundfour_gui.scene.frame import CENTRE, HEADING, HEIGHT, YAW
from roundfour_gui.scene.layout import CHIP_HEIGHT, leg_colours
from roundfour_gui.scene.stand import layout as stand
from roundfour_gui.scene.stand.dump import StandEmptying
from roundfour_gui.scene.stand.position import StandPosition
from roundfour_gui.scene.tower import layout
from roundfour_gui.scene.tower.dump import TowerEmptying
from tests.scene import chip_geometry as geometry
from tests.scene.test_clips import moments, places
from tests.support import crowded_match, crowded_stack, position_of, tower_after

TOLERANCE = CHIP_HEIGHT / 10
BOARDS = [
    (kind, seed)
    for kind in ("full", "staggered", "stand")
    for seed in range(int(os.getenv("DUMP_SEEDS", "2")))
]


@cache
def dumped(kind, seed):
    """The position, the one that follows it, and the clip between them."""
    if kind == "stand":
        match = crowded_stack()
        legs = leg_colours(match.state.players)
        before, after = StandPosition(match.state, legs), StandPosition(match.start, legs)
    else:
        match = crowded_match(kind)
        before, after = position_of(match.state), position_of(match.start)
    recipe = partial(StandEmptying if kind == "stand" else TowerEmptying, before, seed)
    return before, after, DumpClip(recipe(), simulate(recipe))


@pytest.fixture(params=BOARDS, ids=str, scope="module")
def board(request):
    return request.param


def at_rest(clip, later=0):
    return clip.pose(clip.recording.settled + later).chips[: len(clip.emptying.spill.chips)]


def from_the_frame(kind, rows):
    """How far each chip is from the nearest leg or tray, or the stand's posts, feet and beam."""
    points = geometry.rims(rows)
    if kind == "stand":
        x, y, z = np.abs(points).T
        across = np.abs(x - stand.HALF_WIDTH - stand.POST_WIDTH / 2)
        post = np.maximum(across - stand.POST_WIDTH / 2, z - 0.33)
        foot = np.maximum.reduce([across - 0.25, y - 0.33, z - stand.FOOT_HALF_LENGTH - 0.2])
        face = np.maximum.reduce([x - stand.HALF_WIDTH, stand.GATE - y, z - stand.FACE])
        return np.minimum.reduce([post, foot, face]).min(axis=1)
    legs = [geometry.from_segment(points, *layout.leg_ends(leg)) - layout.LEG_RADIUS for leg in range(4)]
    return np.min([*legs, layout.UNDERSIDE - points[..., 1]], axis=(0, 1))


def test_it_runs_from_the_position_to_full_trays_and_a_closed_lever(board):
    before, after, clip = dumped(*board)
    first, middle, last = moments(clip, 3)
    assert (places(first), places(last)) == (places(before.pose), places(after.pose))
    assert (first.lever, middle.lever, last.lever) == pytest.approx((0, 1, 0))
    assert clip.duration < 10


def test_no_chip_ends_under_the_table_inside_a_leg_or_inside_another(board):
    rows = at_rest(dumped(*board)[2])
    assert geometry.lowest(rows).min() > -TOLERANCE
    assert from_the_frame(board[0], rows).min() > -TOLERANCE
    assert geometry.depths(rows)[1].max() < TOLERANCE


def test_no_chip_ends_in_the_air_and_some_lie_on_others(board):
    clip = dumped(*board)[2]
    rows = at_rest(clip)
    pairs, depths = geometry.depths(rows)
    on_table = geometry.lowest(rows) < TOLERANCE
    held = on_table.copy()
    for solid in clip.emptying.spill.solids:
        low, high = solid.min(axis=0) - TOLERANCE, solid.max(axis=0) + TOLERANCE
        points = geometry.rims(rows)
        held |= ((low < points) & (points < high)).all(axis=2).any(axis=0)
    touching = pairs[depths > -TOLERANCE]
    for _ in rows:
        held[touching[held[touching].any(axis=1)]] = True
    assert held.all()
    assert (rows[:, HEIGHT] > 0.7 * CHIP_HEIGHT).sum() >= 4


def test_no_chip_ends_trembling(board):
    clip = dumped(*board)[2]
    assert np.abs(at_rest(clip)[:, CENTRE] - at_rest(clip, -0.05)[:, CENTRE]).max() < TOLERANCE
    assert at_rest(clip, 0.01) == pytest.approx(at_rest(clip, 0.25))


def test_the_chips_come_to_rest_in_the_picture_and_not_behind_the_tower(board):
    clip = dumped(*board)[2]
    centres, camera = at_rest(clip)[:, CENTRE], Camera(clip.emptying.viewpoint, Viewport(710, 600, 84, 18))
    x, y = camera.project_all(centres).T
    seen = (x > 0) & (x < 710) & (y < 600)
    if board[0] != "stand":
        share = ((layout.UNDERSIDE - centres[:, 1]) / (camera.eye[1] - centres[:, 1]))[:, None]
        seen &= np.hypot(*(centres + (camera.eye - centres) * share)[:, ::2].T) > layout.RIM_RADIUS
    assert seen.mean() > 0.9


def test_chips_go_home_through_nothing(board):
    clip = dumped(*board)[2]
    for time in np.arange(clip.recording.settled, clip.recording.duration, 7 / 60):
        rows = clip.pose(time).chips
        assert geometry.lowest(rows).min() > -TOLERANCE
        assert from_the_frame(board[0], rows).min() > -2 * TOLERANCE
        assert geometry.depths(rows)[1].max(initial=0) < 2 * TOLERANCE


def test_each_chip_is_heard_when_it_lands(board):
    _, _, clip = dumped(*board)
    knocks = np.array([cue.time for cue in clip.cues if cue.sound in (Sound.THUD, Sound.CLATTER)])
    falls = np.diff(clip.recording.centres[..., 1], axis=0)
    landings = np.argwhere((falls[:-1] < -0.08) & (np.diff(falls, axis=0) > 0.06))[:, 0]
    landings = landings[landings < 60 * clip.recording.settled]
    assert len(landings) >= 10
    assert np.abs(knocks - (landings[:, None] + 1) / 60).min(axis=1).max() < 0.05
    assert all(0 <= cue.time <= clip.duration for cue in clip.cues)
    assert knocks.min() > clip.emptying.spill.times.min()


def test_no_two_dumps_are_alike():
    first, second = (at_rest(dumped("full", seed)[2])[:, CENTRE] for seed in (0, 1))
    assert np.median(np.linalg.norm(first - second, axis=1)) > 1


@pytest.mark.parametrize("pockets", ["full", "staggered"])
def test_each_chip_falls_only_at_its_pocket_with_the_lever_open(pockets):
    position, _, clip = dumped(pockets, 0)
    poses = [clip.pose(time) for time in np.arange(0, 3.5, 0.004)]
    assert (np.diff([pose.ring_angles for pose in poses], axis=0) >= 0).all()
    for index, chip in enumerate(releases(position.tower)):
        level = layout.chip_level(chip.hole.ring, sunk=chip.sunk)
        inside = [pose for pose in poses if level - 0.25 < pose.chips[index, HEIGHT] < level - 0.03]
        assert inside
        for pose in inside:
            assert pose.chips[index, CENTRE][::2] == pytest.approx(layout.hole_mouth(chip.pocket)[::2])
            assert pose.lever == 1
            clicks = pose.ring_angles[chip.hole.ring] / layout.click_angle(chip.hole.ring)
            assert clicks == pytest.approx(chip.clicks)


@pytest.mark.parametrize("kind", ["full", "stand"])
def test_without_a_recording_the_chips_still_go_home(kind):
    before, after, clip = dumped(kind, 0)
    first, last = moments(replace(clip, recording=None), 2)
    assert (places(first), places(last)) == (places(before.pose), places(after.pose))


def test_an_empty_tower_keeps_the_camera_where_it_is():
    clip = DumpClip(TowerEmptying(position_of(tower_after()), 0), None)
    assert clip.duration < 1.5
    assert {pose.shot for pose in moments(clip, 9)} == {None}


def test_quaternions_and_the_shaders_angles_agree():
    rows = np.zeros((50, 10))
    rows[:, YAW : HEADING + 1] = np.random.default_rng(0).uniform(-3, 3, (50, 3))
    turns = rotations.of_chips(rows)
    w, x, y, z = turns.T
    assert geometry.axes(rows) == pytest.approx(
        np.stack([2 * (x * y - w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + w * x)], 1)
    )
    rows[:, YAW : HEADING + 1] = rotations.angles(turns)
    assert np.abs((rotations.of_chips(rows) * turns).sum(axis=1)) == pytest.approx(1)
