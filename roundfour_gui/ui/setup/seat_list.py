"""The part of a set-up screen that says who sits where: colours, people or computers, and who goes first."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QButtonGroup, QComboBox, QLineEdit, QRadioButton, QSizePolicy, QWidget

from ...ai.levels import Level
from ...household.people import Person
from ...play.seats import LONGEST_NAME, Seat
from ...rules.game import MAX_SEATS, MIN_SEATS, Colour
from ...trivia.question import tidied
from ...wording.language import colour_name, level_name, tr
from ..kit import art, theme
from ..kit.widgets import STRETCH, button, column, label, row

_PERSON, _TEAM = "person", "team"
_LONGEST_MEMBER = 60


class SeatRow(QWidget):
    """One seat: its colour, who plays it, and their names."""

    def __init__(self, number: int, seat: Seat, starts: str, *, teams: bool) -> None:
        super().__init__()
        colour, level, team_name = seat.colour, seat.level, seat.team.name if seat.team else ""
        self._seat, self._given = seat, tuple(person.name for person in seat.people)
        names = self._given
        self.colour_box = QComboBox()
        theme.keep_zoomed(self.colour_box.setIconSize, QSize(24, 24))
        self.colour_box.setAccessibleName(tr("Colour of seat {number}").format(number=number))
        for choice in Colour:
            self.colour_box.addItem(art.chip_icon(choice), colour_name(choice))
        self.colour = colour

        self._players: list[str] = [_PERSON, _TEAM, *Level] if teams else [_PERSON, *Level]
        self.player_box = QComboBox()
        theme.keep_zoomed(self.player_box.setIconSize, QSize(16, 16))
        self.player_box.setAccessibleName(tr("Who plays seat {number}").format(number=number))
        self.player_box.addItem(art.icon("person"), tr("Person"))
        if teams:
            self.player_box.addItem(art.icon("players"), tr("Team"))
        for each in Level:
            self.player_box.addItem(art.icon("robot"), level_name(each))
        self._is_team = is_team = teams and bool(team_name or names[1:])
        self.player_box.setCurrentIndex(self._players.index(level or (_TEAM if is_team else _PERSON)))

        name = team_name if is_team else team_name or "".join(names[:1])
        shown, self._name_put_by = (seat.computer_name, name) if level else (name, "")
        self.name_box, self.members_box = QLineEdit(shown), QLineEdit(", ".join(names) if is_team else "")
        self.name_box.setMaxLength(
            max(LONGEST_NAME, *(len(each.encode("utf-16-le")) // 2 for each in (name, shown)))
        )
        self.name_box.setAccessibleName(tr("Name of seat {number}").format(number=number))
        self.members_box.setPlaceholderText(tr("Members: Ann, Bo, … (optional)"))
        self.members_box.setAccessibleName(tr("Members of team {number}").format(number=number))
        self.starts = QRadioButton(starts)
        self.line = row(self.colour_box, self.player_box, self.name_box, self.members_box, self.starts)
        self.setLayout(self.line)
        for box, share in ((self.name_box, 2), (self.members_box, 3)):
            # They share what room there is, so that a long name does not widen the screen.
            box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            theme.keep_zoomed(box.setMinimumWidth, 80)
            box.setCursorPosition(0)
            self.line.setStretchFactor(box, share)
        self._is_computer = level is not None
        self.player_box.currentIndexChanged.connect(self._fit_to_player)
        self.player_box.currentIndexChanged.connect(self._change_hands)
        self._fit_to_player()

    @property
    def level(self) -> Level | None:
        player = self._players[self.player_box.currentIndex()]
        return player if isinstance(player, Level) else None

    @level.setter
    def level(self, level: Level | None) -> None:
        self.player_box.setCurrentIndex(self._players.index(level or _PERSON))

    @property
    def colour(self) -> Colour:
        return list(Colour)[self.colour_box.currentIndex()]

    @colour.setter
    def colour(self, colour: Colour) -> None:
        self.colour_box.setCurrentIndex(list(Colour).index(colour))

    @property
    def seat(self) -> Seat:
        """Its people stay in it while a computer plays for them."""
        before, name = self._seat, tidied(self._name_put_by if self.level else self.name_box.text())
        names = self._members() if self._is_team else tuple(filter(None, [name]))
        team_name = ""
        if self._is_team:
            # A team with no name and too few members to show that it is one goes by its colour.
            team_name = name or (
                "" if names[1:] else tr("Team {colour}").format(colour=colour_name(self.colour))
            )
        known = {person.name: person for person in (*before.people, before.team) if person}
        return replace(
            before,
            colour=self.colour,
            people=tuple(known.get(each, Person(each)) for each in names),
            team=known.get(team_name, Person(team_name)) if team_name else None,
            level=self.level,
            computer_name=tidied(self.name_box.text()) if self.level else "",
            named_by_phones=before.named_by_phones and names == self._given,
        )

    def _members(self) -> tuple[str, ...]:
        if self.members_box.text() == ", ".join(self._given):
            # One of them may hold a comma.
            return self._given
        typed = map(tidied, re.split("[,;،，、]", self.members_box.text()))
        return tuple(name[:_LONGEST_MEMBER] for name in typed if name)

    def _change_hands(self) -> None:
        """A name leaves with its owner, and comes back with them."""
        if self._is_computer != (self.level is not None):
            self._is_computer = not self._is_computer
            returning, self._name_put_by = self._name_put_by, self.name_box.text()
            self.name_box.setText(returning)

    def _fit_to_player(self) -> None:
        if not self.level:
            self._is_team = self._players[self.player_box.currentIndex()] == _TEAM
        shows_team = self._is_team and not self.level
        self.members_box.setVisible(shows_team)
        self.name_box.setPlaceholderText(tr("Team name") if shows_team else tr("Name (optional)"))


class SeatList(QWidget):
    """Two to four seats, each a different colour, and one of them to go first."""

    changed = Signal()

    def __init__(self, seats: Sequence[Seat], starter: Colour, starts: str, *, teams: bool = False) -> None:
        super().__init__()
        idle = (Seat(colour) for colour in Colour if colour not in [seat.colour for seat in seats])
        self.rows = [
            SeatRow(number, seat, starts, teams=teams) for number, seat in enumerate([*seats, *idle], 1)
        ]
        self.counts = {
            count: button(str(count), lambda: None, "choice") for count in range(MIN_SEATS, MAX_SEATS + 1)
        }
        heading = label(tr("How many players or teams?") if teams else tr("How many players?"), "heading")
        order = label(tr("List them clockwise, as they sit."), "muted")
        self.setLayout(column(row(heading, STRETCH, *self.counts.values()), order, *self.rows))

        for members in (self.counts.values(), [each.starts for each in self.rows]):
            group = QButtonGroup(self)
            for member in members:
                member.setCheckable(True)
                group.addButton(member)
        for count, each_count in self.counts.items():
            # An arrow key checks a button without clicking it.
            each_count.toggled.connect(lambda on, count=count: self._seat(count) if on else None)
        for each in self.rows:
            each.starts.setChecked(each.colour is starter)
            each.colour_box.activated.connect(partial(self._keep_colours_apart, each))
            each.player_box.currentIndexChanged.connect(self.changed)
            each.starts.toggled.connect(lambda on: self.changed.emit() if on else None)
            for box in (each.name_box, each.members_box):
                box.textChanged.connect(self.changed)
        self.counts[len(seats)].setChecked(True)

    @property
    def in_use(self) -> list[SeatRow]:
        return [each for each in self.rows if not each.isHidden()]

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(each.seat for each in self.in_use)

    @property
    def starter(self) -> Colour:
        return next(each.colour for each in self.rows if each.starts.isChecked())

    def focus_first_name(self) -> None:
        """Not a focus proxy, which would make Tab skip all that comes before the name."""
        self.rows[0].name_box.setFocus()

    def _seat(self, count: int) -> None:
        for index, each in enumerate(self.rows):
            each.setVisible(index < count)
            # Or an arrow key could give the start to a seat that is not there.
            each.setEnabled(index < count)
            if index >= count and each.starts.isChecked():
                self.rows[0].starts.setChecked(True)
        self.changed.emit()

    def _keep_colours_apart(self, changed: SeatRow, _index: int = 0) -> None:
        """Taking another seat's colour swaps the two."""
        unused = set(Colour) - {each.colour for each in self.rows}
        for each in self.rows:
            if each is not changed and each.colour is changed.colour:
                each.colour = unused.pop()
        self.changed.emit()
