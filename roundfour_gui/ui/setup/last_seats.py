"""Who sat down last, in whichever game, to fill the set-up of a game that has not been played yet."""

import json
from collections.abc import Sequence

from ...household.people import People
from ...play.seats import Seat, read_seat, seat_fields
from ...rules.fields import list_of, read_json_object
from ...rules.game import read_players
from ...rules.problems import Problem
from ..kit.settings import Settings

_KEY = "players/last_seats"


def remember(settings: Settings, seats: Sequence[Seat]) -> None:
    settings.write(_KEY, json.dumps({"seats": list(map(seat_fields, seats))}))


def recall(settings: Settings, people: People) -> list[Seat]:
    """Empty if nobody has sat down, or if the setting is damaged."""
    try:
        entries = list_of(read_json_object(settings.text(_KEY).encode(errors="replace")), "seats", dict)
        read_players([entry.get("colour") for entry in entries])
        return [read_seat(entry).with_each_person(people.known) for entry in entries]
    except Problem:
        return []
