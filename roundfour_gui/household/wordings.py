"""The wordings that the table has accepted, and that its judge accepts from then on."""

from collections.abc import Collection

from ..trivia.judging.remembered import Wording
from .database import Database

_SELECT = "SELECT question_id, answer, typed, question FROM wordings"


class Wordings:
    """For one question, the same words can mean only one answer."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def latest_first(self) -> list[Wording]:
        return [Wording(*row) for row in self._database.rows(f"{_SELECT} ORDER BY turn DESC")]

    def of_question(self, question_id: str) -> list[Wording]:
        return [Wording(*row) for row in self._database.rows(f"{_SELECT} WHERE question_id = ?", question_id)]

    def change(self, *, remember: Collection[Wording] = (), forget: Collection[Wording] = ()) -> None:
        if remember or forget:
            with self._database.transaction():
                self._database.run_for_each(
                    "DELETE FROM wordings WHERE question_id = ? AND plain = ? AND answer = ?",
                    [(*each.key, each.answer) for each in forget],
                )
                self._database.run_for_each(
                    "REPLACE INTO wordings VALUES (NULL, ?, ?, ?, ?, ?)",
                    [(*each.key, each.answer, each.typed, each.question) for each in remember],
                )
