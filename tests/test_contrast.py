"""WCAG AA for every pair of colours that text is set in."""

import itertools
import re

import numpy as np
import pytest

from roundfour_gui import resources
from roundfour_gui.rules.game import Colour
from roundfour_gui.scene import palette
from roundfour_gui.ui.kit import theme
from roundfour_gui.ui.toys.flat.paints import PAINTS

PAPER, FIELD = "#f8f1df", "#0d1428"


def luminance(colour):
    values = np.array(list(bytes.fromhex(colour[1:]))) / 255
    return np.where(values <= 0.04045, values / 12.92, ((values + 0.055) / 1.055) ** 2.4) @ (
        0.2126,
        0.7152,
        0.0722,
    )


def contrast(first, second):
    darker, lighter = sorted((luminance(first), luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def inks_on_paper():
    rules = [
        line
        for line in resources.asset("quiz.qss").read_text().splitlines()
        if line.startswith('QFrame[look="paper"] QLabel')
    ]
    return re.findall(r"color: (#\w{6})", "".join(rules))


PAIRS = [
    *itertools.product(
        (theme.TEXT, theme.MUTED, theme.ACCENT), (theme.PANEL, theme.RAISED, theme.EDGE, FIELD, palette.INK)
    ),
    (theme.ON_ACCENT, theme.ACCENT),
    (theme.ON_ACCENT, theme.TEXT),
    *((ink, PAPER) for ink in inks_on_paper()),
    *((palette.SYMBOL[colour], palette.CHIP[colour]) for colour in Colour),
    *((palette.LETTER_INK[finish], paints.ring) for finish, paints in PAINTS.items()),
]


@pytest.mark.parametrize(("ink", "ground"), PAIRS)
def test_text_has_enough_contrast(ink, ground):
    assert contrast(ink, ground) >= 4.5


def test_each_colour_has_a_symbol_of_its_own():
    assert len({resources.asset(f"icons/{colour}.svg").read_text() for colour in Colour}) == len(Colour)
