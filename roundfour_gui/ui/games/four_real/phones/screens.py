"""Each phone's screen, in words. It is given only what that phone may know."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from .....phones.guests import Phone, PhoneRefusal
from .....phones.hub import Visit
from .....phones.lineups import Duty
from .....phones.screen import Box, Control, Score, Screen, Tile
from .....phones.seating import Sight
from .....play.four_real.actions import Do, PlaceBid, Rule, Submit, Tick, Write
from .....play.four_real.quiz import Card, Mode
from .....play.four_real.view import TRYING, CardView, Step, TryView
from .....play.showdown.flow import AtTower
from .....rules.four_real_moves import Bid
from .....rules.game import Colour
from .....rules.problems import Problem
from .....wording.language import cause, listed, tr, with_commas
from ..wording import QuizNarrator, bid_name, card_caption, team_name

_MOST_RETURNING = 4
"""Anyone else who comes back types their name."""


@dataclass(frozen=True)
class BigScreen:
    """What the big screen is doing that the game itself does not know of."""

    in_sight: bool
    revealing: bool
    skip: Callable[[], object]
    play_again: Callable[[], object]
    choosing: set[str]
    """The tokens of phones that have asked to pick their team again."""


def explain(problem: Problem) -> str:
    """A press that only came too late needs no words, since the screen has changed."""
    if problem.reason is PhoneRefusal.TOO_LATE:
        return ""
    return tr("That did not work: {cause}.").format(cause=cause(problem))


def draw(stage: BigScreen, visit: Visit) -> Screen:
    phone, sight = visit.phone, visit.sight
    if not phone:
        screen = _welcome(visit)
    elif not sight:
        screen = _knocking(visit, phone)
    elif not stage.in_sight:
        screen = Screen(tr("Look at the big screen"))
    else:
        screen = _PhoneScreens(stage, visit, phone, sight).current()
    #: The code of this translation's language, for the phones' screen readers.
    screen.language = tr("en")
    screen.offline = tr("Reconnecting… Is this phone on the same Wi-Fi as the game?")
    return screen


def _teams(view: CardView, sit: Callable[..., object], be_quizmaster: Callable[[], object]) -> list[Control]:
    people = [team for team in view.setup.teams if not team.level and (view.card_number or view.recap)]
    teams = [
        Control(f"sit {team.colour}", team_name(team), partial(sit, team.colour), "coloured", team.colour)
        for team in people
    ]
    if view.setup.mode is Mode.QUIZMASTER:
        teams.append(Control("quizmaster", tr("I am the quizmaster"), be_quizmaster))
    return teams


def _welcome(visit: Visit) -> Screen:
    hub, teams, returning = visit.hub, [], []
    if visit.sight:
        teams = _teams(visit.sight.view, hub.join, partial(hub.join, as_quizmaster=True))
        away = (each for each in hub.guests.admitted if each.token not in hub.server.connected)
        returning = [
            Control(
                f"be {each.id}",
                tr("I’m {name}, back again").format(name=each.name),
                partial(hub.join, name=each.name),
            )
            for each in away
            if not each.has_gone_home
        ][:_MOST_RETURNING]
    if visit.was_removed:
        screen = Screen(tr("This phone was removed from the game"), tr("That was done on the big screen."))
    elif hub.guests.door_open:
        screen = Screen(tr("Join the game"), tr("Type your name, then tap your team.") if teams else "")
    else:
        screen = Screen(tr("The door is closed"), tr("If you were playing already, type the same name."))
        teams = []
    label = tr("Ask to join again") if visit.was_removed else tr("Join")
    joining = teams or [Control("join", label, hub.join, "main")]
    screen.asks_name = tr("Your name")
    screen.buttons = [*(replace(each, sends_name=True) for each in joining), *returning]
    return screen


def _knocking(visit: Visit, phone: Phone) -> Screen:
    guests, news = visit.hub.guests, tr("Someone at the big screen has to let you in.")
    if guests.named(phone.name):
        news = tr(
            "{name} is in the game already. If that is you, someone at the big screen can give you your "
            "place back. If not, go back and choose another name."
        ).format(name=phone.name)
    back = Control("leave", tr("Back"), partial(guests.leave, phone), "quiet")
    return Screen(tr("Knock, knock…"), news, buttons=[back])


class _PhoneScreens:
    def __init__(self, stage: BigScreen, visit: Visit, phone: Phone, sight: Sight) -> None:
        self._stage, self._visit, self._phone, self._sight, self._view = (
            stage,
            visit,
            phone,
            sight,
            sight.view,
        )
        self._control, self._narrator = visit.control, QuizNarrator(sight.view.setup)
        self._seat, self._reads = sight.part.seat, sight.part.duty is Duty.READS

    def current(self) -> Screen:
        view, phone, stage = self._view, self._phone, self._stage
        if not (view.card_number or view.recap):
            return Screen(tr("You’re in!"), tr("Waiting for a game to start on the big screen."))
        if phone.asks_to_be_quizmaster:
            cancel = Control(
                "cancel", tr("Cancel"), partial(setattr, phone, "asks_to_be_quizmaster", False), "quiet"
            )
            return Screen(
                tr("Knock, knock…"),
                tr("Someone at the big screen has to make you the quizmaster."),
                buttons=[cancel],
            )
        if phone.token in stage.choosing or not self._chosen:
            return Screen(tr("Pick your team"), buttons=_teams(view, self._sit, self._ask_to_be_quizmaster))
        screen = self._of_the_step()
        screen.colour = self._seat
        team = self._narrator.name(self._seat) if self._seat else self._chosen
        screen.team = "" if team == phone.name else team
        if not stage.revealing:
            screen.scores = [Score(team_name(seat.team), seat.team.colour, seat.chips) for seat in view.seats]
        return screen

    @property
    def _chosen(self) -> str:
        """The team or role that it has asked for, if this game has one like that."""
        setup, phone = self._view.setup, self._phone
        if phone.is_quizmaster and setup.mode is Mode.QUIZMASTER:
            return tr("Quizmaster")
        names: dict[Colour | None, str] = {
            team.colour: team_name(team) for team in setup.teams if not team.level
        }
        return names.get(phone.seat) or names.get(self._seat, "")

    def _sit(self, seat: Colour) -> None:
        self._stage.choosing.discard(self._phone.token)
        self._phone.seat, self._phone.is_quizmaster = seat, False

    def _ask_to_be_quizmaster(self) -> None:
        self._stage.choosing.discard(self._phone.token)
        self._phone.asks_to_be_quizmaster = not self._phone.is_quizmaster

    def _of_the_step(self) -> Screen:
        view, stage, is_host = self._view, self._stage, self._phone.is_host
        if view.step is Step.OVER:
            again = [Control("again", tr("Play again"), stage.play_again, "main")] * is_host
            return Screen(self._narrator.winners(view.acting), buttons=[*again, self._change_team])
        if stage.revealing:
            return Screen(
                tr("Look at the big screen!"), buttons=[Control("skip", tr("Skip"), stage.skip)] * is_host
            )
        if view.revealed:
            return self._answers(view.revealed[0])
        if not view.attempt:
            return self._bidding()
        return self._reading(view.attempt) if self._reads else self._trying(view.attempt)

    @property
    def _change_team(self) -> Control:
        return Control(
            "change", tr("Change team"), partial(self._stage.choosing.add, self._phone.token), "quiet"
        )

    def _bidding(self) -> Screen:
        view, seat, phone = self._view, self._seat, self._phone
        own = view.seat(seat).bid if seat else None
        bids = [
            control
            for bid in Bid
            for control in (
                self._control(
                    "★" if bid is Bid.STAR else str(bid),
                    PlaceBid(seat, bid),
                    on=bid is own,
                    hint=bid_name(bid),
                )
                if seat
                else ()
            )
        ]
        waiting = (
            tr("Waiting for {names}.").format(
                names=listed([self._narrator.name(each) for each in view.acting])
            )
            if view.acting
            else tr("All bids are in…")
        )
        if bids and not own:
            headline, news = (
                tr("How many can you name?"),
                tr("There are four answers. ★ beats every number, once a game.")
                if bids[4:]
                else tr("There are four answers."),
            )
        elif self._reads:
            headline, news = tr("You read this card"), waiting
        elif self._sight.part.duty is Duty.WATCHES:
            headline, news = tr("You sit this card out"), waiting
        else:
            headline, news = tr("Your bid is down") if own else tr("Your team sits this card out"), waiting
        if phone.seat is not seat and any(each.team.colour is phone.seat for each in view.seats):
            news = tr("You move to {name} at the next card.").format(name=self._chosen)
        elif phone.is_quizmaster and view.mode is Mode.QUIZMASTER and not self._reads:
            news = tr("You are the quizmaster from the next card.")
        buttons = self._control(tr("Flip the bids"), Do.FLIP, look="main") if view.computers_held else []
        buttons += [
            *self._control(
                tr("Reopen last card"), Do.REOPEN, look="quiet", confirm=tr("Tap again to reopen it")
            ),
            self._change_team,
        ]
        return Screen(headline, news, card_caption(view), view.category, bids=bids, buttons=buttons)

    def _card(self, headline: str, attempt: TryView, news: str = "") -> Screen:
        view = self._view
        screen = Screen(
            headline,
            news or " ".join(self._narrator.news(view)),
            "" if view.question else card_caption(view),
            view.question or view.category,
        )
        if view.step in TRYING and attempt.seconds_allowed and not view.setup.team(attempt.seat).level:
            screen.clock = math.ceil(attempt.seconds_left), attempt.seconds_allowed
        return screen

    def _said(self, said: Iterable[tuple[Colour, Sequence[str]]]) -> list[str]:
        return [
            tr("{name} said: {answers}.").format(
                name=self._narrator.name(seat), answers=with_commas(each or "…" for each in words)
            )
            for seat, words in said
            if words
        ]

    def _pause(self) -> list[Control]:
        return (
            self._control(tr("Pause"), Do.PAUSE, look="quiet") if self._phone.is_host or self._reads else []
        )

    def _trying(self, attempt: TryView) -> Screen:
        view, ours, name = self._view, attempt.seat is self._seat, self._narrator.name(attempt.seat)
        if view.step is Step.COVERED:
            return self._card(tr("Listen to the Reader"), attempt)
        if view.step is Step.PAUSED:
            screen = self._card(tr("Paused"), attempt)
            screen.buttons = self._control(tr("Carry on"), Do.START_CLOCK, look="main")
            return screen
        headline = (
            self._narrator.goal(view)
            if ours
            else (tr("Up next: {name}") if view.step is Step.READY else tr("Answering: {name}")).format(
                name=name
            )
        )
        news = [" ".join(self._narrator.news(view))] if view.said or view.step is Step.READY else []
        news += self._said(view.said)
        news += [tr("The clock starts once the question has been read.")] * bool(
            view.step is Step.READING and attempt.seconds_allowed
        )
        hurry = tr("Time’s up! Finish that word.") if ours and view.step is Step.FINISHING else ""
        aloud = (
            tr("Call out up to four answers.")
            if ours and view.step in TRYING and view.mode is not Mode.TYPED
            else ""
        )
        screen = self._card(headline, attempt)
        screen.news = hurry or "\n".join([*news, aloud]).strip()
        # A person who reads the card also runs its clock.
        if view.mode.has_reader:
            screen.buttons = self._pause()
        elif view.step is Step.READY:
            start = tr("We’re ready") if ours else tr("Start for {name}").format(name=name)
            screen.buttons = self._control(start, Do.START_CLOCK, look="main" * ours)
            screen.buttons += (
                self._control(tr("Pass"), Submit(attempt.seat), look="quiet", confirm=tr("Tap again to pass"))
                * ours
            )
        elif ours:
            screen.boxes = self._boxes(attempt) if view.mode is Mode.TYPED else []
            unsure = (
                tr("Others are still typing. Tap again")
                if self._visit.others_are_typing
                else tr("Nothing typed. Tap again to pass")
                if screen.boxes and not any(attempt.typed)
                else ""
            )
            screen.buttons = (
                self._control(tr("Done"), Submit(attempt.seat), look="main", confirm=unsure) + self._pause()
            )
        else:
            screen.buttons = self._pause() + self._control(
                tr("End this try"), Submit(attempt.seat), look="quiet", confirm=tr("Tap again to end it")
            )
        return screen

    def _boxes(self, attempt: TryView) -> list[Box]:
        names, boxes = {phone.id: phone.name for phone in self._visit.hub.guests.admitted}, []
        for index, (text, typist) in enumerate(zip(attempt.typed, attempt.typists, strict=True)):
            owner, _, draft = typist.partition(" ")
            box = Box(f"box {index}", tr("Answer {number}").format(number=index + 1), text, "", locked=True)
            if owner == self._phone.id or not text:
                box = replace(box, draft=draft, locked=Write(attempt.seat, index) not in self._sight.offers)
            else:
                box = replace(box, note=names.get(owner, tr("Big screen")))
            boxes.append(box)
        return boxes

    def _reading(self, attempt: TryView) -> Screen:
        view = self._view
        if not (card := view.reader_card):
            covered = view.step is Step.COVERED
            screen = self._card(
                tr("You are the Reader") if covered else tr("Paused"),
                attempt,
                tr("Hold this phone so that nobody else can see it."),
            )
            screen.buttons = self._control(
                tr("Show the card") if covered else tr("Carry on"),
                Do.UNCOVER if covered else Do.START_CLOCK,
                look="main",
            )
            return screen
        running = view.step is Step.ANSWERING
        news = tr("Tap each answer that you hear.") if running else tr("Read it aloud, then start.")
        if running and attempt.seconds_allowed and not attempt.seconds_left:
            news = tr("Time’s up! Finish ticking, then tap Done.")
        screen = self._card(self._narrator.goal(view), attempt, news)
        for index, forms in enumerate(card.question.answers):
            notes = [tr("already given")] * (index in card.given) + [
                tr("also: {forms}").format(forms=with_commas(forms[1:]))
            ] * bool(forms[1:])
            ticked, look = index in card.ticked, "given" * (index in card.given)
            screen.tiles.append(
                Tile(
                    forms[0],
                    "  •  ".join(notes),
                    None,
                    self._control("", Tick(index, not ticked), on=ticked, look=look),
                )
            )
        main = (tr("Done"), Submit(attempt.seat)) if running else (tr("Start the clock"), Do.START_CLOCK)
        screen.buttons = self._control(*main, look="main") + self._pause()
        if not running:
            screen.buttons += self._control(
                tr("Pass"), Submit(attempt.seat), look="quiet", confirm=tr("Tap again to pass")
            )
        return screen

    def _answers(self, card: Card) -> Screen:
        view, narrator, control = self._view, self._narrator, self._control
        onward = tr("See who won") if not view.pot or view.cards_to_come == 0 else tr("Next card")
        buttons = [
            *control(onward, Do.MOVE_ON, look="main"),
            *control(tr("That’s right: score it"), Do.SCORE, look="main"),
            *control(tr("To the tower"), AtTower.GO, look="main"),
            *control(tr("Pull the lever"), AtTower.PULL_LEVER, look="main"),
        ]
        if view.step is Step.BOARD_MOVES:
            return Screen(
                tr("{name}: over to the tower").format(name=narrator.name(view.acting[0])),
                tr("Moves are made on the big screen."),
            )
        if view.step in (Step.LEVER, Step.BOARD_DONE):
            return Screen(tr("Look at the big screen"), buttons=buttons)
        if view.step is Step.CLOSE_CALL and card.close_call:
            rule = partial(Rule, card.close_call[0].seat, card.close_call[1].verdict.close or 0)
            buttons = control(tr("Yes, count it"), rule(True), look="main") + control(tr("No"), rule(False))
            return Screen(tr("A close call!"), narrator.close_call(card), buttons=buttons)
        headline, *news = [tr("Who said which?")] if view.step is Step.MARKING else narrator.verdict(view)
        tiles = []
        for index, forms in enumerate(card.deal.question.answers):
            chips, finder = [], card.finder(index)
            for each in card.tries:
                gave, hint = (
                    index in each.found,
                    tr("{name} gave {answer}").format(name=narrator.name(each.seat), answer=forms[0]),
                )
                chips += control(
                    "",
                    Rule(each.seat, index, not gave),
                    look="coloured",
                    colour=each.seat,
                    on=gave,
                    hint=hint,
                )
            tiles.append(Tile(forms[0], narrator.name(finder) if finder else tr("Nobody"), finder, chips))
        lines = [" ".join(news)]
        if any(tile.controls for tile in tiles):
            lines += self._said((each.seat, [said.text for said in each.said]) for each in card.tries)
            lines.append(tr("Tap a chip to give an answer to that team, or take it away."))
        return Screen(headline, "\n".join(lines).strip(), tiles=tiles, buttons=buttons)
