"""Every reader, given each stored sample with its values and bytes broken: only clear errors come out."""

import contextlib
import json
import os
import random
from contextlib import suppress
from datetime import date

import pytest
from roundfour_gui.play.storage.library import Library
from roundfour_gui.play.storage.records import Records
from roundfour_gui.play.storage.trophy_file import TrophyFile

from roundfour_gui.rules.fields import read_json_object
from roundfour_gui.rules.problems import Problem
from roundfour_gui.rules.record import read_record, replay
from roundfour_gui.trivia.sheets.importing import export_sheet, import_sheet, try_sheet
from tests.formats import decode, encode
from tests.support import DATA, question

SAMPLES = DATA / "format-1"
ROUNDS = int(os.getenv("FUZZ_ROUNDS", "150"))
RAW = {
    "DEEP": "[" * 50_000 + "]" * 50_000,
    "NEST": "[" * 300 + "]" * 300,
    "HUGE": "9" * 5000,
    "VAST": "1e999",
    "NAN": "NaN",
}
ODD = [
    None,
    True,
    -1,
    0,
    3,
    10**40,
    1.5,
    "",
    "end",
    "A+",
    "B",
    "red",
    "red finds",
    "\ud800",
    "x" * 999,
    [],
    {},
    [[]],
    [{}],
    *RAW,
]


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


def broken_values(data, dice):
    fields = json.loads(data)
    everywhere = list(places(fields))
    holder, key = dice.choice(everywhere)
    other, other_key = dice.choice(everywhere)
    if dice.random() < 0.2:
        del holder[key]
    else:
        holder[key] = dice.choice(ODD) if dice.random() < 0.7 else json.loads(json.dumps(other[other_key]))
    text = json.dumps(fields)
    for name, raw in RAW.items():
        text = text.replace(f'"{name}"', raw)
    return text.encode()


def broken_bytes(data, dice):
    start = dice.randrange(len(data))
    return (
        data[:start]
        + dice.randbytes(dice.choice([0, 1, 1, 4]))
        + data[start + dice.choice([0, 1, 1, 30, len(data)]) :]
    )


def damaged(data, dice):
    return (dice.choice([broken_values] * 4 + [broken_bytes])(data, dice) for _ in range(ROUNDS))


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.roundfour")), ids=lambda path: path.stem)
def test_records_and_saves(path):
    refused = 0
    for data in damaged(path.read_bytes(), random.Random(path.name)):
        with suppress(Problem):
            json.dumps(replay(read_record(read_json_object(data))).summary())
        try:
            game = decode(data)
        except Problem as problem:
            refused += 1
            assert 5 < len(str(problem)) < 300  # noqa: PT017
        else:
            assert decode(encode(game)) == game
    assert refused > ROUNDS / 4


def all_of_the_shelf(folder):
    shelf = TrophyFile(folder, writable=False).shelf
    return any(
        [shelf.finishes, shelf.stars, *(shelf.streak(date.fromisoformat(each.day)) for each in shelf.results)]
    )


@pytest.mark.parametrize(
    ("name", "read"),
    [
        ("progress.json", lambda folder: Library(folder, writable=False).progress.played),
        (
            "decks/0123456789abcdef.json",
            lambda folder: [deck.cards for deck in Library(folder, writable=False).own_decks],
        ),
        (
            "records.json",
            lambda folder: [each.best_subjects(3) for each in Records(folder, writable=False).players],
        ),
        ("wordings.json", lambda folder: Library(folder, writable=False).wordings.accepted),
        ("trophies.json", lambda folder: TrophyFile(folder, writable=False).shelf.finishes),
        ("trophies-with-stars.json", all_of_the_shelf),
    ],
)
def test_what_a_household_keeps(name, read, tmp_path):
    (tmp_path / "decks").mkdir()
    results = []
    for data in damaged((SAMPLES / name).read_bytes(), random.Random(name)):
        (tmp_path / name.replace("-with-stars", "")).write_bytes(data)
        results.append(bool(read(tmp_path)))
    assert set(results) == {True, False}


@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".xlsx", ".xls", ".ods"])
def test_spreadsheets(suffix, tmp_path):
    dice, path, outcomes = random.Random(suffix), tmp_path / f"deck{suffix}", set()
    whole = export_sheet([question(1), question(2)], suffix)
    if suffix in (".xls", ".ods"):
        whole = (DATA / "sheets" / f"shown{suffix}").read_bytes()
    for _ in range(ROUNDS):
        path.write_bytes(broken_bytes(whole, dice))
        try:
            outcomes.add(len(import_sheet(path).questions))
        except Problem:
            outcomes.add(None)
            with contextlib.suppress(Problem):
                try_sheet(path)
    assert {None, 2} <= outcomes
