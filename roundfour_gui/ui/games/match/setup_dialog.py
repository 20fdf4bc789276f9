"""The set-up screen of a match: who sits where, who starts, and the tower's rule options."""

from PySide6.QtWidgets import QCheckBox

from ....play.actions import Role
from ....play.match.actions import Reseat, StartMatch
from ....play.match.session import MatchSession
from ....rules.board_games import BoardOptions
from ....rules.stack import StackOptions
from ....rules.tower import TowerOptions
from ....wording.language import colour_name, tr
from ...kit.widgets import STRETCH, button, label, row
from ...setup import last_seats
from ...setup.form import Form, MoreOptions
from ...setup.name_corrections import settle_names
from ...setup.seat_list import SeatList
from ...setup.tower_rules import TowerRules
from ..room import Services
from .house_rules import HouseRules


class SetupDialog(Form):
    """Asks who plays and by which rules, for a new match or to change the seats of this one."""

    def __init__(self, services: Services, name: str, session: MatchSession) -> None:
        super().__init__(services.window, tr("{game}: players and rules").format(game=name), 690)
        self._services, self._session, current = services, session, session.table.match
        following = current.rematch()
        self._offered, starter = current.seats, following.start.mover
        newcomers = last_seats.recall(services.settings, services.home.household.people)
        is_unclaimed = not current.has_begun and not any(seat.people or seat.level for seat in current.seats)
        if newcomers and ((is_unclaimed and not following.earlier_wins) or not session.was_begun_here):
            self._offered, starter = tuple(newcomers), newcomers[0].colour
        #: Beside the player who makes the first move.
        self.seats = SeatList(self._offered, starter, tr("Starts"))
        options = current.start.options
        self.house_rules = self.rules = None
        if isinstance(options, TowerOptions):
            self.house_rules = HouseRules(self.seats, current)
            self.rules = TowerRules(options, first=[self.house_rules.closest])
        self._best_for_two = label(
            tr("Stack is best for two: with more, nearly every game is a draw."), "muted"
        )
        self.keep_score = QCheckBox(tr("Keep the running score"))
        self.keep_score.setChecked(session.was_begun_here)
        self.start = button(tr("Start new game"), self._start, "primary")
        self.rename = button(tr("Use these in this game"), lambda: self._finish(Reseat(self.seats.seats)))
        warning = label(tr("The game in progress will wait under Game › Earlier games."), "accent")
        how_to_correct = label(
            tr("To correct a name and keep its wins, see Game › Players’ records."), "muted"
        )
        self.more = MoreOptions()
        self.lay_out(
            self.seats,
            *((self.house_rules, self.more, self.rules) if self.rules else (self._best_for_two, self.more)),
            self.keep_score,
            warning,
            how_to_correct,
            buttons=row(self.rename, STRETCH, button(tr("Cancel"), self.reject), self.start),
        )

        warning.setVisible(current.in_progress)
        self.keep_score.setVisible(session.was_begun_here and bool(following.draws or following.earlier_wins))
        how_to_correct.setVisible(current.is_over and any(seat.credited for seat in self._offered))
        self.rename.setVisible(current.in_progress)
        self.rename.setEnabled(False)
        self.seats.changed.connect(self._offer_renaming)
        self.seats.changed.connect(self._fold)
        self.more.button.toggled.connect(self._fold)
        self._fold()
        # Enter in a name box must not end a game.
        (self.rename if current.in_progress else self.start).setDefault(True)
        self.seats.focus_first_name()

    def _fold(self) -> None:
        """What is folded away is summed up, so that no rule is in force unseen."""
        unfolded = self.more.button.isChecked()
        for seat in self.seats.rows:
            seat.starts.setVisible(unfolded)
        starter = next(seat for seat in self.seats.rows if seat.starts.isChecked())
        summary = [
            tr("{name} starts").format(
                name=starter.seat.name or "".join(starter.seat.members) or colour_name(starter.colour)
            )
        ]
        if self.rules and self.house_rules:
            self.rules.setVisible(unfolded)
            rules = (
                (self.house_rules.closest, tr("Closest wins")),
                (self.rules.staggered, tr("Half the pockets")),
                (self.rules.both_ways, tr("Turn both ways")),
            )
            summary += [name for box, name in rules if box.isChecked()]
        self.more.summary.setText("" if unfolded else "  •  ".join(summary))

    def _offer_renaming(self) -> None:
        seats, view = self.seats.seats, self._session.table
        self.rename.setEnabled(seats != view.match.seats and not view.refusal(Reseat(seats)))

    def _start(self) -> None:
        options: BoardOptions = StackOptions()
        keeps_draws = self._session.table.match.keeps_draws
        if self.house_rules and self.rules:
            options = self.house_rules.added_to(self.rules.options)
            keeps_draws = not options.closest_wins if len(self.seats.in_use) > 2 else keeps_draws
        keeps_score = self.keep_score.isChecked()
        self._finish(StartMatch(self.seats.seats, options, self.seats.starter, keeps_score, keeps_draws))

    def _finish(self, action: Reseat | StartMatch) -> None:
        services, session = self._services, self._session

        def go() -> None:
            session.act(Role.TABLE, action)
            last_seats.remember(services.settings, session.table.match.seats)

        self.accept()
        settle_names(services.window, services.home, self._offered, action.seats, go)
