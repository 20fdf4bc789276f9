"""The rules of Four Real. They deal in verdicts, so they need no deck."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from types import MappingProxyType
from typing import NamedTuple

from .four_real_moves import ANSWERS, Bid, Bids, Event, Finds, Flipped, Scored, TieBreak, parse_move
from .game import END, Colour, check_option_names, left_of, right_of, starting_from
from .problems import QT_TR_NOOP, BadRecord, IllegalMove, Reason
from .record import Record

FULL_POT, SHORT_POT = 46, 24
LARGEST_POT = 1000

Prizes = tuple[tuple[Colour, int], ...]
"""Chips from the pot that seats win between two cards, in a game that is built on this one."""


class OptionFault(Reason):
    """Why a record's options for Four Real are not allowed."""

    POT = QT_TR_NOOP('option "pot" must be a whole number from 1 to {most}')
    SITS_OUT = QT_TR_NOOP('option "reader_sits_out" must be a list of colours that are in "players"')


@dataclass(frozen=True)
class FourRealOptions:
    """What is agreed before a game: the size of the pot, and who does not play while reading."""

    pot: int = FULL_POT
    reader_sits_out: tuple[Colour, ...] = ()

    @classmethod
    def read(cls, options: Mapping[str, object], players: tuple[Colour, ...]) -> "FourRealOptions":
        check_option_names(options, "pot", "reader_sits_out")
        pot, sitting = options.get("pot", FULL_POT), options.get("reader_sits_out", [])
        if type(pot) is not int or not 1 <= pot <= LARGEST_POT:
            raise BadRecord(OptionFault.POT, most=LARGEST_POT)
        if not isinstance(sitting, list | tuple) or not all(seat in players for seat in sitting):
            raise BadRecord(OptionFault.SITS_OUT)
        return cls(pot, tuple(map(Colour, sitting)))


class CardRefusal(Reason):
    """Why the rules of Four Real do not allow a bid or a try."""

    GAME_OVER = QT_TR_NOOP("the game is over")
    NOT_SEATED = QT_TR_NOOP("{seat} is not in this game")
    SITTING_OUT = QT_TR_NOOP("{seat} is reading and sits this card out")
    ALREADY_BID = QT_TR_NOOP("{seat} has already bid")
    STAR_SPENT = QT_TR_NOOP("{seat} has already played the Star")
    BIDDING_OVER = QT_TR_NOOP("the bids have been turned over")
    STILL_BIDDING = QT_TR_NOOP("not every seat has bid")
    OUT_OF_TURN = QT_TR_NOOP("it is {expected}'s try, not {seat}'s")


class CardPlayed(NamedTuple):
    """The game after a move, and the events that the move caused."""

    state: "FourReal"
    events: tuple[Event, ...]


