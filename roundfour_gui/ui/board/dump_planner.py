"""Has each dump simulated in a process of its own, ahead of time where that is possible."""

import logging
import random
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject

from ...rules.board_games import BoardState
from ...scene.chips import Legs
from ...scene.dump.clip import Emptying
from ...scene.dump.spill import Recording
from ...scene.stage import Stage
from ..kit.background.job_queue import JobQueue

_USUAL_SECONDS = 3


@dataclass
class _Plan:
    state: BoardState
    legs: Legs
    emptying: Emptying
    recording: Recording | None = None
    is_final: bool = False
    shown_on: Stage[Any, Any] | None = None


class DumpPlanner(QObject):
    """Keeps the next dump. It has its own queue, so that it and the computer never wait for each other."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.jobs = JobQueue(self, gives_way=False)
        self.jobs.failed.connect(self._failed)
        self._plan: _Plan | None = None

    @property
    def is_busy(self) -> bool:
        return self.jobs.is_asking(self)

    @property
    def is_ready(self) -> bool:
        return bool(self._plan and self._plan.recording)

    def prepare(self, stage: Stage[Any, Any], state: BoardState) -> _Plan:
        legs, plan = stage.position.legs, self._plan
        if plan and (plan.state, plan.legs) == (state, legs) and not plan.shown_on:
            return plan
        recipe = stage.dump_recipe(stage.position_of(state, legs), random.getrandbits(32))
        self._plan = plan = _Plan(state, legs, recipe())
        if len(plan.emptying.spill.chips) and stage.clock.speed and not stage.clock.reduced:
            self.jobs.ask(
                self, "scene.dump.simulation.simulate", recipe, seconds=_USUAL_SECONDS, then=self._finish
            )
        else:
            self._finish(None)
        return plan

    def show(self, stage: Stage[Any, Any], emptied: BoardState, fresh: object) -> None:
        plan = self.prepare(stage, emptied)
        plan.shown_on = stage
        stage.show_dump(plan.emptying, fresh)
        if plan.is_final:
            stage.pour(plan.recording)

    def _finish(self, recording: Recording | None) -> None:
        # The process and its physics library are needed once a game, so their memory is given back.
        self.jobs.close()
        if plan := self._plan:
            plan.recording, plan.is_final = recording, True
            if plan.shown_on:
                plan.shown_on.pour(recording)

    def _failed(self, error: str) -> None:
        logging.getLogger("roundfour").warning("The dump could not be simulated: %s", error)
        self._finish(None)
