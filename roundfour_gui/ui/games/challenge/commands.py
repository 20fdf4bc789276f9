"""Everything that the team can ask of the Challenge by menu, button or shortcut."""

from PySide6.QtWidgets import QWidget

from ....wording.language import tr
from ...kit.commands import CommandSet, Menus


class ChallengeCommands(CommandSet):
    """The Challenge's menu items and their shortcuts."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.set_up = self._add(tr("Start &another run…"), "Ctrl+P", "Ctrl+Shift+N")
        self.give_up = self._add(tr("&End the run now…"))
        #: A verb: hand in what has been typed.
        self.answer = self._add(tr("&Answer"))
        self.lifeline = self._add(tr("Use the &lifeline…"), "Ctrl+L")
        self.overrule = self._add(tr("&Count our answer as right…"))
        self.puzzles = self._add(tr("All &puzzles"))
        self.hint = self._add(tr("&Hint"), "H")
        self.retry = self._add(tr("&Try again"), "Ctrl+Z")
        self.back = self._add(tr("Look one move &back"), "PgUp", icon="back")
        self.forward = self._add(tr("Look one move &on"), "PgDown", icon="forward")
        self.rules = self._add(tr("&How to play"), "F1", icon="help")

    def menus(self) -> Menus:
        own = {
            #: A noun: one go at the twelve challenges.
            tr("&Run"): [[self.answer, self.lifeline], [self.overrule]],
            tr("&Puzzles"): [[self.puzzles, self.hint, self.retry], [self.back, self.forward]],
        }
        return Menus(game=[self.set_up, self.give_up], own=own, view=[], help=[self.rules])
