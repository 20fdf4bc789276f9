"""The review of a finished game, worked out one move at a time, from the last."""

from PySide6.QtCore import QObject, Signal

from .....ai.coach.findings import Assessment, Remark, turning_point
from .....play.board import PlayedMove
from .....play.match.session import MatchSession
from ....kit.background.job_queue import JobQueue

MOST_SECONDS = 60.0
"""For one position. The coach does a fixed amount of work, and needs far less."""


class Review(QObject):
    """Has each move of a finished game assessed in the background, and keeps the results."""

    changed = Signal()

    def __init__(self, session: MatchSession, jobs: JobQueue) -> None:
        super().__init__(jobs)
        self._session, self._jobs = session, jobs
        self.history: tuple[PlayedMove, ...] = ()
        """Empty while the review is closed."""
        self.assessments: list[Assessment] = []
        """Of the last moves of the game, in their order."""
        self.remarks: dict[int, Remark] = {}
        """By how many moves had been played before each."""
        self.turning_point: int | None = None
        session.listen(self._close_if_outdated)

    @property
    def is_open(self) -> bool:
        return bool(self.history)

    @property
    def moves_left(self) -> int:
        return len(self.history) - len(self.assessments)

    @property
    def is_complete(self) -> bool:
        return not self.moves_left

    def open(self) -> None:
        if not self.is_open:
            self.history = self._session.table.match.history
            self._go_on()

    def close(self) -> None:
        self._forget()
        self.changed.emit()

    def _forget(self) -> None:
        self._jobs.withdraw(self)
        self.history, self.assessments, self.remarks, self.turning_point = (), [], {}, None

    def _go_on(self) -> None:
        if self.is_complete:
            self._find_turning_point()
        else:
            played = self.history[self.moves_left - 1]
            later = self.assessments[0].before if self.assessments else None
            self._jobs.ask(
                self,
                "ai.coach.reviewing.assess",
                played.before,
                played.move,
                later,
                seconds=MOST_SECONDS,
                then=self._add,
            )
        self.changed.emit()

    def _add(self, assessment: Assessment) -> None:
        self.assessments.insert(0, assessment)
        if assessment.remark and assessment.remark.is_grave:
            self.remarks[self.moves_left] = assessment.remark
        self._go_on()

    def _find_turning_point(self) -> None:
        outcome = self.history[-1].after.outcome
        self.turning_point = moves = turning_point(self.assessments, outcome.winners if outcome else ())
        if moves is not None and (remark := self.assessments[moves].remark):
            self.remarks[moves] = remark

    def _close_if_outdated(self) -> None:
        if self.history is not self._session.table.match.history:
            self._forget()
