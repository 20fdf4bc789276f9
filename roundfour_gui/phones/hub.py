"""Joins the phones to a game of cards. It lives on the window's thread, where the game is changed."""

import json
from collections.abc import Callable
from concurrent.futures import InvalidStateError
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from ..play.actions import Action, Actor, Role
from ..play.four_real.actions import Do, PlaceBid, Write
from ..play.four_real.session import CardSession
from ..play.four_real.view import CardView
from ..play.showdown.flow import AtTower
from ..rules.game import Colour
from ..rules.problems import Problem
from .gathering import recall, remember
from .guests import Phone, PhoneRefusal, this_hour
from .screen import Control, Screen, as_fields
from .seating import Seating, Sight
from .server import INVITED, STRANGER, PhoneServer, Request

_STILL_TYPING = 4.0
"""Seconds after someone's last letter, during which Done asks their team-mates twice."""
_LONGEST_DRAFT_NAME = 16


@dataclass(frozen=True)
class Visit:
    """One phone, as whoever words its screen needs to know it."""

    hub: "Hub"
    phone: Phone | None
    """None for someone who has not joined."""
    sight: Sight | None
    """None until it has been let in, and for someone who has not joined, unless they have the key."""
    others_are_typing: bool = False
    was_removed: bool = False

    def control(self, label: str, action: Action, **looks: Any) -> list[Control]:
        """Empty if this phone may not send that action now."""
        if not (self.phone and self.sight and action in self.sight.offers):
            return []
        # With its step, so that two people who both press Start do not also skip the reading.
        name = f"{action} {self.sight.view.step.name}" if isinstance(action, Do | AtTower) else str(action)
        return [
            Control(
                name, label, partial(self.hub.act, self.phone, self.sight.offers[action], action), **looks
            )
        ]


