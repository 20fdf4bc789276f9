"""From a state of the rules to the arrays that the computer thinks in."""

from ...rules.board_games import BoardState
from ...rules.tower import Tower
from .boards import Boards, Positions
from .partner_boards import PartnerBoards
from .stack_boards import StackBoards
from .tower_boards import TowerBoards


def packed(state: BoardState) -> tuple[Boards, Positions]:
    if isinstance(state, Tower):
        options = state.options
        tower = PartnerBoards(options) if options.partners else TowerBoards(len(state.players), options)
        return tower, tower.pack(state)
    stand = StackBoards(len(state.players))
    return stand, stand.pack(state)
