"""Puzzles on their own: the order that they are offered in, and which a household has solved."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from .puzzles import HIGHEST_GRADE, Puzzle, puzzles

GRADES = range(1, HIGHEST_GRADE + 1)


@dataclass(frozen=True)
class SolvedPuzzle:
    """When a puzzle was first solved, and whether it has ever been with no hint and no wrong move."""

    day: str
    unaided: bool


@cache
def of_grade(grade: int) -> tuple[Puzzle, ...]:
    """The emptiest boards first."""
    graded = (puzzle for puzzle in puzzles() if puzzle.grade == grade)
    return tuple(sorted(graded, key=lambda puzzle: (len(puzzle.record.moves), puzzle.id)))


def number_of(puzzle: Puzzle) -> int:
    """Within its grade, from 1."""
    return of_grade(puzzle.grade).index(puzzle) + 1


def next_unsolved(solved: Mapping[str, SolvedPuzzle], grade: int, after: int = 0) -> Puzzle | None:
    """After that number in the grade, then any passed over, then the harder grades and the easier."""
    others = (*GRADES[grade:], *GRADES[: grade - 1])
    order = (
        *of_grade(grade)[after:],
        *of_grade(grade)[:after],
        *(puzzle for each in others for puzzle in of_grade(each)),
    )
    return next((puzzle for puzzle in order if puzzle.id not in solved), None)
