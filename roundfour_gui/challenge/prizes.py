"""The trophy shelf, the stars that a household earns day by day, and the finishes that they unlock."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from enum import IntEnum
from functools import cached_property

from .practice import SolvedPuzzle
from .run import STATIONS, Run


class Cup(IntEnum):
    """The prize for a run, from none up to all twelve solved without a mistake."""

    NONE = 0
    BRONZE = 1
    SILVER = 2
    GOLD = 3
    FLAWLESS = 4


SOLVED_FOR = {Cup.BRONZE: 4, Cup.SILVER: 8, Cup.GOLD: len(STATIONS)}
STARS_FOR = {Cup.NONE: 0, Cup.BRONZE: 2, Cup.SILVER: 3, Cup.GOLD: 4, Cup.FLAWLESS: 5}
PUZZLES_FOR_A_STAR, MOST_STARS_A_DAY = 3, 5
FINISHES = {"wood": 2, "marble": 7, "glass": 14, "gold": 22, "neon": 32}
"""The stars that unlock each. They are at least a day's stars apart, so no day brings two."""


@dataclass(frozen=True)
class Trophy:
    """How one run ended. It stands on the shelf if it won a cup."""

    run: str
    team: str
    day: str
    daily: bool
    solved: int
    wrong: int
    go: str = ""
    junior: bool = False
    attempts: tuple[bool, ...] = field(default=(), compare=False)
    """Whether each was right, in order. Empty in a result from before they were kept."""

    @classmethod
    def of(cls, run: Run) -> "Trophy":
        attempts = tuple(each.solved for each in run.past)
        return cls(
            run.seed, run.team, run.day, run.daily, run.solved, run.wrong, run.go, run.junior, attempts
        )

    @property
    def cup(self) -> Cup:
        cup = max((cup for cup, solved in SOLVED_FOR.items() if self.solved >= solved), default=Cup.NONE)
        return Cup.FLAWLESS if cup is Cup.GOLD and not self.wrong else cup


@dataclass(frozen=True)
class Shelf:
    """All that a household keeps from its runs and puzzles, and what it has earned in any game."""

    results: tuple[Trophy, ...] = ()
    puzzles: Mapping[str, SolvedPuzzle] = field(default_factory=dict)
    """Those solved on their own, by id, the longest ago first."""
    finished: Mapping[str, int] = field(default_factory=dict)
    """By day: how many of the games were played to an end, once or more."""
    unveiled: frozenset[str] = frozenset()
    """The finishes that it has been given. They are its own whatever the stars say."""

    @property
    def trophies(self) -> list[Trophy]:
        """The best first, then the latest."""
        return sorted((each for each in reversed(self.results) if each.cup), key=lambda each: -each.cup)

    @property
    def stars_by_day(self) -> Counter[str]:
        earned = Counter(self.finished)
        for trophy in self.results:
            earned[trophy.day] += STARS_FOR[trophy.cup]
        # Puzzles left over from one day count towards the next star.
        days = sorted(each.day for each in self.puzzles.values())
        earned.update(days[PUZZLES_FOR_A_STAR - 1 :: PUZZLES_FOR_A_STAR])
        return Counter({day: min(stars, MOST_STARS_A_DAY) for day, stars in earned.items()})

    @cached_property
    def stars(self) -> int:
        return self.stars_by_day.total()

    def stars_from(self, trophy: Trophy) -> int:
        """What it adds to the rest of its day's."""
        others = tuple(each for each in self.results if each != trophy)
        return self.stars - replace(self, results=others).stars

    @property
    def finishes(self) -> list[str]:
        """Those unlocked."""
        unlocked = self.unveiled.union(self.to_unveil)
        return [each for each in FINISHES if each in unlocked]

    @property
    def to_unveil(self) -> list[str]:
        """Earned, and not yet shown."""
        stars = self.stars
        return [each for each, needed in FINISHES.items() if stars >= needed and each not in self.unveiled]

    @property
    def next_finish(self) -> str | None:
        unlocked = self.finishes
        return next((each for each in FINISHES if each not in unlocked), None)

    def streak(self, today: date, under_way: Run | None = None) -> int:
        """Days in a row on which something of the daily run was solved. Today's may be still to come."""
        days = {each.day for each in (*self.results, under_way) if each and each.daily and each.solved}
        last = today.toordinal() - (today.isoformat() not in days)
        length = 0
        while length < last and (date.fromordinal(last) - timedelta(length)).isoformat() in days:
            length += 1
        return length

    def result_of(self, seed: str) -> Trophy | None:
        return next((each for each in self.results if each.run == seed), None)
