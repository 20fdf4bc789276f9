"""The rules of Showdown: Four Real and the tower, each unchanged, and what passes between them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from . import board_moves, four_real_moves
from .board_moves import AgreeDraw, Move
from .four_real import FourReal, FourRealOptions, Prizes
from .four_real_moves import Bids, Finds, Scored
from .game import END, Colour, check_option_names, starting_from
from .problems import QT_TR_NOOP, IllegalMove, Reason
from .record import Record
from .tower import Tower, TowerOptions, TowerPlayed

LINE_PRIZE = 4
_TOWER_OPTIONS, _QUIZ_OPTIONS = ("pockets", "turning"), ("pot", "reader_sits_out")


def most_moves(seats: int) -> int:
    """For one seat after one card. Four in a row would be a line by themselves."""
    return 2 if seats == 2 else 3


def read_options(
    options: Mapping[str, object], players: tuple[Colour, ...]
) -> tuple[FourRealOptions, TowerOptions]:
    check_option_names(options, *_TOWER_OPTIONS, *_QUIZ_OPTIONS)
    quiz, tower = (
        {name: options[name] for name in names if name in options}
        for names in (_QUIZ_OPTIONS, _TOWER_OPTIONS)
    )
    return FourRealOptions.read(quiz, players), TowerOptions.read(tower)


class OrderRefusal(Reason):
    """Why a move is out of place between Showdown's cards and its tower."""

    GAME_OVER = QT_TR_NOOP("the game is over")
    NO_MOVE_EARNED = QT_TR_NOOP(
        "nobody has a move on the tower until the card is finished and has won them chips"
    )
    MOVES_OWED = QT_TR_NOOP("{seat} must move on the tower first")


class Moved(NamedTuple):
    """The game after a move on the tower, with what happened there and any chips that it won."""

    state: "Showdown"
    on_tower: TowerPlayed
    """Before any dump."""
    prizes: Prizes


@dataclass(frozen=True)
class Showdown:
    """A game at one moment: the quiz, the tower, and the moves earned but not yet made."""

    quiz: FourReal
    tower: Tower
    earned: tuple[Colour, ...] = ()
    """One entry for each move, in the order of play. They are made once the card is finished."""

    @classmethod
    def new(cls, players: tuple[Colour, ...], quiz: FourRealOptions, tower: TowerOptions) -> "Showdown":
        return cls(FourReal.new(players, quiz), Tower.new(players, tower))

    @property
    def tower_mover(self) -> Colour | None:
        return self.earned[0] if self.earned and not self.quiz.bid_player and not self.quiz.over else None

    @property
    def tower_to_play(self) -> Tower:
        """With the seat that has the next move, if any has, as its mover."""
        return replace(self.tower, mover=self.tower_mover or self.tower.mover)

    def refusal(self, move: Move) -> IllegalMove | None:
        if not self.tower_mover:
            return IllegalMove(OrderRefusal.GAME_OVER if self.quiz.over else OrderRefusal.NO_MOVE_EARNED)
        return self.tower_to_play.refusal(move)

    def answer(self, move: Bids | Finds) -> "Showdown":
        if self.tower_mover:
            raise IllegalMove(OrderRefusal.MOVES_OWED, seat=self.tower_mover)
        quiz, events = self.quiz.play(move)
        won = sum(event.moved for event in events if isinstance(event, Scored))
        return Showdown(
            quiz, self.tower, self.earned + (move.seat,) * min(won, most_moves(len(quiz.players)))
        )

    def move(self, move: Move) -> Moved:
        assert not isinstance(move, AgreeDraw)
        if refusal := self.refusal(move):
            raise refusal
        played, players = self.tower_to_play.play(move), self.quiz.players
        if not (outcome := played.state.outcome):
            return Moved(Showdown(self.quiz, played.state, self.earned[1:]), played, ())
        pot, prizes = self.quiz.pot, []
        for seat in starting_from(players[::-1], self.earned[0]):
            if seat in outcome.winners:
                prizes.append((seat, prize := min(LINE_PRIZE, pot)))
                pot -= prize
        quiz = self.quiz.awarded(tuple(prizes))
        return Moved(Showdown(quiz, Tower.new(players, self.tower.options)), played, tuple(prizes))

    def after(self, move: str) -> "Showdown":
        if move == END:
            return replace(self, quiz=self.quiz.after(move))
        if " " in move.strip():
            return self.answer(four_real_moves.parse_move(move))
        return self.move(board_moves.parse_move(move)).state

    def summary(self) -> dict[str, object]:
        tower = self.tower.summary()
        return self.quiz.summary() | {
            "to_move": self.tower_mover or self.quiz.to_move,
            "top": tower["top"],
            "sunk": tower["sunk"],
        }


def start_of(record: Record) -> Showdown:
    return Showdown.new(record.players, *read_options(record.options, record.players))
