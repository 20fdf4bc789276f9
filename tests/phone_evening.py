"""A seeded, disorderly evening. Every screen that the server is given is checked for secrets."""

import json
import random
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from roundfour_gui.household.decks import new_deck
from roundfour_gui.phones.server import PhoneServer
from roundfour_gui.play.actions import Again, Role
from roundfour_gui.play.four_real.actions import Do, PlaceBid, Rule, StartQuiz
from roundfour_gui.play.four_real.quiz import Mode, Phase, Setup
from roundfour_gui.play.games import Game
from roundfour_gui.trivia.dealing import Selection
from tests.cards import quiz_in
from tests.support import BLUE, RED, YELLOW, question, seat_of

TEAMS = (seat_of(RED, "Ann", "Bo"), seat_of(BLUE, team="Bats"), seat_of(YELLOW, "Cy"))
NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
CARD_GAMES = (Game.FOUR_REAL, Game.SHOWDOWN)


@dataclass
class CardHistory:
    """What each phone has been sent of one card. It knows nothing of how the program decides that."""

    bidding_has_begun: bool = False
    seat_before_bidding: dict = field(default_factory=dict)
    seats: dict = field(default_factory=lambda: defaultdict(set))
    own_bids: set = field(default_factory=set)
    read: set = field(default_factory=set)
    played: set = field(default_factory=set)


