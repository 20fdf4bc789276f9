"""records.json, which held running totals by name and no results."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from ..household.household import Household
from ..household.people import Person
from ..play.saves.save_format import GameValue, Save
from ..play.seats import level_beaten
from ..rules.fields import Fields, field, list_of, number

Counts = Counter[tuple[str, str, str]]
"""By a case-folded name, a measure, and what it is of: a game, a subject, a level or a rival."""
_MEASURES = ("played", "won", "asked", "right", "levels", "beat", "lost_to")


def read_records(household: Household, fields: Fields, games: Sequence[Save[Any]]) -> None:
    results, counts, names = field(fields, "results", dict), Counts(), {}
    for tally in (tally for part in results for tally in list_of(results, part, dict)):
        name = field(tally, "name", str)
        names[name.casefold()] = name
        for measure in _MEASURES:
            stored = field(tally, measure, dict, {})
            counts.update({(name.casefold(), measure, key): number(stored, key, 0, 10**9) for key in stored})
    # Removing a player left their games in the other's record, where they no longer showed.
    for name, measure, rival in counts:
        if measure == "beat":
            counts[name, measure, rival] = min(counts[name, measure, rival], counts[rival, "lost_to", name])
    ids = {folded: household.people.enrol(Person(name)).id for folded, name in names.items()}
    # A game that can still end keeps its share apart, which its result then replaces.
    shares: dict[str | None, Counts] = {}
    for save in games:
        share = counts & _counts_of(save.game)
        counts -= share
        if not household.results.last_ending(save.id):
            shares[save.id] = share
    shares[None] = +counts
    household.database.run_for_each(
        "INSERT INTO earlier_counts VALUES (?, ?, ?, ?, ?)",
        (
            (game_id, ids[name], measure, ids[key] if measure == "beat" else key, count)
            for game_id, share in shares.items()
            for (name, measure, key), count in share.items()
            if measure != "lost_to"
        ),
    )


def _counts_of(game: GameValue) -> Counts:
    counts, level = Counts(), level_beaten(game.seats, game.winners)
    everyone = [(person.name.casefold(), seat) for seat in game.seats for person in seat.credited]
    for name, seat in everyone:
        for subject, (asked, right) in game.answers_of(seat).items():
            counts.update({(name, "asked", subject): asked, (name, "right", subject): right})
        counts[name, "played", game.game] += game.played_out
        if seat.colour in game.winners:
            counts.update([(name, "won", game.game), (name, "levels", f"{game.game}/{level}")])
            counts.update(
                (name, "beat", rival) for rival, theirs in everyone if theirs.colour not in game.winners
            )
    return counts
