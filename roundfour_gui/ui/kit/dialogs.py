"""Questions and notices. None blocks: the answer arrives by a callback."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtWidgets import QDialog, QFileDialog, QPushButton, QWidget

from ...wording.language import tr
from . import theme
from .scrolling import Scrolling
from .widgets import STRETCH, button, column, frame, label, row

_WINDOW_FRAME = QSize(8, 32)


class Message(QDialog):
    """A small dialog with a heading, some text, and one or two buttons."""

    def __init__(
        self, parent: QWidget | None, heading: str, text: str, yes: str, no: str | None = None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Round Four"))
        self.heading, self.text = label(heading, "heading", wrap=True), label(text, wrap=True)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        theme.keep_zoomed(self.text.setMinimumWidth, 440)
        self.yes = button(yes, self.accept, "primary")
        self.no = button(no, self.reject) if no else None
        buttons = [self.no, self.yes] if self.no else [self.yes]
        self.setLayout(column(self.heading, self.text, row(STRETCH, *buttons), spacing=14, margin=22))
        enter_presses(*buttons)
        buttons[0].setFocus()


def enter_presses(*buttons: QPushButton) -> None:
    for each in buttons:
        each.setAutoDefault(True)


def present(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    usual = dialog.size() if dialog.testAttribute(Qt.WidgetAttribute.WA_Resized) else None
    theme.follow_scale(dialog, partial(_fit_now_or_soon, usual=usual))
    dialog.open()


def _fit_now_or_soon(dialog: QDialog, usual: QSize | None) -> None:
    def fit_again() -> None:
        _fit_on_screen(dialog, usual)
        box = dialog.frameGeometry()
        box.moveCenter(dialog.screen().availableGeometry().center())
        dialog.move(box.topLeft())

    if dialog.isVisible():
        # Full screen has begun or ended behind it, and its parts are still changing.
        QTimer.singleShot(0, dialog, fit_again)
    else:
        _fit_on_screen(dialog, usual)


def room_on_screen(widget: QWidget) -> QSize:
    return widget.screen().availableSize() - _WINDOW_FRAME


def fit_text(dialog: QDialog, needed: QSize) -> None:
    """Enlarges the text only as far as the screen allows. `needed` is at scale 1."""

    def fit(dialog: QDialog) -> None:
        room = room_on_screen(dialog)
        most = min(room.width() / needed.width(), room.height() / needed.height())
        scale = max(1, min(theme.text_scale(), most))
        dialog.setProperty("text_scale", scale)
        dialog.setStyleSheet(theme.sheet("theme.qss", scale) if scale < theme.text_scale() else "")

    theme.follow_scale(dialog, fit)


def _fit_on_screen(dialog: QDialog, usual: QSize | None) -> None:
    """On a small screen, large text gives way first. If that is not enough, it scrolls."""
    room, layout = room_on_screen(dialog), dialog.layout()
    dialog.ensurePolished()
    # Left to itself, Qt takes at most two thirds of the screen.
    dialog.resize((usual * theme.text_scale() if usual else dialog.sizeHint()).boundedTo(room))
    if isinstance(dialog, QFileDialog) or not layout:
        return
    if (needed := dialog.minimumSizeHint()).boundedTo(room) != needed:
        # Not everything shrinks with the text, hence the margin.
        fit_text(dialog, needed * (1.15 / theme.text_scale()))
        layout.activate()
        dialog.resize(room)
    if (needed := dialog.minimumSizeHint()).boundedTo(room) != needed:
        focused, area = dialog.focusWidget(), Scrolling(frame("", layout))
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        dialog.setLayout(column(area))
        dialog.setMinimumSize(0, 0)
        dialog.setMaximumSize(room)
        dialog.resize((needed + _WINDOW_FRAME).boundedTo(room))
        if focused:
            focused.setFocus()


def tell(parent: QWidget, heading: str, text: str) -> None:
    present(Message(parent, heading, text, tr("OK")))


def ask(
    parent: QWidget,
    heading: str,
    text: str,
    yes: str,
    on_yes: Callable[[], object],
    on_no: Callable[[], object] | None = None,
    *,
    no: str = "",
) -> None:
    question = Message(parent, heading, text, yes, no or tr("Keep playing"))
    question.accepted.connect(on_yes)
    if on_no:
        question.rejected.connect(on_no)
    present(question)


def ask_to_discard(dialog: QDialog, loss: str) -> None:
    """For a dialog's `reject`, where Esc, Cancel, the close button and quitting all arrive."""

    def discard() -> None:
        dialog.done(QDialog.DialogCode.Rejected)
        # When two dialogs close together, a window manager may give the keyboard to no window.
        if parent := dialog.parentWidget():
            parent.activateWindow()

    ask(dialog, tr("Discard your changes?"), loss, tr("Discard them"), discard, no=tr("Keep editing"))
