"""A threat and the moves that stop it differ in shape, and not only in colour."""

import numpy as np
import pytest

from roundfour_gui.scene.clock import SceneClock
from roundfour_gui.scene.frame import MARK_SHAPE, Shape
from roundfour_gui.scene.layout import leg_colours
from roundfour_gui.scene.marks import Advice
from roundfour_gui.scene.stand.stage import StandStage
from roundfour_gui.scene.tower import layout
from roundfour_gui.scene.tower.stage import TowerStage
from tests.support import BLUE, RED, hole, stack_match, tower_after

LIGHTS = {Shape.GLOW, Shape.DASHES, Shape.BAND}


def marks_for(kind, state, move, seat, **look):
    stage = kind(kind.position_of(state, leg_colours(state.players)), state.refusal, SceneClock())
    stage.advice = (Advice(state.parse(move), seat, **look),)
    return stage.frame().overlay.marks


@pytest.mark.parametrize(
    ("kind", "state", "move"),
    [
        (TowerStage, tower_after("A9 D2 B9 D4 C9"), "D9"),
        (TowerStage, tower_after("A5 D2 B5 D8 C4 D10 D5"), "C+"),
        (StandStage, stack_match("ABABA").state, "A"),
    ],
)
def test_a_warning_is_a_sign_and_is_never_lit(kind, state, move):
    warning = set(marks_for(kind, state, move, RED, is_threat=True)[:, MARK_SHAPE])
    lit = set(marks_for(kind, state, move, BLUE)[:, MARK_SHAPE])
    assert Shape.SIGN in warning - lit
    assert lit & LIGHTS
    assert not warning & LIGHTS


def test_the_sign_for_a_turn_stands_where_the_line_would_be_finished():
    marks = marks_for(TowerStage, tower_after("A5 D2 B5 D8 C4 D10 D5"), "C+", RED, is_threat=True)
    signs = marks[marks[:, MARK_SHAPE] == Shape.SIGN]
    assert signs[:, [0, 2]] == pytest.approx(np.array([layout.hole_mouth(hole("C5"))[::2]]))
