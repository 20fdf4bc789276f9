"""Games of cards with phones, and no window. Requests go straight into the server's queue."""

import json
import secrets
from concurrent.futures import Future
from itertools import count

from roundfour_gui.phone_games.cards import CardsOnPhones
from roundfour_gui.phones.game import BigScreen
from roundfour_gui.phones.hub import Hub
from roundfour_gui.phones.server import INVITED, Request
from roundfour_gui.play.games import Game
from roundfour_gui.play.home import Home
from roundfour_gui.wording.card_pages import card_page
from roundfour_gui.wording.showdown_pages import showdown_page

PAGES = {Game.FOUR_REAL: card_page, Game.SHOWDOWN: showdown_page}


class BarePhone:
    """As RobotPhone, with the key."""

    def __init__(self, table):
        self._table, self._numbers = table, count(1)
        self.token, self.turn = secrets.token_hex(16), ""

    def screen(self):
        screen = json.loads(self._table.sent.get(self.token) or self._table.sent[INVITED])
        self.turn = screen["turn"]
        return screen

    def press(self, control, text="", draft=""):
        request = Request(
            self.token, True, next(self._numbers), self.turn, control["id"], text, draft, Future()
        )
        self._table.hub.server.requests.put(request)
        self._table.hub.serve()
        return request.reply.result(0)

    def tap(self, label, text=""):
        screen = self.screen()
        return self.press(
            next(each for each in (*screen["bids"], *screen["buttons"]) if each["label"] == label), text
        )


class BareTable:
    """Does for the hub what the window would."""

    def __init__(self, folder, clock):
        self._folder, self._clock, self.hub, self.sent = folder, clock, None, {}
        folder.mkdir(exist_ok=True)
        self.open()

    def open(self):
        self.home, self._game, self._in_sight = Home(self._folder, self._clock), Game.FOUR_REAL, True
        self._games = {
            game: CardsOnPhones(self.home.session(game), page, self._clock) for game, page in PAGES.items()
        }
        for each in self._games.values():
            each.session.listen(self.refresh)

    def close(self):
        self._switch_off()
        self.home.close()

    @property
    def session(self):
        return self._games[self._game].session

    def go_to(self, game):
        self._in_sight = game in PAGES
        if self._in_sight:
            self._game = game
        if self.hub:
            self.hub.game = self._games[self._game]
        self.refresh()

    def switch_on(self):
        self._switch_off()
        big_screen = BigScreen(lambda: self._in_sight, lambda: False, lambda: None, lambda _presence: None)
        self.hub = Hub("127.0.0.1", self._games[self._game], big_screen, lambda: None, self._clock)
        publish = self.hub.server.publish

        def keep(screens, key):
            self.sent = screens
            publish(screens, key)

        self.hub.server.publish = keep
        self.refresh()

    def _switch_off(self):
        if self.hub:
            self.hub.server.close()
            self.hub = None

    def refresh(self):
        if self.hub:
            self.hub.refresh()

    def new_phone(self):
        return BarePhone(self)

    def arrive(self, name, team):
        phone = self.new_phone()
        self.hub.server.connected |= {phone.token}
        assert phone.tap(team, name) == {}
        return phone
