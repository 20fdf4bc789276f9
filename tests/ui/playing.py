"""Short ways to set a game out in the window and to take it further."""

import os
from dataclasses import replace

from PySide6.QtWidgets import QApplication, QWidget

from roundfour_gui.play.actions import PlayMove, Role
from roundfour_gui.play.saves.save_format import Save
from roundfour_gui.ui.self_test.robot import wait_until
from roundfour_gui.ui.shell.game_chooser import GameChooser
from tests.cards import do
from tests.support import BLUE, RED, RED_WINS, match_after, seat_of, showing

WON = replace(match_after(RED_WINS), seats=(seat_of(RED, "Ann"), seat_of(BLUE, "Bo")))
NEARLY_WON = WON.rewound(6)


def set_out(session, game):
    """As one of the household's own, without pouring out the chips of the game before."""
    save = Save(game, os.urandom(8).hex())
    session.household.results.begin(save.id)
    session.open(save)


def play(session, move, by=Role.TABLE):
    do(session, PlayMove(session.table.state.parse(move)), by=by)


def win(session, red="Ann", blue="Bo"):
    """A game of Tower, for Red."""
    set_out(session, replace(NEARLY_WON, seats=(seat_of(RED, red), seat_of(BLUE, blue))))
    play(session, "D9")


def records(household):
    """By name: games won and games played."""
    return {each.person.name: (each.won.total(), each.played.total()) for each in household.records()}


def wait_for_layout(window):
    """Until every widget has stopped moving. A change climbs one layout in each pass of the event loop."""
    passes = []

    def is_still():
        QApplication.sync()
        passes.append([each.geometry() for each in window.findChildren(QWidget) if each.isVisible()])
        return passes[-2:] == [passes[-1]] * 2

    wait_until(is_still, "the layout")


def give_keys_back(window):
    """With no window manager, a dialog that closes leaves them with no window."""
    window.activateWindow()
    wait_for_layout(window)
    wait_until(QApplication.activeWindow, "the window to have the keys again")


def enter(robot, game, dialog):
    """The first two of the three clicks that start a game."""
    robot.window.common.new_game.trigger()
    robot.click_on(showing(robot.window, GameChooser).buttons[game])
    return showing(robot.window, dialog)


def confirm(robot, button):
    robot.click_on(button)
    give_keys_back(robot.window)


def through_the_door(robot, tile):
    """Returns what the game chooser's tile said."""
    robot.window.common.new_game.trigger()
    button = getattr(showing(robot.window, GameChooser), tile)
    said = button.accessibleDescription()
    confirm(robot, button)
    return said


def earlier_games(window):
    """The entries of that menu, as it opens now."""
    window.common.earlier_games.aboutToShow.emit()
    return window.common.earlier_games.actions()
