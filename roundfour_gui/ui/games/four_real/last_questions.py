"""The questions that were chosen last, in either game of cards, to fill the next set-up."""

import json
from dataclasses import asdict

from ....play.four_real.format import read_selection
from ....rules.fields import read_json_object
from ....rules.problems import Problem
from ....trivia.dealing import Pack, Selection
from ...kit.settings import Settings

_KEY, _PACK_KEY = "players/last_questions", "players/last_pack"


def remember(settings: Settings, selection: Selection) -> None:
    """A pack is kept by its name, so that it follows what the pack holds."""
    settings.write(_PACK_KEY, str(selection.pack or ""))
    settings.write(_KEY, "" if selection.pack else json.dumps(asdict(selection)))


def recall(settings: Settings) -> Selection | None:
    """None if nothing has been chosen, or if the setting is damaged."""
    if pack := next((each for each in Pack if each == settings.text(_PACK_KEY)), None):
        return pack.selection
    try:
        return read_selection(read_json_object(settings.text(_KEY).encode(errors="replace")))
    except Problem:
        return None
