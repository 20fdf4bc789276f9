"""The two lower levels. Neither looks past its own move, and both overlook things as people do."""

import numpy as np
from numpy.random import Generator

from ..rules.board_moves import Turn
from .bitboards.boards import Boards, Flags, Outcomes, Positions

# A child watches its own chips more than the others', and drops more than it turns.
_EASY_SEES_ITS_DROP, _EASY_SEES_ITS_TURN = 0.75, 0.3
_EASY_LOOKS_FOR_DANGER = 0.3
_EASY_SHUNS_TURNS = 1.0
_EASY_LIKES_CLOSENESS = 2.0
_EASY_WHIM = 0.55

_MEDIUM_LOOKS_FOR_DANGER = 0.9
_MEDIUM_WHIM = 0.12
_MEDIUM_SHUNS_PASSING = 5.0

_SHUNS_SPOILING = 7.0
"""More than any whim, and less than the need to block."""


def easy_move(boards: Boards, position: Positions, random: Generator) -> int:
    moves = np.flatnonzero(boards.legal(position))
    after = boards.play(np.repeat(position, len(moves), axis=1), moves)
    turns = np.array([isinstance(boards.moves[move], Turn) for move in moves])
    seen = after.winners[0] & (random.random() < np.where(turns, _EASY_SEES_ITS_TURN, _EASY_SEES_ITS_DROP))
    if boards.has_partners:
        # A partner who walked past the win would seem to be on the other side.
        seen = after.winners[0]
    if seen.any():
        return int(random.choice(moves[seen]))
    liking = (
        boards.longest_line(after.positions, boards.seats - 1) * ~after.winners[0] - _EASY_SHUNS_TURNS * turns
    )
    liking += _EASY_LIKES_CLOSENESS * boards.closeness(after.positions, boards.seats - 1)
    liking -= _SHUNS_SPOILING * _spoils(boards, position, after)
    if random.random() < _EASY_LOOKS_FOR_DANGER:
        liking -= 10 * (boards.can_win(after.positions) | after.winners[1:].any(axis=0))
    return int(moves[np.argmax(liking + random.gumbel(size=len(moves)) * _EASY_WHIM)])


def medium_move(boards: Boards, position: Positions, random: Generator) -> int:
    moves = np.flatnonzero(boards.legal(position))
    after = boards.play(np.repeat(position, len(moves), axis=1), moves)
    strengths = boards.strengths(after.positions)
    liking = (
        strengths[-1]
        - strengths[:-1].mean(axis=0)
        + 100 * after.winners[0]
        - 50 * after.winners[1:].any(axis=0)
        - _MEDIUM_SHUNS_PASSING * boards.passes(position)[moves]
        - _SHUNS_SPOILING * _spoils(boards, position, after)
    )
    if random.random() < _MEDIUM_LOOKS_FOR_DANGER:
        liking -= 10 * boards.can_win(after.positions)
    return int(moves[np.argmax(liking + random.gumbel(size=len(moves)) * _MEDIUM_WHIM)])


def _spoils(boards: Boards, position: Positions, after: Outcomes) -> Flags:
    """Which moves would break up the best line of the mover's side. Only a partner has anyone to let down."""
    if not boards.has_partners:
        return np.zeros_like(after.over)
    shorter = boards.longest_line(after.positions, boards.seats - 1) < boards.longest_line(position, 0)
    spoils: Flags = shorter & ~after.winners[0]
    return spoils
