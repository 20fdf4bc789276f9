"""Words for decks."""

from typing import TYPE_CHECKING

from ...rules.problems import Problem
from ...trivia.built_in import BUILT_IN, JUNIOR
from ...trivia.question import Deck
from ...wording.language import cause, isolated, tr

if TYPE_CHECKING:
    from ...household.decks import DeckTitle


def questions(count: int) -> str:
    return tr("%Ln question(s)", "", count)


def question_fault(problem: Problem) -> str:
    """What is wrong with one question, to follow a colon."""
    from ...trivia.sheets.importing import RowFault

    if problem.reason in (RowFault.ONE_ANSWER, RowFault.ANSWER_COUNT):
        return tr("it has %n answer(s), and needs exactly four", "", int(str(problem.details["count"])))
    return cause(problem)


def deck_name(deck: "Deck | DeckTitle") -> str:
    return {BUILT_IN: tr("Built-in deck"), JUNIOR: tr("Junior pack")}.get(deck.id, deck.name)


def deck_summary(deck: "Deck | DeckTitle") -> str:
    return f"{isolated(deck_name(deck))}  •  {questions(deck.size)}"


def subject_names() -> dict[str, str]:
    return {
        "art": tr("Art"),
        "books": tr("Books"),
        "everyday-life": tr("Everyday life"),
        "film-and-tv": tr("Film and TV"),
        "food": tr("Food"),
        "games": tr("Games"),
        "geography": tr("Geography"),
        "history": tr("History"),
        "music": tr("Music"),
        "nature": tr("Nature"),
        "science": tr("Science"),
        "sport": tr("Sport"),
        #: The subject of questions about language.
        "words": tr("Words"),
    }