class Evening:
    """`table` is a BareTable, or the like with a window."""

    def __init__(self, table, clock, monkeypatch, mode, seed):
        self._table, self._clock, self._dice = table, clock, random.Random(seed)
        self.cards, self.leaks, self.seen = defaultdict(CardHistory), [], Counter()
        self._phones, self._screens = [], {}
        self._quizmaster, self._game, self._starts = None, Game.FOUR_REAL, Counter()
        publish = PhoneServer.publish

        def watch(server, screens, key):
            self._screens = {token: json.loads(data) for token, data in screens.items()}
            self._check(screens)
            publish(server, screens, key)

        monkeypatch.setattr(PhoneServer, "publish", watch)
        # Who has dropped is the dice's choice, and not the clock's.
        monkeypatch.setattr(PhoneServer, "_note_presence", lambda _server, _token: None)
        questions = [question(n, [f"Hush{n}x{answer}" for answer in range(4)]) for n in range(200)]
        table.session.household.decks.store(deck := new_deck("Secrets", tuple(questions)))
        self._setup = Setup(TEAMS, mode=mode, pot=1000, selection=Selection((deck.id,)))
        for game in reversed(CARD_GAMES):
            self._go_to(game)
            self._start()
        self._table.switch_on()
        for _ in range(4):
            self._join()
        if mode is Mode.QUIZMASTER:
            # Left to the dice, some evenings would never have one.
            self._hub.guests.admitted[0].asks_to_be_quizmaster = True
            self._answer_the_door()

    @property
    def _hub(self):
        return self._table.hub

    @property
    def _history(self):
        quiz = quiz_in(self._table.session)
        return self.cards[self._game, self._starts[self._game], quiz.card and quiz.card.deal.question.id]

    def _check(self, screens):
        quiz = quiz_in(self._table.session)
        if not (card := quiz.card):
            return
        history = self._history
        history.bidding_has_begun |= bool(card.bids)
        if not history.bidding_has_begun:
            history.seat_before_bidding = {each.token: each.seat for each in self._hub.guests.admitted}
        for token, data in screens.items():
            screen = self._screens[token]
            if history.bidding_has_begun and (screen["bids"] or screen["boxes"]):
                history.played.add(token)
                history.seats[token].add(screen["colour"])
            if b"Hush" in data and card.phase is not Phase.REVEAL:
                history.read.add(token)
                self.seen["answers"] += 1
                if not self._may_read(quiz, token, screen):
                    self.leaks.append(f"{screen['name']} was sent the answers")
            for bid in (each["id"] for each in screen["bids"] if each["on"]):
                self.seen["bid"] += 1
                sat_in_time = history.seat_before_bidding.get(token) == screen["colour"]
                if not sat_in_time and (token, bid) not in history.own_bids:
                    self.leaks.append(f"{screen['name']} came late, and was sent a bid")
        self.leaks += [f"{each} both read and played" for each in history.read & history.played]
        self.leaks += [
            f"{each} played for two teams" for each, seats in history.seats.items() if len(seats) > 1
        ]

    def _may_read(self, quiz, token, screen):
        if quiz.mode is Mode.QUIZMASTER:
            return token == self._quizmaster
        team = quiz.setup.team(quiz.scorings[-1].before.reader)
        is_named = team.is_lone or quiz.reader_name in ("", screen["name"])
        return quiz.mode is Mode.SPOKEN and screen["colour"] == team.colour and is_named

    def _go_to(self, game):
        # The old tab's last screens go out while it is hidden.
        self._table.go_to(Game.TOWER)
        self._game = game
        self._table.go_to(game)

    def _start(self):
        self._starts[self._game] += 1
        assert not self._table.session.act(Role.TABLE, StartQuiz(self._setup))

    def _join(self):
        phone = self._table.new_phone()
        self._phones = [*self._phones[-7:], phone]
        phone.press(self._dice.choice(phone.screen()["buttons"]), self._dice.choice(NAMES))

    def _press(self, wanted=lambda _control: True):
        phone = self._dice.choice(self._phones)
        screen = self._screens.get(phone.token) or phone.screen()
        controls = [*screen["bids"], *screen["boxes"], *screen["buttons"]]
        controls += [each for tile in screen["tiles"] for each in tile["controls"]]
        if controls := [each for each in controls if each["label"] != "Play again" and wanted(each)]:
            control, token = self._dice.choice(controls), phone.token
            if control in screen["bids"]:
                self._history.own_bids.add((token, control["id"]))
            if screen["headline"] == "Pick your team" and control["colour"] and token == self._quizmaster:
                self._quizmaster = None
            phone.turn = screen["turn"]
            phone.press(control, self._dice.choice(NAMES), draft="text")
        return phone

    def _change_team(self):
        phones, self._phones = self._phones, [self._dice.choice(self._phones)]
        self._press(lambda control: control["label"] == "Change team")
        self._press()
        self._phones = phones

    def _answer_the_door(self):
        hub = self._hub
        for phone in list(hub.guests.phones.values()):
            if not phone.let_in:
                if earlier := hub.guests.named(phone.name):
                    self._hand_over(earlier.token, phone.token)
                hub.let_in(phone)
            elif phone.asks_to_be_quizmaster:
                self._quizmaster = phone.token
                hub.guests.make_quizmaster(phone)
        hub.guests.make_host(self._dice.choice([None, *hub.guests.admitted]))
        self._table.refresh()

    def _hand_over(self, old, new):
        """The new page knows all that the old one did, on top of what it knew itself."""
        self.seen["places taken back"] += 1
        self._quizmaster = new if self._quizmaster == old else self._quizmaster
        for history in self.cards.values():
            if new not in history.read | history.played:
                history.seat_before_bidding[new] = history.seat_before_bidding.get(
                    new
                ) or history.seat_before_bidding.get(old)
                for knowers in (history.read, history.played):
                    knowers |= {new} if old in knowers else set()

    def _remove(self):
        if phones := self._hub.guests.admitted:
            self._hub.guests.remove(self._dice.choice(phones))
            self._table.refresh()

    def _drop(self):
        self._hub.server.connected = frozenset(
            each.token for each in self._phones if self._dice.random() < 0.6
        )
        self._table.refresh()

    def _switch_tabs(self):
        self._go_to(self._dice.choice(CARD_GAMES))

    def _switch_off_and_on(self):
        self._table.switch_on()

    def _restart(self):
        self._table.close()
        self._table.open()
        self._go_to(self._game)
        self._switch_off_and_on()

    def _reopen(self):
        self.seen["reopened"] += not self._table.session.act(Role.TABLE, Do.REOPEN)

    def _use_the_keyboard(self):
        session = self._table.session
        actor = self._dice.choice([Role.TABLE, Role.TABLE, Role.READER])
        view = session.view(actor)
        unwanted = (Do.END, Do.REOPEN, Do.THROW_OUT, Do.PAUSE, Do.COVER, *Again)
        actions = [each for each in view.actions if each not in unwanted and not isinstance(each, Rule)]
        onward = [each for each in actions if not isinstance(each, PlaceBid) or each.seat in view.acting]
        if onward:
            session.act(actor, self._dice.choice(onward))

    def _wait(self):
        self._clock.now += 9
        self._table.session.advance(self._clock.now)

    def play(self, steps):
        """With a restart in the middle, besides any that the dice bring."""
        for step in range(steps):
            if step == steps // 2:
                self._restart()
            self._step()
            assert not self.leaks

    def _step(self):
        weights = {
            self._use_the_keyboard: 30,
            self._press: 25,
            self._wait: 12,
            self._change_team: 10,
            self._answer_the_door: 6,
            self._switch_tabs: 4,
            self._join: 4,
            self._drop: 3,
            self._reopen: 1.5,
            self._switch_off_and_on: 1.5,
            self._remove: 1,
            self._restart: 0.7,
            self._start: 0.3,
        }
        (happening,) = self._dice.choices(list(weights), list(weights.values()))
        happening()