@dataclass(frozen=True)
class FourReal:
    """A game at one moment: everyone's chips, and how far the present card has got."""

    players: tuple[Colour, ...]
    options: FourRealOptions
    chips: Mapping[Colour, int]
    stars: tuple[Colour, ...]
    reader: Colour
    bids: Mapping[Colour, Bid] = field(default_factory=lambda: MappingProxyType({}))
    bid_player: Colour | None = None
    waiting: tuple[Colour, ...] = ()
    """The seats that may still try this card, the next first."""
    found: frozenset[int] = frozenset()
    stopped: bool = False

    @classmethod
    def new(cls, players: tuple[Colour, ...], options: FourRealOptions | None = None) -> "FourReal":
        chips = MappingProxyType(dict.fromkeys(players, 0))
        return cls(players, options or FourRealOptions(), chips, players, players[0])

    @property
    def pot(self) -> int:
        return self.options.pot - sum(self.chips.values())

    @property
    def over(self) -> bool:
        return self.stopped or not self.pot

    @property
    def winners(self) -> tuple[Colour, ...]:
        most = max(self.chips.values())
        return tuple(seat for seat in self.players if self.over and self.chips[seat] == most)

    @property
    def to_move(self) -> Colour | None:
        return self.waiting[0] if self.waiting and not self.over else None

    @property
    def bidders(self) -> tuple[Colour, ...]:
        """Who plays this card, in the order that settles a tie: from the Reader's left, the Reader last."""
        seats = starting_from(self.players, left_of(self.players, self.reader))
        return seats[:-1] if self.reader in self.options.reader_sits_out else seats

    def refusal(self, move: Bids | Finds) -> IllegalMove | None:
        reason = self._reason_against(move)
        return IllegalMove(reason, seat=move.seat, expected=self.to_move) if reason else None

    def play(self, move: Bids | Finds) -> CardPlayed:
        if refusal := self.refusal(move):
            raise refusal
        return self._bid(move) if isinstance(move, Bids) else self._find(move)

    def awarded(self, prizes: Prizes) -> "FourReal":
        chips = {**self.chips, **{seat: self.chips[seat] + count for seat, count in prizes}}
        return replace(self, chips=MappingProxyType(chips))

    def after(self, move: str) -> "FourReal":
        if move != END:
            return self.play(parse_move(move)).state
        if self.over:
            raise IllegalMove(CardRefusal.GAME_OVER)
        return replace(self, stopped=True)

    def summary(self) -> dict[str, object]:
        return {
            "chips": dict(self.chips),
            "pot": self.pot,
            "stars": list(self.stars),
            "reader": None if self.over else self.reader,
            "bid_player": None if self.over else self.bid_player,
            "to_move": self.to_move,
            "over": self.over,
            "winners": list(self.winners),
        }

    def _reason_against(self, move: Bids | Finds) -> CardRefusal | None:
        if self.over:
            return CardRefusal.GAME_OVER
        if move.seat not in self.players:
            return CardRefusal.NOT_SEATED
        if move.seat not in self.bidders:
            return CardRefusal.SITTING_OUT
        if isinstance(move, Finds):
            if not self.bid_player:
                return CardRefusal.STILL_BIDDING
            return None if move.seat is self.to_move else CardRefusal.OUT_OF_TURN
        if self.bid_player:
            return CardRefusal.BIDDING_OVER
        if move.seat in self.bids:
            return CardRefusal.ALREADY_BID
        return CardRefusal.STAR_SPENT if move.bid is Bid.STAR and move.seat not in self.stars else None

    def _bid(self, move: Bids) -> CardPlayed:
        bids = MappingProxyType({**self.bids, move.seat: move.bid})
        if len(bids) < len(self.bidders):
            return CardPlayed(replace(self, bids=bids), ())
        highest = [seat for seat in self.bidders if bids[seat] is max(bids.values())]
        fewest = min(self.chips[seat] for seat in highest)
        poorest = [seat for seat in highest if self.chips[seat] == fewest]
        tie_break = TieBreak.NONE
        if len(highest) > 1:
            tie_break = TieBreak.FEWEST_CHIPS if len(poorest) == 1 else TieBreak.LEFT_OF_READER
        going_right = starting_from(self.bidders[::-1], poorest[0])
        stars = tuple(seat for seat in self.stars if bids.get(seat) is not Bid.STAR)
        flipped = replace(self, bids=bids, stars=stars, bid_player=poorest[0], waiting=going_right)
        return CardPlayed(flipped, (Flipped(bids, poorest[0], tie_break),))

    def _find(self, move: Finds) -> CardPlayed:
        bid = self.bids[move.seat] if move.seat is self.bid_player else None
        right = due = len(move.answers - self.found)
        if bid:
            due = bid.answers if right >= bid.answers else right - bid.answers
        moved = max(min(due, self.pot), -self.chips[move.seat])
        chips = MappingProxyType({**self.chips, move.seat: self.chips[move.seat] + moved})
        state = replace(self, chips=chips, found=self.found | move.answers, waiting=self.waiting[1:])
        if len(state.found) == ANSWERS or not state.waiting:
            state = FourReal(
                self.players, self.options, chips, self.stars, right_of(self.players, self.reader)
            )
        return CardPlayed(state, (Scored(move.seat, bid, right, due, moved),))


def start_of(record: Record) -> FourReal:
    return FourReal.new(record.players, FourRealOptions.read(record.options, record.players))
