"""Joins a game of cards to its panel, the Reader's window, the menus and the clock."""

from dataclasses import replace
from functools import partial
from typing import Generic

from PySide6.QtCore import QTimer

from ....play.ending import level_after
from ....play.four_real.actions import Action, ChangeSetup, Do, Role
from ....play.four_real.quiz import LARGEST_TEAM, Setup, Team
from ....play.four_real.session import QuizSession
from ....play.four_real.view import EMPTY_TABLE, Step, View
from ....play.storage.library import LibraryFault
from ....play.storage.save_format import Saved
from ....rules.four_real import Refusal
from ....rules.game import left_of
from ....rules.problems import Problem
from ....sound.speech_messages import SpeechTrouble
from ....trivia.dealing import Selection
from ...board.host import Host
from ...kit import art, dialogs, last_seats
from ...kit.commands import Menus
from ...kit.help_dialog import HelpDialog
from ...kit.language import cause, tr
from ...kit.settings import Flag, Motion
from ...kit.widgets import STRETCH, ElidedLabel, action_button, button, column, frame, row
from ..room import Room, Services
from . import last_questions, practice
from .commands import QuizCommands
from .log_dialog import LogDialog
from .panel import QuizPanel
from .phones.link import PhoneLink
from .reader_window import ReaderWindow
from .setup_dialog import QuizSetupDialog
from .show.voice import Voice, why_no_voice
from .variant import Variant

_TICK_MS = 50


