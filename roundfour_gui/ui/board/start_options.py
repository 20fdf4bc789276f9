"""A tray of big coloured keys at the foot of the board, each of which starts a way to play."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QHBoxLayout, QWidget

from ...scene import palette
from ...wording.language import tr
from ..kit import art, theme
from ..kit.painted_button import PaintedButton
from ..kit.widgets import Choice
from .controller import StartOption, StartOptions

MARGIN = 10
"""Between the edge of the board and whatever floats over it."""

_KEY, _NARROW_KEY, _STUD = QSize(164, 74), QSize(108, 64), 30
_EDGE, _TRAVEL = 7, 4
"""The dark side of a key that shows under its face, and how far the face goes down."""
_TITLE_HEIGHT, _PADDING, _GAP = 34, 7, 4
_SMALLEST_SHARE, _LARGEST = 0.85, 1.45
_HEIGHT_AT_USUAL_SIZE = 680


class _TrayButton(PaintedButton):
    """What a key and a stud share."""

    def __init__(self, choice: Choice, description: str = "") -> None:
        super().__init__(choice.text, description)
        self.scale = 1.0
        # A click must leave the keyboard with the game.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: choice.act())

    @property
    def box(self) -> QRectF:
        return QRectF(0, 0, self.width() / self.scale, self.height() / self.scale).adjusted(2, 2, -2, -2)


class Stud(_TrayButton):
    """A small round button with a number, set into a key."""

    def __init__(self, number: int, choice: Choice, key: QWidget) -> None:
        super().__init__(choice)
        self.setParent(key)
        self._number = number
        self.setToolTip(choice.text)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            art.smooth(painter).scale(self.scale, self.scale)
            painter.setPen(QPen(QColor(palette.INK), 3) if self.hasFocus() else Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.ACCENT if self.underMouse() or self.hasFocus() else palette.IVORY))
            painter.drawEllipse(self.box)
            painter.setPen(QColor(palette.INK))
            painter.setFont(art.font(17, heavy=True))
            painter.drawText(self.box, Qt.AlignmentFlag.AlignCenter, str(self._number))


class StartOptionButton(_TrayButton):
    """One way to play, as a glossy key in the colour of a chip."""

    def __init__(self, option: StartOption) -> None:
        super().__init__(option.choice, option.detail)
        self._option, self._narrow = option, False
        self.studs = {number: Stud(number, choice, self) for number, choice in option.counts}

    def fit(self, scale: float, *, narrow: bool) -> None:
        """A narrow key has only its title, so that the text can stay large."""
        self.scale, self._narrow = scale, narrow
        self.setFixedSize((_NARROW_KEY if narrow else _KEY) * scale)
        left = (_KEY.width() - (len(self.studs) - 1) * (_STUD + 2)) / 2
        for index, stud in enumerate(self.studs.values()):
            stud.scale = scale
            stud.setVisible(not narrow)
            place = QPointF(left + index * (_STUD + 2), _TITLE_HEIGHT - 1) * scale
            stud.setGeometry(QRectF(place, QSize(_STUD, _STUD) * scale).toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        paint = QColor(palette.CHIP[self._option.colour])
        down = _TRAVEL if self.isDown() else 0
        face = self.box.adjusted(0, down, 0, down - _EDGE)
        sheen = QLinearGradient(face.topLeft(), face.bottomLeft())
        for share, lightness in ((0, 150), (0.14, 104), (1, 100 if self.underMouse() else 90)):
            sheen.setColorAt(share, paint.lighter(lightness))
        with QPainter(self) as painter:
            art.smooth(painter).scale(self.scale, self.scale)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(paint.darker(185))
            painter.drawRoundedRect(self.box.adjusted(0, down, 0, 0), 14, 14)
            painter.setBrush(sheen)
            painter.drawRoundedRect(face, 14, 14)
            self._paint_words(painter, face)
            if self.hasFocus() or self.underMouse():
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.setPen(QPen(QColor(palette.WHITE), 4 if self.hasFocus() else 2))
                painter.drawRoundedRect(self.box.adjusted(0, down, 0, 0), 14, 14)

    def _paint_words(self, painter: QPainter, face: QRectF) -> None:
        option, ink = self._option, palette.SYMBOL[self._option.colour]
        painter.setPen(QColor(ink))
        if self._narrow:
            _choose_font(painter, max(option.choice.text.split(), key=len), 17, face.width() - 24)
            wrapped = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(face.adjusted(12, 0, -12, 0), wrapped, option.choice.text)
            return
        title = QRectF(face.left(), face.top() + 2, face.width(), _TITLE_HEIGHT - 2)
        _choose_font(painter, option.choice.text, 17, face.width() - 14)
        painter.drawText(title, Qt.AlignmentFlag.AlignCenter, option.choice.text)
        if self.studs:
            width = len(self.studs) * (_STUD + 2.0)
        else:
            width = _choose_font(painter, option.detail, 14, face.width() - 42)
        icon = QRectF(face.center().x() - (width + 28) / 2, face.top() + _TITLE_HEIGHT, 23, 23)
        art.paint_drawing(painter, option.icon, icon, ink)
        if not self.studs:
            words = QRectF(icon.right() + 5, icon.top(), width + 2, icon.height())
            painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, option.detail)


def _choose_font(painter: QPainter, text: str, usual: int, room: float) -> float:
    """The largest in which the text fits. Returns the text's width."""
    for size in range(round(theme.legible(painter, usual)), 7, -1):
        painter.setFont(art.font(size, heavy=True))
        if (width := painter.fontMetrics().horizontalAdvance(text)) <= room:
            break
    return width


