"""Many disorderly evenings, with no window."""

import pytest

from roundfour_gui.play.four_real.quiz import Mode
from tests.phone_evening import Evening


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("mode", Mode)
def test_no_secret_reaches_the_wrong_phone_and_none_both_reads_and_plays(
    table, clock, monkeypatch, mode, seed
):
    evening = Evening(table, clock, monkeypatch, mode, f"{mode} {seed}")
    evening.play(500)
    assert evening.seen["bid"]
    assert bool(evening.seen["answers"]) is mode.has_reader