class QuizRoom(Room, Generic[Saved]):
    """Four Real or Showdown. It hands each front end its own view, and passes their actions on."""

    needs_width = True

    def __init__(self, services: Services, name: str, variant: Variant[Saved]) -> None:
        self._services, self._name, self._variant = services, name, variant
        saved, self.saver = services.resume(variant.save_format)
        self.session = session = QuizSession(
            variant.flow, saved, services.library, self.saver, services.clock
        )
        self._host = variant.host(session, services.jobs) if variant.host else None
        self._board_had_keys = self._board_has_keys
        self.commands = commands = QuizCommands(services.window, with_board=self._host is not None)
        self.reader = ReaderWindow(services.window, partial(session.act, Role.READER), services.clock)
        self.quiz = QuizPanel(
            self.view,
            self.send,
            variant.prompter,
            commands,
            self.reader.open,
            services.clock,
            services.speaker,
            Voice.shared(services.window, services.speaker),
        )
        commands.widen.setChecked(commands.widen.isVisible() and services.settings.is_on(Flag.FOUR_REAL_WIDE))
        self.phones = PhoneLink.shared(services, session, self.quiz)
        tools = [action_button(commands.phones, "quiet", with_text=True)]
        tools += [action_button(each, "quiet") for each in (commands.voice, commands.set_up, commands.rules)]
        tools += [action_button(commands.widen, "quiet", with_text=True)] * commands.widen.isVisible()
        top = row(
            ElidedLabel("heading", name),
            STRETCH,
            button(tr("New game"), services.choose_game, "quiet"),
            *tools,
            spacing=2,
        )
        self.panel = frame("", column(top, self.quiz, spacing=2))
        self._ticker = QTimer(self.panel, interval=_TICK_MS)
        self._ticker.timeout.connect(lambda: session.advance(services.clock()))

        commands.widen.triggered.connect(self._widen)
        commands.start_again.triggered.connect(
            lambda: services.decks.when_read(services.window, self._start_again)
        )
        commands.take_on.triggered.connect(self._take_on)
        commands.set_up.triggered.connect(lambda: self.set_up())
        commands.end.triggered.connect(self._end)
        commands.take_back.triggered.connect(lambda: self.send(self.view.undo) if self.view.undo else None)
        commands.log.triggered.connect(
            lambda: dialogs.present(LogDialog(services.window, self.view, commands, services.settings))
        )
        commands.phones.triggered.connect(self.show_phones)
        commands.reopen.triggered.connect(lambda: self.send(Do.REOPEN))
        commands.voice.triggered.connect(self._switch_voice)
        self.quiz.presenter.found_no_voice.connect(self._tell_of_voices)
        commands.pause.triggered.connect(self.step_away)
        commands.throw_out.triggered.connect(self._throw_out)
        commands.practise.triggered.connect(lambda: session.practise(practice.game()))
        commands.rules.triggered.connect(
            lambda: dialogs.present(HelpDialog(services.window, variant.help_pages()))
        )
        session.listen(self._show_views)
        session.listen(services.changed)
        self._show_views()

    @property
    def view(self) -> View:
        return self.session.view(Role.TABLE)

    def send(self, action: Action) -> None:
        if action is Do.MOVE_ON and self.view.setup.selection.has_own_deck:
            self._services.decks.when_read(self._services.window, partial(self._act, action))
        else:
            self._act(action)

    def _act(self, action: Action) -> None:
        """Most refusals need no words: a click can come just after time has run out."""
        refusal = self.session.act(Role.TABLE, action)
        if refusal and refusal.reason is Refusal.STAR_SPENT:
            self.quiz.toast.say(tr("That Star has been played already. Bid 1, 2, 3 or 4."))
        elif refusal and refusal.reason is LibraryFault.NO_QUESTIONS:
            self._say_no_card(refusal)

    @property
    def host(self) -> Host | None:
        return self._host

    @property
    def _board_has_keys(self) -> bool:
        return bool(self._host and self._host.takes_keys)

    @property
    def fills_window(self) -> bool:
        return self.commands.widen.isChecked()

    @property
    def saved_game(self) -> Saved | None:
        return self.session.game

    def open(self, game: Saved) -> None:
        self.session.open(game)

    def menus(self) -> Menus:
        return self.commands.menus()

    def hold_keys(self, held: bool) -> None:
        self.commands.hold_keys(held)
        self.quiz.hold_keys(held)
        # The voice is one choice for both games of cards.
        self._use_voice(not self._services.settings.is_on(Flag.NO_VOICE))

    def take_focus(self) -> bool:
        if not self._board_has_keys:
            self.quiz.take_focus()
        return not self._board_has_keys

    def step_away(self) -> None:
        self.quiz.step_away()

    def close(self) -> None:
        self.phones.switch_off()
        self.reader.close()
        self.quiz.presenter.hush()
        self.quiz.presenter.voice.narrator.close()

    def set_motion(self, motion: Motion) -> None:
        self.quiz.playhead.motion = motion
        if self._host:
            self._host.speed = motion.speed

    def set_up(self, selection: Selection | None = None) -> None:
        self._services.decks.when_read(self._services.window, partial(self._set_up, selection))

    def _set_up(self, selection: Selection | None) -> None:
        self._stop_practising()
        view, services, more = self.view, self._services, self._variant.more_rules
        setup = view.setup
        if view is EMPTY_TABLE and (sitters := last_seats.recall(services.settings)):
            teams = tuple(
                Team(each.colour, tuple(each.names[:LARGEST_TEAM]), level=each.level, name=each.team_name)
                for each in sitters
            )
            setup = Setup(teams, teams[0].colour)
        if not (selection or view.card_number):
            last = last_questions.recall(services.settings)
            # Its deck may have been deleted since.
            setup = replace(setup, selection=last) if last and services.library.count(last) else setup
        setup = replace(setup, selection=selection or setup.selection)
        dialog = QuizSetupDialog(
            services.window,
            setup,
            view,
            services.decks,
            self._name,
            more(setup) if more else None,
            unfolded=selection is not None,
        )
        dialog.accepted.connect(lambda: last_seats.remember(services.settings, dialog.seats.sitters))
        dialog.accepted.connect(lambda: last_questions.remember(services.settings, dialog.selection))
        dialog.started.connect(self._start)
        dialog.adjusted.connect(lambda setup: self.send(ChangeSetup(setup)))
        dialogs.present(dialog)

    def show_phones(self) -> None:
        from .phones.dialog import offer_phones

        offer_phones(self._services.window, self.phones)

    def _show_views(self) -> None:
        self.reader.show_view(self.session.view(Role.READER))
        self.quiz.show_view(self.view)
        # Showing a view can move the focus, and so pause the game.
        self.commands.follow(self.quiz.view)
        if self.session.next_deadline is None:
            self._ticker.stop()
        elif not self._ticker.isActive():
            self._ticker.start()
        if self._board_had_keys != self._board_has_keys:
            self._board_had_keys = self._board_has_keys
            if self._host and self._host.on_board:
                self._services.refocus()

    def _use_voice(self, on: bool) -> None:
        self.quiz.presenter.voice.switched_on = on
        self.commands.voice.setChecked(on)
        self.commands.voice.setIcon(art.icon("voice" if on else "voice-off"))

    def _switch_voice(self, on: bool) -> None:
        self._services.settings.switch(Flag.NO_VOICE, not on)
        # Someone who asks for a voice must hear again why there is none.
        self._services.settings.switch(Flag.TOLD_OF_VOICES, not on)
        self.quiz.presenter.voice.narrator.retry_at_once()
        self._use_voice(on)
        self.quiz.toast.say(tr("The voice is on.") if on else tr("The voice is off."))
        self.quiz.presenter.repeat()

    def _tell_of_voices(self, trouble: SpeechTrouble) -> None:
        if trouble.may_pass:
            self.quiz.show_notice(why_no_voice(trouble))
        elif not self._services.settings.is_on(Flag.TOLD_OF_VOICES):
            self._services.settings.switch(Flag.TOLD_OF_VOICES, True)
            self.quiz.show_notice(why_no_voice(trouble))

    def _widen(self, wide: bool) -> None:
        self._services.settings.switch(Flag.FOUR_REAL_WIDE, wide)
        self.quiz.take_focus()
        self._services.changed()

    def _stop_practising(self) -> None:
        if self.view.practice:
            self.send(Do.END)

    def _start(self, setup: Setup) -> None:
        self.quiz.presenter.voice.prepare()
        if problem := self.session.start(setup):
            self._say_no_card(problem)

    def _say_no_card(self, problem: Problem) -> None:
        text = tr("The reason: {cause}. Choose more under Game › Players and questions.")
        dialogs.tell(self._services.window, tr("There is no card to deal"), text.format(cause=cause(problem)))

    def _start_again(self) -> None:
        self._stop_practising()
        view, setup = self.view, self.view.setup
        if view is EMPTY_TABLE:
            self.set_up()
        elif view.in_progress:
            text = tr("This game isn’t finished. All the chips go back in the pot.")
            dialogs.ask(
                self._services.window,
                tr("Start a new game?"),
                text,
                tr("Start again"),
                partial(self._start, setup),
            )
        elif view.step is Step.OVER:
            self._start(replace(setup, first_reader=left_of(setup.start.players, setup.first_reader)))
        else:
            self._start(setup)

    def _take_on(self) -> None:
        setup = self.view.setup
        levels = zip(setup.teams, map(level_after, self.view.finishers), strict=True)
        self._start(replace(setup, teams=tuple(replace(team, level=level) for team, level in levels)))

    def _end(self) -> None:
        text = tr("Whoever has the most chips now wins.")
        dialogs.ask(
            self._services.window, tr("End the game now?"), text, tr("End it"), partial(self.send, Do.END)
        )

    def _throw_out(self) -> None:
        text = [
            tr(
                "It will be as if it never happened: chips and Stars go back, and another card is "
                "drawn. This question will never be dealt again."
            )
        ]
        setup = self.view.setup
        if (
            not self.view.cards_to_come
            if setup.one_pass
            else self._services.library.count(setup.selection) <= 1
        ):
            text.append(tr("There is no other question to draw, so the game will end."))
        throw = partial(self.send, Do.THROW_OUT)
        dialogs.ask(
            self._services.window,
            tr("Throw out this card?"),
            " ".join(text),
            tr("Throw it out"),
            throw,
            no=tr("Keep it"),
        )