class StartOptionTray(QFrame):
    """Shows a game's Offer as a row of keys."""

    def __init__(self, board: QWidget) -> None:
        super().__init__(board)
        self._board = board
        self.options: StartOptions = ()
        self.keys: list[StartOptionButton] = []
        self.was_pressed = False
        self.setProperty("look", "floating")
        self.setAccessibleName(tr("Ways to play"))
        self.setCursor(Qt.CursorShape.ArrowCursor)
        # Or a click that misses a key would reach the board underneath.
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._row = QHBoxLayout(self)
        self._row.setSizeConstraint(QHBoxLayout.SizeConstraint.SetNoConstraint)
        self.hide()

    def show_options(self, options: StartOptions) -> None:
        if self.isAncestorOf(self.window().focusWidget() or self._board):
            self._board.setFocus()
        for key in self.keys:
            self._row.removeWidget(key)
            key.hide()
            key.deleteLater()
        self.options, self.keys = options, [StartOptionButton(option) for option in options]
        for key in self.keys:
            self._row.addWidget(key)
            key.show()
        self.fit()
        before = self._board
        for button in (each for key in self.keys for each in (key, *key.studs.values())):
            QWidget.setTabOrder(before, before := button)
            button.pressed.connect(self._note_press)
        self.was_pressed = False
        self.setVisible(bool(options))

    def _note_press(self) -> None:
        self.was_pressed = True

    def fit(self) -> None:
        """Takes its size and place by hand: in the board's layout it would stop the board shrinking."""

        def largest(key: QSize) -> float:
            whole = len(self.keys) * (key.width() + _GAP) - _GAP + 2 * _PADDING
            return (self._board.width() - 2 * MARGIN) / whole

        most = _LARGEST * theme.zoom()
        wanted = max(theme.text_scale(), min(self._board.height() / _HEIGHT_AT_USUAL_SIZE, most))
        narrow = largest(_KEY) < _SMALLEST_SHARE * theme.text_scale()
        scale = min(wanted, largest(_NARROW_KEY if narrow else _KEY))
        self._row.setSpacing(round(_GAP * scale))
        self._row.setContentsMargins(*[round(_PADDING * scale)] * 4)
        for key in self.keys:
            key.fit(scale, narrow=narrow)
        self.resize(size := self._row.sizeHint())
        self.move((self._board.width() - size.width()) // 2, self._board.height() - size.height() - MARGIN)
