"""Joins the phones to any game. It lives on the window's thread, where the game is changed."""

import json
from collections.abc import Callable
from concurrent.futures import InvalidStateError
from contextlib import suppress
from enum import Enum
from typing import Any

from ..play.actions import Role
from ..rules.problems import Problem
from ..wording.language import cause, listed, tr
from ..wording.page import Box, Control, GamePage
from . import lobby
from .game import BigScreen, PhoneGame, Presence
from .gathering import recall, remember
from .guests import Phone, PhoneRefusal, this_hour
from .lineups import Duty
from .lobby import Join, PhoneAction
from .server import INVITED, STRANGER, PhoneServer, Request


def _id_of(control: Control | Box) -> str:
    """A bare action goes with its label, so that a late Start is not taken for Carry on."""
    return f"{control.action} {control.label}" if isinstance(control.action, Enum) else str(control.action)


def _as_fields(part: Any) -> dict[str, object]:
    """For json.dumps. A phone gets an id in place of each action, and can only send one back."""
    fields = dict(vars(part))
    if action := fields.pop("action", None):
        fields |= {"id": _id_of(part), "sends_name": isinstance(action, Join) and not action.name}
    return fields


def _reply(problem: Problem) -> dict[str, str]:
    """A press that only came too late needs no words, since the page has changed."""
    words = tr("That did not work: {cause}.").format(cause=cause(problem))
    return {"refused": problem.reason.name, "words": "" if problem.reason is PhoneRefusal.TOO_LATE else words}


