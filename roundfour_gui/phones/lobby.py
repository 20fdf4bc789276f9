"""The pages on which a phone joins and picks its team, which are the same in every game."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from ..play.actions import Action
from ..rules.game import Colour
from ..wording.language import tr
from ..wording.page import Control, Emphasis, GamePage
from .game import PhoneGame
from .guests import Guests, Phone

_MOST_RETURNING = 4
"""Anyone else who comes back types their name."""


@dataclass(frozen=True)
class Join(Action):
    """Without a name, the request brings one. From a phone that is in already, it is a change of team."""

    seat: Colour | None = None
    as_quizmaster: bool = False
    name: str = ""


class PhoneAction(Action, Enum):
    """What a phone can ask that does not change the game."""

    LEAVE = auto()
    CHANGE_TEAM = auto()
    STOP_ASKING = auto()
    SKIP = auto()


def _teams(game: PhoneGame) -> tuple[Control, ...]:
    teams = [Control(name, Join(seat), colour=seat) for seat, name in game.teams.items()]
    if game.has_quizmaster:
        teams.append(Control(tr("I am the quizmaster"), Join(as_quizmaster=True)))
    return tuple(teams)


def strangers_page(guests: Guests) -> GamePage:
    """For someone without the key, who is told nothing of who plays."""
    page = GamePage(
        tr("Join the game"), asks_name=tr("Your name"), buttons=(Control(tr("Join"), Join(), Emphasis.MAIN),)
    )
    if guests.door_open:
        return page
    note = tr("If you were playing already, type the same name. If you are new, ask at the big screen.")
    return replace(page, headline=tr("The door is closed"), note=note)


def invitation(guests: Guests, game: PhoneGame, connected: frozenset[str]) -> GamePage:
    page = strangers_page(guests)
    if guests.door_open and (teams := _teams(game)):
        page = replace(page, note=tr("Type your name, then tap your team."), buttons=teams)
    returning = [
        Control(tr("I’m {name}, back again").format(name=each.name), Join(name=each.name))
        for each in guests.admitted
        if each.token not in connected and not each.has_gone_home
    ]
    return replace(page, buttons=(*page.buttons, *returning[:_MOST_RETURNING]))


def removed_page() -> GamePage:
    return GamePage(
        tr("This phone was removed from the game"),
        note=tr("That was done on the big screen."),
        asks_name=tr("Your name"),
        buttons=(Control(tr("Ask to join again"), Join(), Emphasis.MAIN),),
    )


def knocking_page(guests: Guests, phone: Phone) -> GamePage:
    note = tr("Someone at the big screen has to let you in.")
    back = Control(tr("Back"), PhoneAction.LEAVE, Emphasis.QUIET)
    if phone.let_in:
        note = tr("Someone at the big screen has to make you the quizmaster.")
        back = Control(tr("Cancel"), PhoneAction.STOP_ASKING, Emphasis.QUIET)
    elif guests.named(phone.name):
        note = tr(
            "{name} is in the game already. If that is you, someone at the big screen can give you your "
            "place back. If not, go back and choose another name."
        ).format(name=phone.name)
    return GamePage(tr("Knock, knock…"), note=note, buttons=(back,))


def admitted_page(
    guests: Guests, game: PhoneGame, phone: Phone, *, is_choosing: bool, is_revealing: bool
) -> GamePage:
    """The game's own page, once nothing comes before it."""
    if not (teams := _teams(game)):
        return GamePage(tr("You’re in!"), note=tr("Waiting for a game to start on the big screen."))
    if phone.asks_to_be_quizmaster:
        return knocking_page(guests, phone)
    seat = game.part_of(phone).seat
    if is_choosing or not (seat or phone.seat in game.teams or (phone.is_quizmaster and game.has_quizmaster)):
        return GamePage(tr("Pick your team"), buttons=teams)
    page = game.page_for(phone)
    if is_revealing:
        skip = (Control(tr("Skip"), PhoneAction.SKIP),) if phone.is_host else ()
        return GamePage(tr("Look at the big screen!"), buttons=skip, team=page.team, colour=page.colour)
    if game.offers_change_of_team:
        change = Control(tr("Change team"), PhoneAction.CHANGE_TEAM, Emphasis.QUIET)
        return replace(page, buttons=(*page.buttons, change))
    return page
