"""A question with exactly four answers, and a deck of them."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

ALIAS_MARK = "|"

Answer = tuple[str, ...]
"""The form that is shown, then the others that are accepted."""


class Difficulty(StrEnum):
    """How hard a built-in question is, for choosing which to play with."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


# With slots, the garbage collector passes over a large deck in a third of the time.
@dataclass(frozen=True, slots=True)
class Question:
    """One side of a card: what is asked, its four right answers, and tempting wrong ones."""

    id: str
    """Never changes, so that saves and progress survive corrections to the deck."""
    category: str
    text: str
    answers: tuple[Answer, ...]
    decoys: tuple[str, ...] = ()
    subject: str = ""
    difficulty: Difficulty | None = None


@dataclass(frozen=True)
class Deck:
    """A named set of questions, built in or the players' own."""

    id: str
    name: str
    questions: tuple[Question, ...]
    """Each two in a row are the top and bottom of one card."""

    @property
    def size(self) -> int:
        return len(self.questions)

    @property
    def cards(self) -> int:
        return (len(self.questions) + 1) // 2


def tidied(text: str) -> str:
    """On one line, without stray spaces or control characters."""
    if not text.isprintable():
        text = "".join(
            " " if unicodedata.category(letter) in ("Cc", "Cs") or letter in "\ufffe\uffff" else letter
            for letter in text.replace("\ufeff", "").replace("\u200b", "")
        )
    return unicodedata.normalize("NFC", " ".join(text.split()))


def split_forms(cell: str) -> Answer:
    return tuple(dict.fromkeys(form for part in cell.split(ALIAS_MARK) if (form := tidied(part))))


def joined_forms(forms: Sequence[str]) -> str:
    return ALIAS_MARK.join(forms)