class Hub:
    """Shows every phone its screen after each change, and turns what phones send into actions."""

    def __init__(
        self,
        address: str,
        session: CardSession[Any],
        draw: Callable[[Visit], Screen],
        explain: Callable[[Problem], str],
        wake: Callable[[], None],
        clock: Callable[[], float],
    ) -> None:
        """Raises OSError. `wake` comes from another thread, and asks for `serve` on this one."""
        self.session, self._household = session, session.household
        self._gathering = gathering = recall(self._household.notes)
        self.guests, self._lineups = gathering.guests, gathering.lineups
        self.seating = Seating(self.guests, self._lineups)
        self.server = PhoneServer(address, gathering.port, wake)
        gathering.port = self.server.port
        self._draw, self._explain, self._clock = draw, explain, clock
        self._is_stale, self._connected = True, self.server.connected
        self._turn = ""
        """Changes with each card and each try, so that a late request cannot act on the next."""
        self._screens: dict[str, Screen] = {}
        self._last_numbers: dict[str, int] = {}
        self._typed_at: dict[str, float] = {}
        self._request: Request | None = None

    @property
    def join_address(self) -> str:
        return f"http://{self.server.host}/#{self.guests.key}"

    def close(self) -> None:
        self.server.close()

    def refresh(self) -> None:
        table, self._is_stale, self._connected = self.session.view(Role.TABLE), False, self.server.connected
        self.seating.follow(table, self.session.card_key, self._connected)
        stage = (bool(table.flipped), len(table.said), bool(table.revealed))
        if (turn := f"{self.seating.lineup.id} {stage}") != self._turn:
            self._turn, self._typed_at = turn, {}
        viewers: set[Actor] = {
            part.seat for part in map(self.seating.part_of, self.guests.admitted) if part.seat
        }
        if table.mode.has_reader:
            viewers.add(Role.READER)
        views: dict[Actor, CardView] = {Role.TABLE: table} | {
            each: self.session.view(each) for each in viewers
        }
        self._screens = {
            INVITED: self._draw(Visit(self, None, Sight(table, {}))),
            STRANGER: self._draw(Visit(self, None, None)),
        } | dict.fromkeys(self.guests.removed, self._draw(Visit(self, None, None, was_removed=True)))
        typing = {token for token, at in self._typed_at.items() if self._clock() - at < _STILL_TYPING}
        for token, phone in self.guests.phones.items():
            if token in self._connected:
                phone.seen = this_hour()
            if phone.let_in:
                phone.person = self._household.people.known(phone.person)
            sight = self.seating.sight(phone, views) if phone.let_in else None
            self._screens[token] = self._draw(Visit(self, phone, sight, bool(typing - {token})))
        # First, so that a restart knows of every secret that has gone out.
        remember(self._household.notes, self._gathering)
        self.server.publish(
            {token: self._encoded(token, screen) for token, screen in self._screens.items()}, self.guests.key
        )

    def serve(self) -> None:
        """The requests that are waiting now. Any that come meanwhile will wake us again."""
        for _ in range(self.server.requests.qsize()):
            request = self.server.requests.get()
            # The clock may have ended the try that this request was meant for.
            self.session.advance(self._clock())
            self._is_stale = True
            problem = self._grant(request)
            if self._is_stale:
                self.refresh()
            reply = {"refused": problem.reason.name, "words": self._explain(problem)} if problem else {}
            # Its phone may have hung up.
            with suppress(InvalidStateError):
                request.reply.set_result(reply)
        if self._connected != self.server.connected:
            self.refresh()

    def act(self, phone: Phone, actor: Actor, action: Action) -> Problem | None:
        if isinstance(action, PlaceBid):
            self.seating.own_bids[phone.token] = action.bid
        return self.session.act(actor, action)

    def join(self, seat: Colour | None = None, *, name: str = "", as_quizmaster: bool = False) -> None:
        """For the controls of someone who has not joined, whose request brings the name. Raises Problem."""
        request = self._request
        assert request
        invited = request.invited and request.token not in self.guests.removed
        phone = self.guests.join(
            request.token, name or request.text, invited=invited, connected=self.server.connected
        )
        self._last_numbers[phone.token] = request.number
        phone.seat, phone.asks_to_be_quizmaster = seat, as_quizmaster

    def let_in(self, phone: Phone) -> None:
        """Raises Problem."""
        if earlier := self.guests.let_in(phone):
            self._lineups.hand_over(earlier.token, phone.token)

    def _encoded(self, token: str, screen: Screen) -> bytes:
        phone = self.guests.phones.get(token)
        own = {
            "turn": self._turn if phone else "",
            "last": self._last_numbers.get(token, 0),
            "name": phone.name if phone else "",
        }
        return json.dumps(as_fields(screen) | own, default=as_fields).encode()

    def _grant(self, request: Request) -> Problem | None:
        if phone := self.guests.phones.get(request.token):
            if request.number <= self._last_numbers.get(phone.token, 0):
                return None
            self._last_numbers[phone.token] = request.number
        screen = self._screens.get(request.token) or self._screens[INVITED if request.invited else STRANGER]
        if phone and request.turn != self._turn:
            return Problem(PhoneRefusal.TOO_LATE)
        boxes = [box.id for box in screen.boxes]
        if phone and request.id in boxes:
            return self._write(phone, boxes.index(request.id), request)
        control = next((each for each in screen.controls() if each.id == request.id), None)
        self._request = request
        try:
            result = control.does() if control else Problem(PhoneRefusal.TOO_LATE)
        except Problem as problem:
            return problem
        return result if isinstance(result, Problem) else None

    def _write(self, phone: Phone, wanted: int, request: Request) -> Problem | None:
        """A text goes whole into the box that holds it already, or else into an empty one."""
        attempt, seat = self.session.view(Role.TABLE).attempt, self.seating.part_of(phone).seat
        if not (attempt and seat):
            return Problem(PhoneRefusal.TOO_LATE)
        typist = f"{phone.id} {request.draft[:_LONGEST_DRAFT_NAME]}"
        if (box := attempt.box_for(typist, wanted)) is None:
            return Problem(PhoneRefusal.BOXES_FULL) if request.text else None
        self._typed_at[phone.token] = self._clock()
        return self.session.act(seat, Write(seat, box, request.text, typist))
