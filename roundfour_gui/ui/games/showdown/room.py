"""Showdown's room: one for cards, with the tower beside it."""

from ....play.games import Game
from ....rules.tower import TowerOptions
from ....wording.showdown_pages import showdown_page
from ...setup.tower_rules import TowerRules
from ..four_real.room import QuizRoom, QuizVariant
from ..room import Services
from .controller import ShowdownController
from .help_pages import showdown_pages
from .prompts import showdown_prompt

_WITH_TOWER = QuizVariant(
    showdown_page,
    showdown_prompt,
    showdown_pages,
    lambda setup: TowerRules(TowerOptions.read(setup.more_rules), in_a_row=True),
    ShowdownController,
)


def make_room(services: Services, game: Game) -> QuizRoom:
    return QuizRoom(services, game, _WITH_TOWER)
