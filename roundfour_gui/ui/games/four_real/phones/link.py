"""The window's one link to the phones. It follows whichever game of cards was last on show."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Qt, Signal

from .....play.actions import Role
from .....play.four_real.actions import ChangeSetup
from .....play.four_real.session import CardSession
from .....play.four_real.view import Step
from .....play.seats import LARGEST_TEAM
from .....wording.language import listed, tr
from ....kit.settings import Flag
from ...room import Services
from ..panel import QuizPanel
from ..presence import Presence

if TYPE_CHECKING:
    from .....phones.hub import Hub, Visit
    from .....phones.screen import Screen


class PhoneLink(QObject):
    """Nothing of the server is loaded, and nothing listens, until it is switched on."""

    changed = Signal()
    """Who has joined, or whether phones are on."""
    _woken = Signal()

    def __init__(self, services: Services, session: CardSession[Any], panel: QuizPanel) -> None:
        super().__init__(services.window)
        self._services, self._session, self._panel = services, session, panel
        self.hub: Hub | None = None
        self.address = ""
        self._seen: frozenset[str] = frozenset()
        """Those that have been here since the program started, and so can be said to have dropped."""
        self._choosing: set[str] = set()
        self._guest_list: object = None
        self._was_revealing = False
        self.clock = services.clock
        self._woken.connect(self._serve, Qt.ConnectionType.QueuedConnection)

    @classmethod
    def shared(cls, services: Services, session: CardSession[Any], panel: QuizPanel) -> "PhoneLink":
        link = services.window.findChild(cls) or cls(services, session, panel)
        # Before the panel listens, so that phones need not wait while it is drawn.
        session.listen(link.refresh)
        panel.playhead.moved.connect(link._follow_the_reveal)
        panel.visibility_changed.connect(partial(link._follow, session, panel))
        return link

    @property
    def has_worked(self) -> bool:
        """A phone has reached this computer, on any day."""
        return self._services.settings.is_on(Flag.PHONES_HAVE_CONNECTED)

    def switch_on(self, address: str) -> None:
        """Raises OSError."""
        from .....phones.hub import Hub
        from .screens import explain

        self.switch_off()
        services = self._services
        self.hub, self.address = (
            Hub(address, self._session, self._draw, explain, self._woken.emit, services.clock),
            address,
        )
        self.refresh()

    def switch_off(self) -> None:
        if self.hub:
            self.hub.close()
            self.hub = self._guest_list = None
            self._panel.show_presence(Presence())
            self.changed.emit()

    def refresh(self) -> None:
        if self.hub:
            self.hub.refresh()
            self._show_the_guests(self.hub)

    def _show_the_guests(self, hub: "Hub") -> None:
        guests, connected = hub.guests, hub.server.connected
        guest_list = (
            [replace(phone) for phone in guests.phones.values()],
            connected,
            guests.key,
            dict(hub.seating.lineup.parts),
        )
        self._panel.show_presence(self._presence(hub))
        if guest_list != self._guest_list:
            self._guest_list = guest_list
            self.changed.emit()

    def _follow(self, session: CardSession[Any], panel: QuizPanel) -> None:
        if panel.isVisible():
            self._session, self._panel = session, panel
            if self.hub:
                self.hub.session = session
        self.refresh()

    def _follow_the_reveal(self) -> None:
        if self._was_revealing != self._panel.revealing:
            self.refresh()

    def _draw(self, visit: "Visit") -> "Screen":
        from .screens import BigScreen, draw

        panel = self._panel
        # The panel hears of a change after we do, and will then begin to turn the tiles.
        about_to = bool(
            visit.sight and visit.sight.view.revealed and panel.view.attempt and panel.playhead.motion.speed
        )
        if visit.sight:
            self._was_revealing = panel.revealing or about_to
        return draw(
            BigScreen(
                panel.isVisible(),
                self._was_revealing,
                panel.presenter.skip,
                panel.commands.start_again.trigger,
                self._choosing,
            ),
            visit,
        )

    def _serve(self) -> None:
        if self.hub:
            self.hub.serve()
            self._name_the_seats(self.hub)
            self._show_the_guests(self.hub)

    def _name_the_seats(self, hub: "Hub") -> None:
        """A seat that goes by its colour takes the people whose phones join it."""
        view = self._session.view(Role.TABLE)
        if view.step is not Step.BIDDING or view.practice:
            return
        teams = []
        for team in view.setup.teams:
            phones = [
                phone for phone in hub.guests.admitted if hub.seating.part_of(phone).seat is team.colour
            ]
            here = [phone for phone in phones if phone.token in hub.server.connected]
            # Someone who is away keeps their place in a game under way, but is not in a new one with others.
            if view.card_number > 1 or not here:
                here = [phone for phone in phones if phone in here or phone.person in team.people]
            people = tuple(phone.person for phone in here[:LARGEST_TEAM])
            is_ours = not team.name and not team.level and (team.named_by_phones or not team.people)
            teams.append(replace(team, people=people, named_by_phones=bool(people)) if is_ours else team)
        if tuple(teams) != view.setup.teams:
            # It is refused where it would change who sits out, and the seats then keep their names.
            self._session.act(Role.TABLE, ChangeSetup(replace(view.setup, teams=tuple(teams))))

    def _presence(self, hub: "Hub") -> Presence:
        from .....phones.lineups import Duty

        connected, playing = hub.server.connected, (Duty.PLAYS, Duty.LATE)
        self._seen |= connected
        if connected:
            self._services.settings.switch(Flag.PHONES_HAVE_CONNECTED, True)
        parts = {phone.token: hub.seating.part_of(phone) for phone in hub.guests.admitted}
        seats = {token: part.seat for token, part in parts.items() if part.seat and part.duty in playing}
        here = frozenset(seat for token, seat in seats.items() if token in connected)
        knocking = [
            phone.name
            for phone in hub.guests.phones.values()
            if phone.token in connected and (not phone.let_in or phone.asks_to_be_quizmaster)
        ]
        notice = ""
        if knocking:
            notice = tr("Waiting to be let in, under Use phones: {names}.").format(names=listed(knocking))
        return Presence(
            True,
            here,
            frozenset(seat for token, seat in seats.items() if token in self._seen) - here,
            next((phone.name for phone in hub.seating.readers if phone.token in connected), ""),
            notice,
        )
