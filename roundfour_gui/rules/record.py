"""Records: a game as its seats, options and moves, read from JSON and replayed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from .fields import Fields, field
from .game import Colour, GameState, read_players
from .problems import QT_TR_NOOP, BadRecord, Problem, Reason, quoted

FORMAT = 1


class RecordFault(Reason):
    """Why a record cannot be replayed."""

    GAME = QT_TR_NOOP("{value} is not a game that this version plays: choose from {known}")
    MOVE = QT_TR_NOOP("move {number}: {cause}")
    NOT_TEXT = QT_TR_NOOP("move {number}: a move is text, not {value}")


@dataclass(frozen=True)
class Record:
    """All that is needed to play a game again from its start."""

    game: str
    players: tuple[Colour, ...]
    options: Mapping[str, object]
    moves: tuple[str, ...]


def read_record(fields: Fields) -> Record:
    game, players = field(fields, "game", str), read_players(fields.get("players"))
    return Record(game, players, field(fields, "options", dict, {}), read_moves(field(fields, "moves", list)))


def read_moves(moves: Sequence[object]) -> tuple[str, ...]:
    for number, move in enumerate(moves, 1):
        if not isinstance(move, str):
            raise BadRecord(RecordFault.NOT_TEXT, number=number, value=quoted(move))
    return tuple(map(str, moves))


State = TypeVar("State", bound=GameState)


def play_out(state: State, moves: Sequence[str]) -> State:
    for number, move in enumerate(moves, 1):
        try:
            state = state.after(move)
        except Problem as problem:
            raise BadRecord(RecordFault.MOVE, number=number, cause=problem) from problem
    return state
