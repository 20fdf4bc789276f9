"""The household's own decks, beside the two that ship. Only editing or exporting one reads it whole."""

import json
import os
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from ..trivia.built_in import SHIPPED, shipped_deck
from ..trivia.dealing import Selection, shuffled
from ..trivia.judging.lexicon import Lexicon, vocabulary
from ..trivia.question import Deck, Question
from ..trivia.question_format import question_fields, read_question
from .database import Database
from .notes import Notes


class DeckTitle(NamedTuple):
    """A deck without its questions."""

    id: str
    name: str
    size: int


def new_deck(name: str, questions: tuple[Question, ...]) -> Deck:
    return Deck(os.urandom(8).hex(), name, questions)


def stored_question(fields: str) -> Question:
    return read_question(json.loads(fields))


@lru_cache(maxsize=1)
def _lexicon_of(words: str) -> Lexicon:
    return Lexicon(frozenset(words.split()))


class Decks:
    """A removed deck is gone from every list at once, but a game that was dealing from it can finish."""

    def __init__(self, database: Database, notes: Notes) -> None:
        self._database, self._notes = database, notes

    def own(self) -> list[DeckTitle]:
        rows = self._database.rows("SELECT id, name, size FROM decks WHERE NOT is_removed")
        return sorted(map(DeckTitle._make, rows), key=lambda deck: (deck.name.casefold(), deck.id))

    def titles(self) -> list[DeckTitle]:
        return [*(DeckTitle(each, "", len(shipped_deck(each).questions)) for each in SHIPPED), *self.own()]

    def still_there(self, selection: Selection) -> Selection:
        known = {*SHIPPED, *(deck.id for deck in self.own())}
        return replace(selection, decks=tuple(deck for deck in selection.decks if deck in known))

    def load(self, title: DeckTitle) -> Deck:
        if title.id in SHIPPED:
            return shipped_deck(title.id)
        rows = self._database.column(
            "SELECT fields FROM questions WHERE deck = ? ORDER BY position", title.id
        )
        return Deck(title.id, title.name, tuple(map(stored_question, rows)))

    def lexicon(self, selection: Selection) -> Lexicon:
        """With the words of the selection's own decks."""
        sql = "SELECT words FROM decks WHERE id = ?"
        return _lexicon_of(
            " ".join(words for deck in selection.decks for words in self._database.column(sql, deck))
        )

    def store(self, deck: Deck) -> None:
        """A thrown-out question that has now been mended is dealt again."""
        database = self._database
        fields = [json.dumps(question_fields(question)) for question in deck.questions]
        before = set(database.column("SELECT fields FROM questions WHERE deck = ?", deck.id))
        mended = [
            each.id for each, new in zip(deck.questions, fields, strict=True) if before and new not in before
        ]
        with database.transaction():
            cards = shuffled(deck, self._notes.shuffle_seed())
            tops = sum(not card.bottom for card in cards)
            places = {
                card.position: (place, (len(cards) if card.bottom else tops) - place - 1)
                for place, card in enumerate(cards)
            }
            words = " ".join(vocabulary(deck.questions))
            database.run("REPLACE INTO decks VALUES (?, ?, ?, 0, ?)", deck.id, deck.name, len(fields), words)
            database.run("DELETE FROM questions WHERE deck = ?", deck.id)
            database.run_for_each(
                "INSERT INTO questions VALUES (?, ?, ?, ?, ?, ?)",
                (
                    (deck.id, position, question.id, *places.get(position, (None, None)), fields[position])
                    for position, question in enumerate(deck.questions)
                ),
            )
            database.run_for_each("DELETE FROM questions_thrown_out WHERE id = ?", zip(mended))

    def remove(self, deck_id: str) -> None:
        self._database.run("UPDATE decks SET is_removed = 1 WHERE id = ?", deck_id)

    def delete_removed(self, is_needed: Callable[[str], bool]) -> None:
        for deck_id in self._database.column("SELECT id FROM decks WHERE is_removed"):
            if not is_needed(deck_id):
                with self._database.transaction():
                    self._database.run("DELETE FROM questions WHERE deck = ?", deck_id)
                    self._database.run("DELETE FROM decks WHERE id = ?", deck_id)
