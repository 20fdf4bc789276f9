"""The part of the tower's set-up screen that chooses the house rules for a full table."""

from dataclasses import replace

from PySide6.QtWidgets import QButtonGroup, QCheckBox, QWidget

from ....play.match.match import Match
from ....rules.game import MAX_SEATS
from ....rules.tower import Tiebreak, TowerOptions
from ....wording.language import colour_name, listed, tr
from ...kit.widgets import STRETCH, ChipRow, button, label, row
from ...setup.seat_list import SeatList


class HouseRules(QWidget):
    """Two against two, with the pairs that it would make; and a box, for the list of rules, for `closest`."""

    def __init__(self, seats: SeatList, current: Match) -> None:
        super().__init__()
        self._seats, self._current, self._closest_chosen = seats, current, False
        self.alone = button(tr("All against all"), lambda: None, "choice")
        self.partners = button(tr("Two against two"), lambda: None, "choice")
        self.partners.setToolTip(tr("Partners sit opposite each other, and a line may mix their colours"))
        self.closest = QCheckBox(tr("If nobody gets four in a row, the closest wins"))
        self._pairs = ChipRow(32), ChipRow(32)
        self._who = QWidget()
        self._who.setContentsMargins(6, 0, 0, 0)
        #: Between two pairs of players.
        self._who.setLayout(row(self._pairs[0], label(tr("against"), "muted"), self._pairs[1]))
        group = QButtonGroup(self)
        for each in (self.alone, self.partners):
            each.setCheckable(True)
            group.addButton(each)
        self.setLayout(row(self.alone, self.partners, self._who, STRETCH))

        (self.partners if self._usual.partners else self.alone).setChecked(True)
        self.partners.toggled.connect(self._partners_toggled)
        self.closest.clicked.connect(self._keep_closest)
        seats.changed.connect(self._follow_seats)
        self._follow_seats()

    def added_to(self, options: TowerOptions) -> TowerOptions:
        tiebreak = Tiebreak.CLOSEST if self.closest.isChecked() else Tiebreak.NONE
        return replace(options, partners=self.partners.isChecked(), tiebreak=tiebreak)

    @property
    def _usual(self) -> TowerOptions:
        options = self._current.options_for(len(self._seats.in_use))
        assert isinstance(options, TowerOptions)
        return options

    def _keep_closest(self) -> None:
        self._closest_chosen = True

    def _partners_toggled(self, on: bool) -> None:
        if on:
            self._seats.counts[MAX_SEATS].setChecked(True)
        self._follow_seats()

    def _follow_seats(self) -> None:
        if len(self._seats.in_use) < MAX_SEATS:
            self.alone.setChecked(True)
        if not self._closest_chosen:
            self.closest.setChecked(self._usual.closest_wins)
        self._who.setVisible(self.partners.isChecked())
        colours = [each.colour for each in self._seats.in_use]
        for chips, pair in zip(self._pairs, (colours[::2], colours[1::2]), strict=True):
            chips.set_colours(tuple(pair))
            chips.setAccessibleName(listed(list(map(colour_name, pair))))
