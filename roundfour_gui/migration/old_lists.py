"""The other JSON files of format 1. Each reader raises BadRecord for a damaged one."""

import json

from ..challenge.practice import SolvedPuzzle
from ..challenge.prizes import Cup, Trophy
from ..challenge.run import STATIONS, WRONG_ATTEMPTS
from ..household.household import Household
from ..play.seats import read_name
from ..rules.fields import Fields, field, iso_date, list_of, number
from ..trivia.judging.remembered import Wording
from ..trivia.question import Deck
from ..trivia.question_format import read_question


def read_progress(household: Household, fields: Fields) -> None:
    household.notes.shuffle_seed(proposed=field(fields, "seed", str))
    household.dealer.mark_played(list_of(fields, "played", str))
    household.dealer.throw_out(list_of(fields, "thrown_out", str))


def read_deck(household: Household, fields: Fields, deck_id: str) -> None:
    questions = tuple(map(read_question, list_of(fields, "questions", dict)))
    household.decks.store(Deck(deck_id, field(fields, "name", str), questions))


def read_wordings(household: Household, fields: Fields) -> None:
    keys = ("question_id", "answer", "typed", "question")
    entries = list_of(fields, "wordings", dict)
    household.wordings.change(
        remember=[Wording(*(field(each, key, str) for key in keys)) for each in entries]
    )


def read_phones(household: Household, fields: Fields) -> None:
    phones = [
        each | {"seat": each.get("next_seat") or each.get("seat")} for each in list_of(fields, "phones", dict)
    ]
    household.notes["phones"] = household.notes["phones"] or json.dumps({**fields, "phones": phones})


def read_trophies(household: Household, fields: Fields) -> None:
    prizes, trophies = household.prizes, list(map(_read_trophy, list_of(fields, "results", dict)))
    for trophy in trophies:
        prizes.record_run(trophy)
    for challenge in list_of(fields, "seen", str):
        prizes.meet(challenge)
    for puzzle in (puzzles := field(fields, "puzzles", dict, {})):
        solved = field(puzzles, puzzle, dict)
        prizes.solve_puzzle(puzzle, SolvedPuzzle(iso_date(solved, "day"), field(solved, "unaided", bool)))
    # All that was kept of these games is that one was played out on that day.
    days = [(field(each, "game", str), iso_date(each, "day")) for each in list_of(fields, "finished", dict)]
    household.database.run_for_each("INSERT OR IGNORE INTO results VALUES (?1 || ' ' || ?2, ?1, ?2, 0)", days)
    if "unveiled" in fields:
        prizes.unveil(list_of(fields, "unveiled", str))
    else:
        prizes.unveil(finish for trophy in trophies for finish in _unlocked_before_stars(trophy))


def _read_trophy(fields: Fields) -> Trophy:
    return Trophy(
        field(fields, "run", str),
        read_name(field(fields, "team", str)),
        iso_date(fields, "day"),
        field(fields, "daily", bool),
        number(fields, "solved", 0, len(STATIONS)),
        number(fields, "wrong", 0, WRONG_ATTEMPTS),
        field(fields, "go", str, ""),
        field(fields, "junior", bool, False),
        tuple(list_of(fields, "attempts", bool)),
    )


def _unlocked_before_stars(trophy: Trophy) -> set[str]:
    """In the first release, finishes came straight from cups."""
    cups = {"wood": Cup.BRONZE, "marble": Cup.SILVER}
    if not trophy.junior:
        cups |= {"glass": Cup.GOLD, "gold": Cup.FLAWLESS} | ({"neon": Cup.SILVER} if trophy.daily else {})
    return {finish for finish, cup in cups.items() if trophy.cup >= cup}
