"""What front ends talk to: the flow of whichever game of Four Real, or of Showdown, is on the table."""

import os
import time
from collections.abc import Callable
from typing import Generic, Protocol, TypeVar

from ...rules.problems import IllegalMove, Problem
from ..storage.library import Library
from ..storage.save_format import Saved, SavedGame
from ..storage.saver import Saver
from .actions import Action, Actor, Do, Role
from .dealing import next_card
from .flow import FourRealFlow
from .quiz import Quiz, Setup
from .refusals import FlowRefusal
from .view import EMPTY_TABLE, Step, View

Clock = Callable[[], float]
Held = TypeVar("Held", bound=SavedGame, covariant=True)
_ASLEEP_AFTER = 10
"""Seconds."""


class Flow(Protocol[Held]):
    """One game of cards from step to step. FourRealFlow describes each part."""

    def __init__(
        self, game: Held, library: Library, clock: Clock, save: Callable[[Held], None], *, held: bool
    ) -> None: ...

    @staticmethod
    def new_game(quiz: Quiz) -> Held: ...

    @property
    def game(self) -> Held: ...

    @property
    def next_deadline(self) -> float | None: ...

    @property
    def card_key(self) -> str: ...

    def view(self, viewer: Actor) -> View: ...

    def refusal(self, actor: Actor, action: Action) -> IllegalMove | None: ...

    def act(self, actor: Actor, action: Action) -> Problem | None: ...

    def advance(self, now: float) -> None: ...

    def interrupt(self) -> None: ...


class QuizSession(Generic[Saved]):
    """Outlasts any one game, passes actions to its flow, and tells listeners after every change."""

    def __init__(
        self,
        kind: type[Flow[Saved]],
        saved: Saved | None,
        library: Library,
        saver: Saver[Saved],
        clock: Clock = time.perf_counter,
    ) -> None:
        self._kind, self._library, self._saver, self._clock = kind, library, saver, clock
        # Computers should not play on just because the window has been opened.
        self._flow = kind(saved, library, clock, saver.save, held=True) if saved else None
        self._practice_id = ""
        self._awake_at = time.time()
        self._practice: FourRealFlow | None = None
        self._listeners: list[Callable[[], None]] = []

    def listen(self, listener: Callable[[], None]) -> None:
        self._listeners.append(listener)

    @property
    def game(self) -> Saved | None:
        """Whole, secrets and all, so only for saving. A practice card merely interrupts it."""
        return self._flow.game if self._flow else None

    @property
    def _current(self) -> Flow[Saved] | FourRealFlow | None:
        return self._practice or self._flow

    @property
    def card_key(self) -> str:
        """Names the card on the table, and no other card of this or any game."""
        game = self._practice_id if self._practice else self._saver.game_id
        return f"{game} {self._flow.card_key if self._flow else ''}"

    def view(self, viewer: Actor) -> View:
        return self._current.view(viewer) if self._current else EMPTY_TABLE

    def refusal(self, actor: Actor, action: Action) -> IllegalMove | None:
        return self._current.refusal(actor, action) if self._current else IllegalMove(FlowRefusal.NO_GAME)

    def act(self, actor: Actor, action: Action) -> Problem | None:
        self.advance(self._clock())
        refusal = self._current.act(actor, action) if self._current else self.refusal(actor, action)
        if self._practice and self._practice.step is Step.OVER:
            self._practice = None
        if not refusal:
            self._announce()
        return refusal

    @property
    def next_deadline(self) -> float | None:
        return self._current.next_deadline if self._current else None

    def advance(self, now: float) -> None:
        """Call it often while there is a deadline: a long silence is taken for the computer's sleep."""
        # The time of day, because on most systems the flow's own clock stands still during sleep.
        was_awake_at, self._awake_at = self._awake_at, time.time()
        if not self._current or (deadline := self.next_deadline) is None:
            return
        if self._awake_at - was_awake_at > _ASLEEP_AFTER:
            self._current.interrupt()
            self._announce()
        elif now >= deadline:
            self._current.advance(now)
            self._announce()

    def start(self, setup: Setup) -> Problem | None:
        try:
            quiz = Quiz(setup, card=next_card(self._library, setup))
        except Problem as nothing_to_deal:
            return nothing_to_deal
        self.open(self._kind.new_game(quiz), held=False)
        return None

    def open(self, game: Saved, *, held: bool = True) -> None:
        self._put_down()
        has_begun = self._flow and (self.view(Role.TABLE).in_progress or self.view(Role.TABLE).recap)
        self._saver.begin(game, self.game if has_begun else None)
        self._flow = self._kind(game, self._library, self._clock, self._saver.save, held=held)
        self._announce()

    def practise(self, quiz: Quiz) -> None:
        self._put_down()
        self._practice = FourRealFlow(quiz, self._library, self._clock, lambda _quiz: None, practice=True)
        self._practice_id = os.urandom(8).hex()
        self._announce()

    def _put_down(self) -> None:
        self._practice = None
        if self._flow:
            for action in (Do.PAUSE, Do.COVER):
                self._flow.act(Role.TABLE, action)

    def _announce(self) -> None:
        self._awake_at = time.time()
        for listener in self._listeners:
            listener()
