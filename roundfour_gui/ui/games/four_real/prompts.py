"""Each view of a game of Four Real as one sentence, one scene and one obvious next step."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import partial

from PySide6.QtWidgets import QWidget

from ....play.actions import Action
from ....play.four_real.actions import Do, PlaceBid, Rule, Submit, Write
from ....play.four_real.precedents import remembered, words_of
from ....play.four_real.quiz import Card, Mode
from ....play.four_real.view import CardView, Step, TryView
from ....rules.game import Colour
from ....scene.timeline import Clock
from ....wording.language import isolated, listed, take_on, tr, with_commas
from ...kit import art
from ...kit.answer_boxes import AnswerBoxes
from ...kit.fitted import FittedLabel
from ...kit.prompt import Prompt, paper
from ...kit.widgets import STRETCH, Choice, Item, button, column, row
from .commands import QuizCommands
from .presence import Presence
from .show.cards import BidDisplay, CategoryCard, Winner
from .show.chip_buttons import BidChooser
from .show.playhead import Playhead
from .show.reveal import reveal
from .show.scoreboard import QuizScoreboard
from .show.timer_bar import TimerBar
from .wording import QuizNarrator, card_caption


class MouseBid(Enum):
    """How far someone has got with bidding by mouse while the others look away."""

    NOT_ASKED = auto()
    LOOK_AWAY = auto()
    CHOOSING = auto()


@dataclass(frozen=True)
class Controls:
    """What a prompt is made with, and what its buttons can do."""

    send: Callable[[Action], object]
    commands: QuizCommands
    clock: Clock
    playhead: Playhead
    scoreboard: QuizScoreboard
    bid_by_mouse: Callable[[MouseBid], None]
    choose_bid_to_change: Callable[[], None]
    open_reader: Callable[[], None]
    presence: Presence = field(default_factory=Presence)
    keyboards_seat: Colour | None = None

    def choice(self, text: str, action: Action) -> Choice:
        return Choice(text, partial(self.send, action))


def scene(main: QWidget, *below: Item) -> QWidget:
    """`main` gets all the room that the rest leave."""
    result, parts = QWidget(), column(main, *below, spacing=4)
    parts.setStretch(0, 1)
    result.setLayout(parts)
    return result


def welcome(name: str, who: str, text: str, controls: Controls, other: Choice) -> Prompt:
    card = scene(CategoryCard(who, name, controls.playhead), FittedLabel(text, "hint", 4))
    return Prompt("", card, Choice(tr("Start a game"), controls.commands.set_up.trigger), other)


def card_prompt(view: CardView, controls: Controls, mouse_bid: MouseBid, more: str = "") -> Prompt:
    """`more` is a sentence from a game that is built on this one, for the bidding or the verdict."""
    if not view.acting and view.step is Step.OVER:
        text = tr(
            "Every question has exactly four answers. See the category, bid in secret on how many you can "
            "name, and make good your bid to win chips from the pot. To use your own questions, drop a "
            "spreadsheet on this window."
        )
        practise = Choice(tr("Try a practice card"), controls.commands.practise.trigger)
        return welcome(
            tr("Four Real"), tr("Trivia for two to four players or teams"), text, controls, practise
        )
    return _CardPrompts(view, controls, more).current(mouse_bid)


def with_pausing(prompt: Prompt, view: CardView, controls: Controls) -> Prompt:
    """For a step that goes on by itself."""
    if view.computers_held and view.step is not Step.PAUSED:
        return replace(prompt, news=[*prompt.news, tr("Paused.")])
    watching = Do.PAUSE in view.actions and not view.setup.has_people
    return replace(prompt, other=controls.choice(tr("Pause"), Do.PAUSE)) if watching else prompt


class _CardPrompts:
    def __init__(self, view: CardView, controls: Controls, more: str) -> None:
        self._view, self._controls, self._choice, self._more = view, controls, controls.choice, more
        self._narrator = QuizNarrator(view.setup)
        self._name = self._narrator.name(view.acting[0]) if view.acting else ""

    def current(self, mouse_bid: MouseBid) -> Prompt:
        view, narrator = self._view, self._narrator
        if view.step is Step.OVER:
            return self._over()
        if view.revealed:
            return self._reveal(view.revealed[0])
        if not view.attempt:
            return self._bidding(mouse_bid)
        if view.step is Step.COVERED and (reader := self._controls.presence.reader):
            here = Choice(tr("Read it on this computer"), self._controls.open_reader)
            return Prompt(
                tr("{name}: the card is on your phone").format(name=reader),
                self._bids(),
                None,
                here,
                narrator.news(view),
            )
        if view.step is Step.COVERED:
            text = (
                tr("Over to the quizmaster")
                if view.mode is Mode.QUIZMASTER
                else tr("{name}: you are the Reader")
            )
            opens = (
                tr("Open the quizmaster’s window")
                if view.mode is Mode.QUIZMASTER
                else tr("Open the Reader’s window")
            )
            main = Choice(opens, self._controls.open_reader)
            return Prompt(
                text.format(name=narrator.reader(view)), self._bids(), main, news=narrator.news(view)
            )
        if view.step is Step.PAUSED:
            note = FittedLabel(tr("The question is hidden while the game is paused."), "hint")
            instruction = tr("Paused. {name} to answer").format(name=self._name)
            return Prompt(instruction, self._category(note), self._choice(tr("Carry on"), Do.START_CLOCK))
        return self._ready(view.attempt) if view.step is Step.READY else self._trying(view.attempt)

    def _category(self, *below: Item) -> QWidget:
        return scene(
            CategoryCard(card_caption(self._view), self._view.category, self._controls.playhead), *below
        )

    def _bids(self) -> QWidget:
        return BidDisplay(self._view, self._controls.playhead, self._controls.scoreboard)

    def _bidding(self, mouse_bid: MouseBid) -> Prompt:
        view, controls = self._view, self._controls
        other = self._choice(tr("Reopen last card"), Do.REOPEN) if Do.REOPEN in view.actions else None
        other = Choice(tr("Change a bid"), controls.choose_bid_to_change) if view.undo else other
        if view.step is Step.BIDS_IN:
            flip = self._choice(tr("Flip the bids"), Do.FLIP)
            return Prompt(
                tr("All bids are in…"), self._bids(), flip, other, [tr("Last chance to change one.")]
            )

        seat, instruction = (
            view.seat(view.acting[0]),
            tr("{name}: how many can you name?").format(name=self._name),
        )
        back = Choice(tr("Back"), partial(controls.bid_by_mouse, MouseBid.NOT_ASKED))
        alone, news = sum(not team.level for team in view.setup.teams) == 1, self._bidding_news()
        if not controls.keyboards_seat and mouse_bid is MouseBid.NOT_ASKED:
            waiting = tr("Waiting for {names}.").format(
                names=listed([self._narrator.name(each) for each in view.acting])
            )
            hint = FittedLabel(tr("To bid for someone here instead, click their podium."), "hint")
            return Prompt(tr("Bid on your phones!"), self._category(hint), None, other, [*news, waiting])
        if alone or mouse_bid is MouseBid.CHOOSING:
            chooser = BidChooser(seat)

            def put_it_down() -> None:
                if chooser.bid:
                    controls.send(PlaceBid(seat.team.colour, chooser.bid))

            if not alone:
                instruction = tr("{name}: pick your bid").format(name=self._name)
                return Prompt(
                    instruction,
                    self._category(chooser),
                    Choice(tr("Put it face down"), put_it_down),
                    back,
                    news,
                )
            # Nobody is there to hide the bid from.
            chooser.chosen.connect(put_it_down)
            star = [FittedLabel(tr("The Star beats every number and counts as 4, once a game."), "hint")]
            main = Choice(tr("Click a bid, or press its key"), chooser.setFocus)
            return Prompt(instruction, self._category(chooser, *star * seat.has_star), main, other, news)
        if mouse_bid is MouseBid.LOOK_AWAY:
            show = Choice(tr("They’re not looking"), partial(controls.bid_by_mouse, MouseBid.CHOOSING))
            return Prompt(
                tr("Everyone but {name}, look away!").format(name=self._name),
                self._category(),
                show,
                back,
                news,
            )

        keys = (
            tr("Hide your hand and press 1, 2, 3 or 4. Or S for your Star, which beats them all.")
            if seat.has_star
            else tr("Hide your hand and press 1, 2, 3 or 4.")
        )
        by_mouse = Choice(tr("Bid with the mouse"), partial(controls.bid_by_mouse, MouseBid.LOOK_AWAY))
        return Prompt(instruction, self._category(FittedLabel(keys, "hint", 2)), by_mouse, other, news)

    def _bidding_news(self) -> list[str]:
        view, news = self._view, [self._more] * bool(self._more)
        if view.mode is Mode.SPOKEN:
            alone = any(seat.sits_out for seat in view.seats)
            text = (
                tr("{name} reads, and sits this card out.")
                if alone
                else tr("{name} reads; the team plays on without them.")
            )
            named = view.reader_name or alone
            news.append(
                (text if named else tr("One of {name} reads; the others play on.")).format(
                    name=self._narrator.reader(view)
                )
            )
        elif view.setup.mode is Mode.SPOKEN:
            news.append(tr("A computer has the Reader mark, so this card is typed."))
        return (
            news
            + [tr("The questions have run out, so this is a repeat. Game › End the game now stops here.")]
            * view.is_repeat
        )

    def _question(self, *below: Item) -> QWidget:
        """With what earlier seats said, but not which of it was right."""
        view = self._view
        said = "   ".join(
            tr("{name} said: {answers}.").format(
                name=self._narrator.name(seat), answers=with_commas(each or "…" for each in words)
            )
            for seat, words in view.said
            if words
        )
        earlier = [FittedLabel(said, "aside", 1 if len(said) < 45 or len(view.question) > 200 else 2)] * bool(
            said
        )
        return paper(scene(FittedLabel(view.question, "big-question"), *earlier, *below))

    def _ready(self, attempt: TryView) -> Prompt:
        view, seconds = self._view, attempt.seconds_allowed
        instruction, news = self._narrator.goal(view), self._narrator.news(view)
        text = (
            tr("Ready: start %n second(s)", "", seconds)
            if seconds and view.question
            else tr("Ready")
            if view.question
            else tr("Show the question")
        )
        passing = (
            self._choice(tr("Pass"), Submit(attempt.seat)) if Submit(attempt.seat) in view.actions else None
        )
        if view.setup.team(attempt.seat).level:
            instruction, text, passing = (
                tr("{name} answers next").format(name=self._name),
                tr("Go ahead"),
                None,
            )
        return Prompt(
            instruction,
            self._question() if view.question else self._bids(),
            self._choice(text, Do.START_CLOCK),
            passing,
            news,
        )

    def _trying(self, attempt: TryView) -> Prompt:
        view, send, reading = self._view, self._controls.send, self._view.step is Step.READING
        pause, news = (
            Choice(tr("Pause"), self._controls.commands.pause.trigger),
            self._narrator.news(view) if view.said else [],
        )
        if view.setup.team(attempt.seat).level:
            words = tr("“{answers}”") if attempt.computer_said else tr("{name} is thinking…")
            card = self._question(
                FittedLabel(
                    words.format(name=self._name, answers=with_commas(attempt.computer_said)), "voice", 2
                )
            )
            return Prompt(
                tr("{name} is answering").format(name=self._name),
                card,
                self._choice(tr("Hurry up"), Submit(attempt.seat)),
                pause,
                news,
            )
        main = (
            self._choice(tr("Start the clock now"), Do.START_CLOCK)
            if reading and attempt.seconds_allowed
            else self._choice(tr("Done"), Submit(attempt.seat))
        )
        instruction, timer = self._narrator.goal(view), TimerBar(view, self._controls.clock)
        if view.mode is not Mode.TYPED:
            aloud = [FittedLabel(tr("Call out up to four answers."), "voice")] * (view.mode is Mode.CALL_OUT)
            return Prompt(instruction, self._question(timer, *aloud), main, pause, news)
        boxes = AnswerBoxes(attempt.typed, attempt.box)
        boxes.show_typed(attempt.typed, attempt.typists)
        boxes.written.connect(lambda box, text: send(Write(attempt.seat, box, text)))
        for index, box in enumerate(boxes.boxes):
            box.setReadOnly(Write(attempt.seat, index) not in view.actions)
        return Prompt(instruction, self._question(timer, boxes), main, pause, news, boxes.last_used)

    def _reveal(self, card: Card) -> Prompt:
        view, controls = self._view, self._controls
        stage = reveal(view, card, controls.playhead, controls.send, self._more)
        log = Choice(tr("Who said what"), controls.commands.log.trigger)
        if view.step is Step.MARKING:
            return Prompt("", stage, self._choice(tr("That’s right: score it"), Do.SCORE))
        if view.step is Step.CLOSE_CALL and card.close_call:
            attempt, said = card.close_call
            rule = partial(Rule, attempt.seat, said.verdict.close or 0)
            #: Y and N are keys, and stay as they are.
            yes, no = (
                self._choice(tr("Yes, count it (Y)"), rule(True)),
                self._choice(tr("No (N)"), rule(False)),
            )
            return Prompt("", stage, yes, no)
        last = not view.pot or view.cards_to_come == 0
        onward = tr("Finish practising") if view.practice else tr("See who won") if last else tr("Next card")
        people = (each for each in card.tries if not view.setup.team(each.seat).level)
        refused = any(words_of(card.deal.question, each, counted=False) for each in people)
        # Nothing records what a Reader turned down, so spoken games are told once.
        doubtful = refused or (view.mode.has_reader and view.card_number == 1 and view.answers_left)
        hint = [tr("Marked wrongly? Click the small chips on an answer.")] * bool(doubtful)
        if not view.practice and (learnt := remembered(view.setup, card)):
            text = tr("Remembered: {wordings} will count on this question from now on.")
            quotes = [tr("“{answers}”").format(answers=isolated(each.typed)) for each in learnt]
            hint = [text.format(wordings=listed(quotes))]
        return Prompt("", stage, self._choice(onward, Do.MOVE_ON), log, hint)

    def _over(self) -> Prompt:
        view, commands = self._view, self._controls.commands
        why = (
            tr("The pot is empty")
            if not view.pot
            else tr("The game was ended early")
            if view.setup.ends_with_pot
            else tr("That was the last card")
        )
        log = Choice(tr("Results"), commands.log.trigger) if view.recap else None
        card: QWidget = Winner(view, self._controls.playhead)
        if level := view.next_level:
            harder = button(take_on(level), commands.take_on.trigger)
            harder.setIcon(art.icon("robot"))
            card = scene(card, row(STRETCH, harder, STRETCH))
        return Prompt(
            why,
            card,
            Choice(tr("Play again"), commands.start_again.trigger),
            log,
        )
