"""Showdown is played through the same session as Four Real, with its own flow."""

from ..four_real.session import CardSession
from .flow import ShowdownFlow
from .game import ShowdownGame


class ShowdownSession(CardSession[ShowdownGame]):
    """The one owner of the Showdown on the table."""

    flow_type = ShowdownFlow


SESSION = ShowdownSession
