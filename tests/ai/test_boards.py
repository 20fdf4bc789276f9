"""The bitboards are a second statement of the rules, so they are checked against the first."""

import itertools
import random
from dataclasses import replace

import numpy as np
import pytest

from roundfour_gui.ai.bitboards.packing import packed
from roundfour_gui.ai.threats import winning_moves
from roundfour_gui.rules.board import HOLES, Pockets
from roundfour_gui.rules.board_games import new_board, sides_in_turn
from roundfour_gui.rules.board_moves import Drop
from roundfour_gui.rules.game import Colour
from roundfour_gui.rules.record import play_out
from roundfour_gui.rules.stack import StackOptions
from roundfour_gui.rules.tower import Tiebreak, Tower, TowerOptions, Turning
from tests.support import random_states

OPTIONS = [*itertools.starmap(TowerOptions, itertools.product(Pockets, Turning)), StackOptions()]


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_every_move_agrees_with_the_rules(options, seats):
    dice = random.Random(seats)
    for turn_share in (0.1, 0.9):
        states = list(random_states(new_board(tuple(Colour)[:seats], options), dice, turn_share))
        for state in [*dice.sample(states, min(len(states), 4)), *states[-2:]]:
            check_every_move(state)


@pytest.mark.parametrize(("seats", "partners"), [(2, False), (3, False), (4, False), (4, True)])
@pytest.mark.parametrize("pockets", Pockets)
def test_the_house_rules_agree_too(pockets, seats, partners):
    options = TowerOptions(pockets, Turning.BOTH, partners, Tiebreak.CLOSEST)
    state, dice = new_board(tuple(Colour)[:seats], options), random.Random(seats)
    while True:
        moves = dice.sample(legal := state.legal_moves(), len(legal))
        played = (state.play(move).state for move in moves if isinstance(move, Drop))
        if not (fuller := next((each for each in played if not each.outcome), None)):
            break
        state = fuller
        if dice.random() < 0.03:
            check_every_move(replace(state, quiet_turns=31))
    check_every_move(state)
    check_every_move(replace(state, quiet_turns=31))


def test_partners_keep_their_own_trays():
    tower = Tower.new(tuple(Colour), TowerOptions(partners=True))
    for _ in range(25):
        drop = next(Drop(hole) for hole in reversed(HOLES) if hole not in tower.top)
        tower = play_out(tower.play(drop).state, ["A+"] * 3)
    for mover in Colour:
        check_every_move(replace(tower, mover=mover))


def check_every_move(state):
    boards, position = packed(state)
    moves = np.flatnonzero(boards.legal(position))
    assert [boards.moves[move] for move in moves] == list(state.legal_moves())
    after, wins = boards.play(np.repeat(position, len(moves), axis=1), moves), []
    for index, move in enumerate(state.legal_moves()):
        expected = state.play(move).state
        winners = expected.outcome.winners if expected.outcome else ()
        assert (after.positions[:, index] == packed(expected)[1][:, 0]).all()
        assert after.over[index] == bool(expected.outcome)
        assert list(after.winners[:, index]) == [side[0] in winners for side in sides_in_turn(state)]
        wins += [move] * (state.mover in winners)
    assert boards.can_win(position)[0] == bool(wins)
    assert set(winning_moves(state, state.mover)) == set(wins)
