"""Puzzles on their own. Nothing here touches a run."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date

from ...challenge.practice import SolvedPuzzle, next_unsolved, number_of
from ...challenge.puzzles import Puzzle, puzzles
from ...challenge.status import Status
from ...challenge.tasks import PuzzleTask
from ...household.household import Household
from ...rules.board_moves import Drop, Move, Turn
from ...rules.problems import IllegalMove, Problem
from ...rules.record import play_out
from ..actions import Action, ActionRefusal, Actor, PlayMove
from ..session import Session
from .actions import ChoosePuzzle, PuzzleAction, open_moves, refusal_of_move

_IN_HAND = "puzzle in hand"


@dataclass(frozen=True)
class PuzzleView:
    """The puzzle in hand, and those that have been solved."""

    task: PuzzleTask | None = None
    """None while one is being chosen."""
    nudge: Move | None = None
    """The right move, of which a first hint tells only a part."""
    unaided: bool = True
    earned_a_star: bool = False
    solved: Mapping[str, SolvedPuzzle] = field(default_factory=dict)
    following: Puzzle | None = None
    """The one to offer next."""
    actions: tuple[Action, ...] = ()


class PuzzleSession(Session[PuzzleView]):
    """One puzzle at a time, with any number of tries and hints. Each is remembered until it is solved."""

    def __init__(self, household: Household, today: Callable[[], date] = date.today) -> None:
        super().__init__()
        self._household, self._today = household, today
        in_hand = household.notes[_IN_HAND]
        self._state = self._as_it_was_left(
            next((each for each in puzzles() if each.id == in_hand), None) if in_hand else None
        )

    def view(self, viewer: Actor) -> PuzzleView:
        solved, task = self._household.prizes.puzzles_solved(), self._state.task
        following = (
            next_unsolved(solved, task.puzzle.grade, number_of(task.puzzle))
            if task
            else next_unsolved(solved, 1)
        )
        others = (*PuzzleAction, ChoosePuzzle(following), ChoosePuzzle(None))
        actions = (*open_moves(task), *(each for each in others if not self.refusal(viewer, each)))
        return replace(self._state, solved=solved, following=following, actions=actions)

    def refusal(self, actor: Actor, action: Action) -> IllegalMove | None:
        task = self._state.task
        match action:
            case PlayMove():
                return refusal_of_move(task, action)
            case PuzzleAction.HINT:
                is_possible = bool(task and task.status is not Status.SOLVED and not task.revealed)
            case PuzzleAction.RETRY:
                is_possible = bool(task and task.status is Status.FAILED)
            case ChoosePuzzle():
                is_possible = True
            case _:
                return IllegalMove(ActionRefusal.NO_SUCH_ACTION)
        return None if is_possible else IllegalMove(ActionRefusal.NOT_NOW)

    def _apply(self, actor: Actor, action: Action) -> None:
        if isinstance(action, ChoosePuzzle):
            self._state = self._as_it_was_left(action.puzzle)
            self._household.notes[_IN_HAND] = action.puzzle.id if action.puzzle else ""
            return
        state, task = self._state, self._state.task
        assert task
        if not isinstance(action, PlayMove):
            task = _before_any_wrong_move(task)
            state = _hinted(task, state.nudge) if action is PuzzleAction.HINT else replace(state, task=task)
        elif (task := task.played(action.move)).status is Status.FAILED:
            # A nudge outlasts a wrong move, since it is about the position that a retry returns to.
            state = PuzzleView(task, state.nudge, unaided=False)
        else:
            state = PuzzleView(task, unaided=state.unaided)
        self._state = replace(state, earned_a_star=self._keep(task, unaided=state.unaided))

    def _keep(self, task: PuzzleTask, *, unaided: bool) -> bool:
        """Returns whether that earned a star."""
        household, prizes = self._household, self._household.prizes
        if task.status is not Status.SOLVED:
            prizes.keep_puzzle(task.id, list(map(str, _before_any_wrong_move(task).moves)), unaided=unaided)
            return False
        before = prizes.shelf().stars
        with household.database.transaction():
            prizes.solve_puzzle(task.id, SolvedPuzzle(self._today().isoformat(), unaided))
            household.notes[_IN_HAND] = ""
        return prizes.shelf().stars > before

    def _as_it_was_left(self, puzzle: Puzzle | None) -> PuzzleView:
        if not puzzle:
            return PuzzleView()
        moves, unaided = self._household.prizes.puzzle_so_far(puzzle.id)
        # A later release may have another puzzle under this id.
        with suppress(Problem):
            play_out(puzzle.start, moves)
            return PuzzleView(PuzzleTask(puzzle, tuple(map(puzzle.start.parse, moves))), unaided=unaided)
        return PuzzleView(PuzzleTask(puzzle), unaided=unaided)


def _before_any_wrong_move(task: PuzzleTask) -> PuzzleTask:
    return PuzzleTask(task.puzzle, task.moves[:-1]) if task.status is Status.FAILED else task


def _hinted(task: PuzzleTask, nudge: Move | None) -> PuzzleView:
    move = task.helped().revealed
    only_a_nudge = not nudge and isinstance(move, Drop | Turn)
    return PuzzleView(task if only_a_nudge else replace(task, revealed=move), move, unaided=False)
