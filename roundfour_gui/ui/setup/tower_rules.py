"""The part of a set-up screen that chooses the tower's rule options."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from ...rules.board import Pockets
from ...rules.tower import TowerOptions, Turning
from ...wording.language import tr
from ..kit.widgets import STRETCH, column, label, row


class TowerRules(QWidget):
    """A tick box for each of the tower's options."""

    changed = Signal()

    def __init__(
        self, options: TowerOptions, *, in_a_row: bool = False, first: Sequence[QWidget] = ()
    ) -> None:
        """`first` are the boxes of other rules, to head the list."""
        super().__init__()
        self.staggered = QCheckBox(tr("Half as many pockets, so fewer chips sink"))
        self.staggered.setChecked(options.pockets is Pockets.STAGGERED)
        self.both_ways = QCheckBox(tr("Rings may turn both ways, not only clockwise"))
        self.both_ways.setChecked(options.turning is Turning.BOTH)
        for box in (self.staggered, self.both_ways):
            box.toggled.connect(self.changed)
        parts = (
            label(tr("Tower") if in_a_row else tr("Rules"), "heading"),
            *first,
            self.staggered,
            self.both_ways,
        )
        self.setLayout(row(*parts, STRETCH, spacing=24) if in_a_row else column(*parts, spacing=10))

    @property
    def options(self) -> TowerOptions:
        pockets = Pockets.STAGGERED if self.staggered.isChecked() else Pockets.FULL
        return TowerOptions(pockets, Turning.BOTH if self.both_ways.isChecked() else Turning.CLOCKWISE)
