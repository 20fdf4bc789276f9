"""Takes a Challenge run from challenge to challenge. Everyone is one team, so anyone may act."""

import os
from dataclasses import dataclass, replace
from datetime import date

from ...challenge.dealing import deal
from ...challenge.prizes import Trophy
from ...challenge.run import Run
from ...challenge.status import Status
from ...challenge.tasks import PuzzleTask, Task, TypedTask
from ...rules.problems import IllegalMove
from ..actions import Action, ActionRefusal, Actor, PlayMove
from ..saves.save_format import Save
from ..session import GameSession
from .actions import RunAction, StartRun, TypeAnswers, open_moves, refusal_of_move

_SAVE_AFTER_TYPING = 1.0
"""Seconds, so that typing never waits for the disk."""


def daily_seed(day: date) -> str:
    return f"daily {day.isoformat()}"


@dataclass(frozen=True)
class RunView:
    """The run, if there is one. An open riddle or card comes with its answers blank."""

    run: Run | None
    actions: tuple[Action, ...]
    earns_prizes: bool

    @property
    def task(self) -> Task | None:
        return self.run.task if self.run else None


class RunSession(GameSession[Run, RunView]):
    """The one owner of the run on the table."""

    _run: Run | None
    _typed_at: float | None = None

    @property
    def game(self) -> Run | None:
        return self._run

    @property
    def _task(self) -> Task | None:
        return self._run.task if self._run else None

    def view(self, viewer: Actor) -> RunView:
        run, task = self._run, self._task
        actions = (
            *open_moves(task),
            *(each for each in (*RunAction, TypeAnswers()) if self._is_possible(each)),
        )
        if run and isinstance(task, TypedTask) and task.status is Status.OPEN:
            run = replace(run, task=task.without_secrets())
        return RunView(run, actions, self.was_begun_here)

    def refusal(self, actor: Actor, action: Action) -> IllegalMove | None:
        if isinstance(action, PlayMove):
            return refusal_of_move(self._task, action)
        if not isinstance(action, RunAction | TypeAnswers | StartRun):
            return IllegalMove(ActionRefusal.NO_SUCH_ACTION)
        return None if self._is_possible(action) else IllegalMove(ActionRefusal.NOT_NOW)

    @property
    def next_deadline(self) -> float | None:
        return None if self._typed_at is None else self._typed_at + _SAVE_AFTER_TYPING

    def advance(self, now: float) -> None:
        if self._run and self.next_deadline is not None and now >= self.next_deadline:
            self._commit(self._run)

    def _is_possible(self, action: Action) -> bool:
        if not (self._run and (task := self._task)):
            return isinstance(action, StartRun)
        match action:
            case RunAction.ANSWER | TypeAnswers():
                return isinstance(task, TypedTask) and task.status is Status.OPEN
            case RunAction.LIFELINE:
                return self._run.has_lifeline and task.status is Status.OPEN
            case RunAction.OVERRULE:
                return isinstance(task, TypedTask) and task.may_be_overruled
            case RunAction.GO_ON:
                return task.status is not Status.OPEN
        return True

    def _apply(self, actor: Actor, action: Action) -> None:
        if isinstance(action, StartRun):
            go = os.urandom(8).hex()
            seed = daily_seed(action.day) if action.daily else go
            self._begin(
                self._dealt(
                    Run(action.team, seed, action.day.isoformat(), action.daily, go=go, junior=action.junior)
                )
            )
            return
        run, task = self._run, self._task
        assert run
        assert task
        match action, task:
            case PlayMove(move), PuzzleTask():
                self._commit(replace(run, task=task.played(move)))
            case TypeAnswers(typed), TypedTask():
                self._run = replace(run, task=replace(task, typed=typed[: len(task.answers)]))
                self._typed_at = self._clock()
            case RunAction.ANSWER, TypedTask():
                self._commit(replace(run, task=self._remembering(task).submitted()))
            case RunAction.OVERRULE, TypedTask():
                self._commit(replace(run, task=replace(task, status=Status.SOLVED)))
                self.household.wordings.change(remember=task.wordings_if_overruled)
            case RunAction.LIFELINE, _:
                helped = (self._remembering(task) if isinstance(task, TypedTask) else task).helped()
                self._commit(replace(run, task=helped, has_lifeline=False))
            case RunAction.GO_ON, _ if run.goes_on:
                self._commit(self._dealt(run.closed()))
            case _:
                self._commit(run.closed())

    def _remembering(self, task: TypedTask) -> TypedTask:
        return task.remembering(self.household.wordings.of_question(task.id))

    def _dealt(self, run: Run) -> Run:
        prizes = self.household.prizes
        task = deal(run, prizes.challenges_met(), self.household.dealer.thrown_out())
        prizes.meet(task.id)
        return replace(run, task=task)

    def _commit(self, run: Run) -> None:
        self._put_on_table(run)
        self._keep(run)

    def _put_on_table(self, game: Run | None) -> None:
        self._run, self._typed_at = game, None

    def _put_down(self) -> None:
        """The run counts as far as it got."""
        if self._run and self._run.in_progress:
            self._record(Save(self._run.closed(), self.game_id))

    def _record(self, save: Save[Run]) -> None:
        if save.game.is_over:
            prizes = self.household.prizes
            self.household.results.if_begun_here(save.id, lambda: prizes.record_run(Trophy.of(save.game)))


SESSION = RunSession
