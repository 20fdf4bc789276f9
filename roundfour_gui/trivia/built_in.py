"""The two decks that ship with the game: one TOML file for each subject, in assets/deck and assets/junior."""

import tomllib
from functools import cache

from .. import resources
from .question import Deck, Difficulty, Question, split_forms

BUILT_IN, JUNIOR = "built-in", "junior"
SHIPPED = (BUILT_IN, JUNIOR)
"""Any other deck is a household's own."""


@cache
def built_in_deck() -> Deck:
    return Deck(BUILT_IN, "", _questions_in("deck"))


@cache
def junior_deck() -> Deck:
    """For ages 6 to 10. Its ids are distinct from the main deck's, and its difficulties are a child's."""
    return Deck(JUNIOR, "", _questions_in("junior"))


def shipped_deck(deck_id: str) -> Deck:
    return junior_deck() if deck_id == JUNIOR else built_in_deck()


def _questions_in(folder: str) -> tuple[Question, ...]:
    questions = []
    for path in sorted(resources.asset(folder).glob("*.toml")):
        fields = tomllib.loads(path.read_text(encoding="utf-8"))
        for entry in fields["question"]:
            answers = tuple(map(split_forms, entry["answers"]))
            details = (tuple(entry["decoys"]), fields["subject"], Difficulty(entry["difficulty"]))
            questions.append(Question(entry["id"], entry["category"], entry["text"], answers, *details))
    return tuple(questions)
