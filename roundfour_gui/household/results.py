"""Who played and won each finished game. A game has at most one result, and only where it was begun."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date

from ..ai.levels import Level
from ..rules.game import Colour
from .database import Database
from .people import People, Person


@dataclass(frozen=True)
class Placing:
    """How one person did in one game."""

    person: Person
    seat: Colour
    won: bool
    level_beaten: Level | None = None
    answers: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    """By subject: how many were asked for, and how many were right."""


class Results:
    """The games that were begun here, and how they ended."""

    def __init__(self, database: Database, people: People) -> None:
        self._database, self._people = database, people

    def begin(self, game_id: str) -> None:
        self._database.run("INSERT OR IGNORE INTO games_begun VALUES (?)", game_id)

    def was_begun_here(self, game_id: str) -> bool:
        return bool(self._database.rows("SELECT 1 FROM games_begun WHERE id = ?", game_id))

    def last_ending(self, game_id: str) -> int:
        """In seconds since 1970. Zero if the game has no result."""
        return max(self._database.column("SELECT ended FROM results WHERE game_id = ?", game_id), default=0)

    def record(self, game_id: str, game: str, ended: int, placings: Sequence[Placing]) -> None:
        """A later ending replaces the game's result. Any other changes nothing, however often it comes."""
        database, enrol = self._database, self._people.enrol
        if not database.was_read and not self.was_begun_here(game_id):
            database.once_read.append(lambda: self.record(game_id, game, ended, placings))
        if ended <= self.last_ending(game_id) or not self.was_begun_here(game_id):
            return
        with database.transaction():
            # The day stays, or a second ending could move its star to a day that has one already.
            database.run(
                "INSERT INTO results VALUES (?1, ?2, ?3, ?4) ON CONFLICT (game_id) DO UPDATE SET ended = ?4",
                game_id,
                game,
                date.fromtimestamp(ended).isoformat(),
                ended,
            )
            for table in ("placings", "answers", "earlier_counts"):
                database.run(f"DELETE FROM {table} WHERE game_id = ?", game_id)
            database.run_for_each(
                "INSERT INTO placings VALUES (?, ?, ?, ?, ?)",
                [
                    (game_id, enrol(each.person).id, each.seat, each.won, each.level_beaten)
                    for each in placings
                ],
            )
            database.run_for_each(
                "INSERT INTO answers VALUES (?, ?, ?, ?, ?)",
                [
                    (game_id, enrol(each.person).id, subject, *counts)
                    for each in placings
                    for subject, counts in each.answers.items()
                ],
            )
