"""The review's part of the side panel: progress, the graph, and the way to each slip."""

from PySide6.QtWidgets import QFrame, QProgressBar

from .....play.actions import Role
from .....play.match.actions import LookAt
from .....play.match.session import MatchSession
from .....wording.language import tr
from ....kit import art, theme
from ....kit.widgets import STRETCH, button, column, label, row
from .graph import ReviewGraph
from .review import Review


class ReviewCard(QFrame):
    """Shows the review beside the board as it is worked out."""

    def __init__(self, session: MatchSession, review: Review) -> None:
        super().__init__()
        self._session, self._review = session, review
        self.setProperty("look", "card")
        self.graph = ReviewGraph(session, review)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(tr("Progress of the review"))
        self.summary = label(look="caption", wrap=True)
        self.leave = button("", review.close, "quiet")
        #: The move that decided the game.
        self.turning_point = button(tr("Turning point"), self._go_to_turning_point)
        self.turning_point.setIcon(art.icon("star", theme.ACCENT))
        #: A slip is a mistake, such as a missed win.
        self.next_slip = button(tr("Next slip"), self._go_to_next_slip)
        top = row(label(tr("Who stood better"), "accent"), STRETCH, self.leave)
        ways = row(self.turning_point, self.next_slip, spacing=4)
        self.setLayout(column(top, self.graph, self.progress, self.summary, ways, spacing=3, margin=8))

    def refresh(self) -> None:
        review = self._review
        self.setVisible(review.is_open)
        self.leave.setText(tr("Close") if review.is_complete else tr("Cancel"))
        self.progress.setVisible(not review.is_complete)
        self.progress.setRange(0, len(review.history))
        self.progress.setValue(len(review.assessments))
        self.turning_point.setVisible(review.turning_point is not None)
        self.next_slip.setVisible(review.is_complete and bool(review.remarks.keys() - {review.turning_point}))
        self.summary.setText(self._summary())
        self.summary.setVisible(bool(self.summary.text()))
        self.graph.update()

    def _summary(self) -> str:
        review = self._review
        if not review.is_complete:
            return tr("Working back from the end: move {number}…").format(number=review.moves_left)
        return (
            ""
            if review.turning_point is not None
            else tr("The coach finds no one move that decided this game.")
        )

    def _go_to_turning_point(self) -> None:
        self._session.act(Role.TABLE, LookAt(self._review.turning_point or 0))

    def _go_to_next_slip(self) -> None:
        slips = sorted(self._review.remarks)
        self._session.act(
            Role.TABLE,
            LookAt(next((moves for moves in slips if moves > self._session.table.shown), slips[0])),
        )
