"""What the household has done in the Challenge, and the shelf of prizes that follows from all its games."""

from collections.abc import Iterable, Sequence

from ..challenge.practice import SolvedPuzzle
from ..challenge.prizes import Shelf, Trophy
from .database import Database


class Prizes:
    """Runs, puzzles and unveiled finishes. The stars are worked out by the Shelf."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def shelf(self, *, without_game: str = "") -> Shelf:
        database = self._database
        runs = database.rows(
            "SELECT seed, team, day, daily, solved, wrong, go, junior, attempts FROM runs "
            # Playing the daily run again, with its answers known, wins nothing more.
            "WHERE turn IN (SELECT MIN(turn) FROM runs GROUP BY seed) ORDER BY turn"
        )
        finished = database.rows(
            # By rowid, so that the index alone answers it.
            "SELECT day, COUNT(DISTINCT game) FROM results "
            "WHERE rowid IS NOT (SELECT rowid FROM results WHERE game_id = ?) GROUP BY day",
            without_game,
        )
        return Shelf(
            tuple(
                Trophy(seed, team, day, bool(daily), solved, wrong, go, bool(junior), _attempts(attempts))
                for seed, team, day, daily, solved, wrong, go, junior, attempts in runs
            ),
            self.puzzles_solved(),
            dict(finished),
            frozenset(database.column("SELECT name FROM finishes_unveiled")),
        )

    def record_run(self, trophy: Trophy) -> None:
        """One that was put by may be brought back and taken further, but never taken back."""
        sql = "SELECT 1 FROM runs WHERE seed = ? AND go = ? AND (solved, wrong) >= (?, ?)"
        if self._database.rows(sql, trophy.run, trophy.go, trophy.solved, trophy.wrong):
            return
        self._database.run(
            "INSERT INTO runs VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9) ON CONFLICT (seed, go) "
            "DO UPDATE SET solved = ?7, wrong = ?8, attempts = ?9",
            trophy.run,
            trophy.go,
            trophy.team,
            trophy.day,
            trophy.daily,
            trophy.junior,
            trophy.solved,
            trophy.wrong,
            "".join(str(int(right)) for right in trophy.attempts),
        )

    def unveil(self, finishes: Iterable[str]) -> None:
        self._database.run_for_each("INSERT OR IGNORE INTO finishes_unveiled VALUES (?)", zip(finishes))

    def challenges_met(self) -> list[str]:
        """In a run or on their own, the longest ago first."""
        return [
            *self.puzzles_solved(),
            *self._database.column("SELECT id FROM challenges_seen ORDER BY turn"),
        ]

    def meet(self, challenge: str) -> None:
        self._database.run("REPLACE INTO challenges_seen (id) VALUES (?)", challenge)

    def puzzles_solved(self) -> dict[str, SolvedPuzzle]:
        """The longest ago first."""
        rows = self._database.rows("SELECT id, day, unaided FROM puzzles_solved ORDER BY turn")
        return {puzzle: SolvedPuzzle(day, bool(unaided)) for puzzle, day, unaided in rows}

    def solve_puzzle(self, puzzle: str, solved: SolvedPuzzle) -> None:
        with self._database.transaction():
            self._database.run(
                "INSERT INTO puzzles_solved VALUES (NULL, ?1, ?2, ?3) "
                "ON CONFLICT (id) DO UPDATE SET day = MIN(day, ?2), unaided = MAX(unaided, ?3)",
                puzzle,
                solved.day,
                solved.unaided,
            )
            self._database.run("DELETE FROM puzzles_begun WHERE id = ?", puzzle)

    def puzzle_so_far(self, puzzle: str) -> tuple[list[str], bool]:
        """Its moves, and whether there has been no hint and no wrong move."""
        rows = self._database.rows("SELECT moves, unaided FROM puzzles_begun WHERE id = ?", puzzle)
        return next(((moves.split(), bool(unaided)) for moves, unaided in rows), ([], True))

    def keep_puzzle(self, puzzle: str, moves: Sequence[str], *, unaided: bool) -> None:
        self._database.run("REPLACE INTO puzzles_begun VALUES (?, ?, ?)", puzzle, " ".join(moves), unaided)


def _attempts(digits: str) -> tuple[bool, ...]:
    return tuple(digit == "1" for digit in digits)
