import itertools

import numpy as np
import pytest

from roundfour_gui.rules.board import LEVELS, Place, Ring
from roundfour_gui.rules.board_moves import Slide
from roundfour_gui.scene.clock import SceneClock
from roundfour_gui.scene.frame import CENTRE
from roundfour_gui.scene.layout import leg_colours
from roundfour_gui.scene.pointer.requests import Nudge, PullLever
from roundfour_gui.scene.stand import layout
from roundfour_gui.scene.stand.clips import SlideClip
from roundfour_gui.scene.stand.position import StandPosition
from roundfour_gui.scene.stand.stage import StandStage
from tests.support import BLUE, RED, YELLOW, stack_match

FULL = stack_match("BAABCBABCBBCCDCACDDADDDA", (YELLOW, BLUE, RED))


def position_of(stack):
    return StandPosition(stack, leg_colours(stack.players))


@pytest.fixture
def stage(clock):
    stack = stack_match("AB").state
    return StandStage(position_of(stack), stack.refusal, SceneClock(clock))


def drag(stage, start, end):
    stage.press(stage.camera.project(start))
    return stage.point(stage.camera.project(end)) or stage.release(stage.camera.project(end))


@pytest.mark.parametrize("orbit", list(itertools.product((-9, 0, 9), (-9, 9))))
def test_a_click_on_any_window_means_its_ring_from_any_side(stage, orbit):
    stage.timeline.look(stage.timeline.viewpoint.orbited(*orbit))
    for ring, level in itertools.product(Ring, range(LEVELS)):
        centre = layout.centre_of(Place(ring, level))
        assert drag(stage, centre, centre) == Slide(ring)


def test_a_chip_is_dragged_from_the_movers_tray_only(stage):
    assert drag(stage, layout.tray_slot(0, 4), layout.above(Ring.C)) == Slide(Ring.C)
    assert drag(stage, layout.tray_slot(3, 4), layout.above(Ring.C)) is Nudge.NOT_YOUR_TRAY
    assert drag(stage, layout.tray_slot(0, 4), np.array([-5, 6, 0])) is Nudge.CHIP_NEEDS_RING


def test_the_release_must_be_slid_most_of_the_way(stage):
    assert drag(stage, layout.knob_position(0), layout.knob_position(0.4)) is Nudge.LEVER_NOT_FAR_ENOUGH
    assert drag(stage, layout.knob_position(0), layout.knob_position(1)) == PullLever()


def same_chips(first, second):
    return sorted(map(tuple, first[:, CENTRE].round(5))) == sorted(map(tuple, second[:, CENTRE].round(5)))


def test_a_drop_starts_in_the_tray_and_ends_in_its_place():
    for step in FULL.history:
        clip = SlideClip(position_of(step.before), step.events[0])
        assert same_chips(clip.pose(0).chips, position_of(step.before).pose.chips)
        assert same_chips(clip.pose(clip.duration).chips, position_of(step.after).pose.chips)
