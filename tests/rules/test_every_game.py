"""One contract for every game and table size, under random play."""

import json
import random

import pytest
from roundfour_gui.play.storage.library import Library

from roundfour_gui.play.four_real.quiz import Quiz
from roundfour_gui.rules.record import read_record, replay
from tests.formats import decode, encode
from tests.random_play import TABLES, play_at_random


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_a_random_game_ends_and_saves_resumes_and_replays_all_the_way(game, seats, home):
    dice, last, steps = random.Random(f"{game} {seats}"), None, 0
    for steps, last in enumerate(play_at_random(game, seats, dice, home, Library(home, writable=False))):
        assert steps < 2000
        if dice.random() < 0.15:
            check(last)
    assert steps > 2
    assert not last.in_progress
    assert check(last) in (None, True)


def check(saved):
    """Returns whether the record says that the game is over, for a game that has one."""
    data = encode(saved)
    assert decode(data) == saved
    if saved.game == "challenge":
        assert saved.solved <= 12
        assert saved.wrong <= 3
        return None
    fields = json.loads(data)
    state = replay(read_record(fields)).summary()
    assert set(state["winners"]) <= set(fields["players"])
    assert state["over"] or not state["winners"]
    assert not (state["over"] and state["to_move"])
    if isinstance(saved := getattr(saved, "quiz", saved), Quiz):
        assert state["chips"] == saved.state.chips
        assert min(*state["chips"].values(), state["pot"]) >= 0
        assert sum(state["chips"].values()) + state["pot"] == saved.setup.pot
    else:
        assert state == saved.state.summary()
    return state["over"]