class Hub:
    """Shows every phone its page after each change, and passes on the actions of the controls pressed."""

    def __init__(
        self,
        address: str,
        game: PhoneGame,
        big_screen: BigScreen,
        wake: Callable[[], None],
        clock: Callable[[], float],
    ) -> None:
        """Raises OSError. `wake` comes from another thread, and asks for `serve` on this one."""
        self.game, self.big_screen, self._clock = game, big_screen, clock
        self._household = game.session.household
        self._gathering = gathering = recall(self._household.notes)
        self.guests, self._lineups = gathering.guests, gathering.lineups
        self.server = PhoneServer(address, gathering.port, wake)
        gathering.port = self.server.port
        self.pages: dict[str, GamePage] = {}
        self.waits_for_the_reveal = False
        self._is_stale, self._connected = True, self.server.connected
        self._have_been_here: frozenset[str] = frozenset()
        self._choosing: set[str] = set()
        """The tokens of phones that have asked to pick their team again."""
        self._last_numbers: dict[str, int] = {}

    @property
    def join_address(self) -> str:
        return f"http://{self.server.host}/#{self.guests.key}"

    @property
    def presence(self) -> Presence:
        here, dropped, reader, knocking = set(), set(), "", []
        for token, phone in self.guests.phones.items():
            part, is_here = self.game.part_of(phone), token in self._connected
            if is_here and (not phone.let_in or phone.asks_to_be_quizmaster):
                knocking.append(phone.name)
            if is_here and part.duty is Duty.READS:
                reader = reader or phone.name
            if part.seat and part.duty in (Duty.PLAYS, Duty.LATE):
                if is_here:
                    here.add(part.seat)
                elif token in self._have_been_here:
                    dropped.add(part.seat)
        notice = ""
        if knocking:
            notice = tr("Waiting to be let in, under Phones: {names}.").format(names=listed(knocking))
        return Presence(True, frozenset(here), frozenset(dropped - here), reader, notice)

    def refresh(self) -> None:
        guests, connected = self.guests, self.server.connected
        self._is_stale, self._connected = False, connected
        self._have_been_here |= connected
        for phone in guests.phones.values():
            if phone.token in connected:
                phone.seen = this_hour()
            if phone.let_in:
                phone.person = self._household.people.known(phone.person)
        self.game.follow(guests, self._lineups, connected)
        self.waits_for_the_reveal = self.big_screen.is_revealing()
        self.pages = {
            INVITED: lobby.invitation(guests, self.game, connected),
            STRANGER: lobby.strangers_page(guests),
            **dict.fromkeys(guests.removed, lobby.removed_page()),
            **{token: self._page_for(phone) for token, phone in guests.phones.items()},
        }
        # First, so that a restart knows of every secret that has gone out.
        remember(self._household.notes, self._gathering)
        self.server.publish(
            {token: self._encoded(token, page) for token, page in self.pages.items()}, guests.key
        )

    def serve(self) -> None:
        """The requests that are waiting now. Any that come meanwhile will wake us again."""
        if self._connected != self.server.connected:
            self.refresh()
        self._name_the_seats()
        for _ in range(self.server.requests.qsize()):
            request, reply = self.server.requests.get(), {}
            # The clock may have ended the turn that this request was meant for.
            self.game.session.advance(self._clock())
            self._is_stale = True
            try:
                self._grant(request)
            except Problem as problem:
                reply = _reply(problem)
            if self._is_stale:
                self.refresh()
            self._name_the_seats()
            # Its phone may have hung up.
            with suppress(InvalidStateError):
                request.reply.set_result(reply)

    def let_in(self, phone: Phone) -> None:
        """Raises Problem."""
        if earlier := self.guests.let_in(phone):
            self._lineups.hand_over(earlier.token, phone.token)

    def _name_the_seats(self) -> None:
        if action := self.game.reseating(self.server.connected):
            # If the game refuses, the seats keep their names.
            self.game.session.act(Role.TABLE, action)

    def _page_for(self, phone: Phone) -> GamePage:
        if not phone.let_in:
            return lobby.knocking_page(self.guests, phone)
        if not self.big_screen.is_in_sight():
            return GamePage(tr("Look at the big screen"))
        return lobby.admitted_page(
            self.guests,
            self.game,
            phone,
            is_choosing=phone.token in self._choosing,
            is_revealing=self.waits_for_the_reveal,
        )

    def _encoded(self, token: str, page: GamePage) -> bytes:
        phone = self.guests.phones.get(token)
        own = {
            "turn": self.game.turn if phone else "",
            "last": self._last_numbers.get(token, 0),
            "name": phone.name if phone else "",
            #: The code of this translation's language, for the phones' screen readers.
            "language": tr("en"),
            "offline": tr("Reconnecting… Is this phone on the same Wi-Fi as the game?"),
        }
        return json.dumps(vars(page) | own, default=_as_fields).encode()

    def _grant(self, request: Request) -> None:
        """Raises Problem. A phone can ask only for a control that is on its own page."""
        if phone := self.guests.phones.get(request.token):
            if request.number <= self._last_numbers.get(phone.token, 0):
                return
            self._last_numbers[phone.token] = request.number
        page = self.pages.get(request.token) or self.pages[INVITED if request.invited else STRANGER]
        action = next((each.action for each in page.controls() if _id_of(each) == request.id), None)
        if action is None or (phone and request.turn != self.game.turn):
            raise Problem(PhoneRefusal.TOO_LATE)
        if not phone:
            if isinstance(action, Join):
                self._join(request, action)
        elif isinstance(action, Join | PhoneAction):
            self._do_for(phone, action)
        elif refusal := self.game.session.act(*self.game.to_send(phone, action, request.text, request.draft)):
            raise refusal

    def _join(self, request: Request, join: Join) -> None:
        invited = request.invited and request.token not in self.guests.removed
        phone = self.guests.join(
            request.token, join.name or request.text, invited=invited, connected=self.server.connected
        )
        self._last_numbers[phone.token] = request.number
        phone.seat, phone.asks_to_be_quizmaster = join.seat, join.as_quizmaster

    def _do_for(self, phone: Phone, action: Join | PhoneAction) -> None:
        self._choosing.discard(phone.token)
        match action:
            case Join(as_quizmaster=True):
                phone.asks_to_be_quizmaster = not phone.is_quizmaster
            case Join(seat):
                phone.seat, phone.is_quizmaster = seat, False
            case PhoneAction.CHANGE_TEAM:
                self._choosing.add(phone.token)
            case PhoneAction.STOP_ASKING:
                phone.asks_to_be_quizmaster = False
            case PhoneAction.LEAVE:
                self.guests.leave(phone)
            case PhoneAction.SKIP:
                self.big_screen.skip()
