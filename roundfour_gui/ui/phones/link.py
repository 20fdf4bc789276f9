"""The window's one link to the phones. It follows whichever of their games was last on show."""

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from ...phones.game import BigScreen, PhoneGame, Presence
from ...scene.clock import Clock
from ..kit.settings import Flag, Settings

if TYPE_CHECKING:
    from ...phones.hub import Hub


class PhoneLink(QObject):
    """Nothing of the server is loaded, and nothing listens, until it is switched on."""

    changed = Signal()
    """Who has joined, or whether phones are on."""
    closed = Signal()
    _woken = Signal()

    def __init__(
        self, window: QObject, settings: Settings, game: PhoneGame, big_screen: BigScreen, clock: Clock
    ) -> None:
        super().__init__(window)
        self._settings, self._game, self._big_screen, self.clock = settings, game, big_screen, clock
        self.hub: Hub | None = None
        self.address = ""
        self._guest_list: object = None
        self._woken.connect(self._serve, Qt.ConnectionType.QueuedConnection)

    @property
    def has_worked(self) -> bool:
        """A phone has reached this computer, on any day."""
        return self._settings.is_on(Flag.PHONES_HAVE_CONNECTED)

    def switch_on(self, address: str) -> None:
        """Raises OSError."""
        from ...phones.hub import Hub

        self.switch_off()
        self.hub = Hub(address, self._game, self._big_screen, self._woken.emit, self.clock)
        self.address = address
        self.refresh()

    def switch_off(self) -> None:
        if self.hub:
            self.hub.server.close()
            self.hub = self._guest_list = None
            self._big_screen.show_presence(Presence())
            self.changed.emit()

    def close(self) -> None:
        """With the window."""
        self.switch_off()
        self.closed.emit()

    def refresh(self) -> None:
        if self.hub:
            self.hub.refresh()
            self._show_the_guests(self.hub)
            # Seats may now be due for their names, which cannot be given in the middle of another change.
            self._woken.emit()

    def follow(self, game: PhoneGame, big_screen: BigScreen) -> None:
        """When that game comes into sight, or goes out of it."""
        if big_screen.is_in_sight():
            self._game, self._big_screen = game, big_screen
            if self.hub:
                self.hub.game, self.hub.big_screen = game, big_screen
        self.refresh()

    def follow_the_reveal(self) -> None:
        if self.hub and self.hub.waits_for_the_reveal and not self._big_screen.is_revealing():
            self.refresh()

    def _serve(self) -> None:
        if self.hub:
            self.hub.serve()
            self._show_the_guests(self.hub)

    def _show_the_guests(self, hub: "Hub") -> None:
        if connected := hub.server.connected:
            self._settings.switch(Flag.PHONES_HAVE_CONNECTED, True)
        phones = [(replace(phone), hub.game.part_of(phone)) for phone in hub.guests.phones.values()]
        self._big_screen.show_presence(hub.presence)
        if (guest_list := (phones, connected, hub.guests.key)) != self._guest_list:
            self._guest_list = guest_list
            self.changed.emit()
