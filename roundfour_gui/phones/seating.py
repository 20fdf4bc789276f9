"""Which phone sits where, and so what it may see and do. No secret reaches a phone but through here."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from ..play.actions import Action, Actor, Role
from ..play.four_real.actions import Do, PlaceBid, Rule, Submit, TakeBackBid
from ..play.four_real.quiz import Mode
from ..play.four_real.view import CardView, Hidden
from ..play.showdown.flow import AtTower
from ..rules.four_real_moves import Bid
from ..rules.game import Colour
from .guests import Guests, Phone
from .lineups import Duty, Lineup, Lineups, Part

_FOR_THE_HOST = (Do.FLIP, Do.START_CLOCK, Do.PAUSE, Do.SCORE, Do.MOVE_ON, Do.REOPEN, *AtTower)
_NO_PART = Part(None, Duty.WATCHES)


@dataclass(frozen=True)
class Sight:
    """What one phone may know, and each action that it may send, with whom it then acts as."""

    view: CardView
    offers: Mapping[Action, Actor]
    part: Part = _NO_PART


class Seating:
    """A phone's choice of team or role counts only until a card's first bid, and then from the next card."""

    def __init__(self, guests: Guests, lineups: Lineups) -> None:
        self._guests, self._lineups = guests, lineups
        self.lineup = Lineup()
        self._people: set[Colour] = set()
        self._mode = Mode.TYPED
        self.own_bids: dict[str, Bid] = {}
        """By token: what each phone has itself bid for this card."""

    def follow(self, table: CardView, card: str, connected: frozenset[str]) -> None:
        """`card` names one card of one game."""
        if (lineup := self._lineups.of(card)) is not self.lineup:
            self.lineup, self.own_bids = lineup, {}
        people = [seat for seat in table.seats if not seat.team.level and (table.card_number or table.recap)]
        self._people, self._mode = {seat.team.colour for seat in people}, table.mode
        lineup.is_fixed |= bool(table.flipped) or any(seat.bid for seat in people)
        if not lineup.is_fixed:
            lineup.parts = {}
        reader = self._choose_reader(table, connected)
        for phone in self._guests.admitted:
            if phone.token not in lineup.parts and (phone is reader or phone.seat in self._people):
                lineup.parts[phone.token] = Part(phone.seat, self._duty(is_reader=phone is reader))

    def part_of(self, phone: Phone) -> Part:
        part = self.lineup.parts.get(phone.token, _NO_PART) if phone.let_in else _NO_PART
        if self._mode is Mode.QUIZMASTER and part.duty is Duty.READS:
            # One who has given up the job has seen the card all the same.
            return part if phone.is_quizmaster else _NO_PART
        return part if part.seat in self._people else _NO_PART

    @property
    def readers(self) -> list[Phone]:
        return [phone for phone in self._guests.admitted if self.part_of(phone).duty is Duty.READS]

    def sight(self, phone: Phone, views: Mapping[Actor, CardView]) -> Sight:
        part, table = self.part_of(phone), views[Role.TABLE]
        offers: dict[Action, Actor] = {
            each: Role.TABLE
            for each in table.actions
            if phone.is_host and (each in _FOR_THE_HOST or isinstance(each, Rule | Submit))
        }
        if part.duty is Duty.READS and table.flipped and table.mode.has_reader:
            card = views[Role.READER]
            return Sight(card, offers | dict.fromkeys(card.actions, Role.READER), part)
        if not part.seat or part.duty in (Duty.READS, Duty.WATCHES):
            return Sight(table, offers, part)
        view = views[part.seat]
        others_bid = view.seat(part.seat).bid not in (None, self.own_bids.get(phone.token))
        if part.duty is Duty.LATE and others_bid and not view.flipped:
            seats = (replace(each, bid=each.bid and Hidden.FACE_DOWN) for each in view.seats)
            actions = (each for each in view.actions if not isinstance(each, PlaceBid | TakeBackBid))
            view = replace(view, seats=tuple(seats), actions=tuple(actions))
        return Sight(view, offers | dict.fromkeys(view.actions, part.seat), part)

    def _duty(self, *, is_reader: bool) -> Duty:
        if not is_reader:
            return Duty.LATE if self.lineup.is_fixed else Duty.PLAYS
        # The big screen has allowed a quizmaster, but anyone could come late under the Reader's name.
        return Duty.WATCHES if self.lineup.is_fixed and self._mode is Mode.SPOKEN else Duty.READS

    def _choose_reader(self, table: CardView, connected: frozenset[str]) -> Phone | None:
        """None leaves the card to the Reader's window."""
        phones = self._guests.admitted
        if table.mode is Mode.QUIZMASTER:
            return next((phone for phone in phones if phone.is_quizmaster), None)
        seat = next((each for each in table.seats if each.reads), None)
        if table.mode is not Mode.SPOKEN or not seat:
            return None
        team = [phone for phone in phones if phone.seat is seat.team.colour]
        named = next((phone for phone in team if phone.name.casefold() == table.reader_name.casefold()), None)
        if named or self.lineup.is_fixed or (table.reader_name and not seat.sits_out):
            return named
        # Without a name to go by, the job goes round the team's phones that are here.
        team = [phone for phone in team if phone.token in connected] or team
        return team[(table.card_number - 1) // len(table.seats) % len(team)] if team else None
