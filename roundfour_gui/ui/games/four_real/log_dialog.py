"""The small print of a card, or of every card of a finished game."""

import datetime
from functools import partial

from PySide6.QtWidgets import QDialog, QWidget

from ....play.four_real.actions import Do
from ....play.four_real.view import CardView
from ....wording.cards import QuizNarrator
from ....wording.language import tr, with_commas
from ...decks.saving import save_sheet
from ...kit import dialogs, theme
from ...kit.prompt import paper
from ...kit.scrolling import Scrolling
from ...kit.settings import Settings
from ...kit.widgets import STRETCH, Item, button, column, label, row
from .commands import QuizCommands


class LogDialog(QDialog):
    """Who bid what, who said what, and which answers were not accepted."""

    def __init__(self, parent: QWidget, view: CardView, commands: QuizCommands, settings: Settings) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Results") if view.recap else tr("Who said what"))
        narrator, lines = QuizNarrator(view.setup), list[Item]()
        cards = enumerate(view.recap, 1) if view.recap else [(view.card_number, view.revealed)]
        for number, (card, scoring) in ((number, each) for number, each in cards if each):
            question = card.deal.question
            lines += [
                label(
                    tr("CARD {number}  •  {category}").format(number=number, category=question.category),
                    "caption",
                    wrap=True,
                ),
                label(question.text, "brief", wrap=True),
                label(with_commas(forms[0] for forms in question.answers), "answer", wrap=True),
                *(label(f"•  {line}", "brief", wrap=True) for line in narrator.log(card, scoring)),
                label(),
            ]
        close = button(tr("Close"), self.accept, "primary")
        self.faulty = button(tr("Faulty card?"), self.accept)
        self.faulty.clicked.connect(commands.throw_out.trigger)
        self.export = button(tr("Save as a spreadsheet…"), partial(self._export, view, settings))
        dialogs.enter_presses(close, self.faulty, self.export)
        self.setLayout(
            column(
                Scrolling(paper(*lines, STRETCH)), row(self.faulty, self.export, STRETCH, close), margin=14
            )
        )
        self.faulty.setVisible(Do.THROW_OUT in view.actions)
        self.export.setVisible(bool(view.recap))
        theme.follow_scale(self, lambda log: log.setStyleSheet(theme.sheet("quiz.qss", theme.text_scale())))
        self.resize(760, 520)
        close.setFocus()

    def _export(self, view: CardView, settings: Settings) -> None:
        from .results_sheet import results_sheet  # Not at launch.

        name = tr("Results {date}").format(date=datetime.date.today().isoformat())
        save_sheet(self, settings, name, partial(results_sheet, view), tr("Open it in your spreadsheet."))
