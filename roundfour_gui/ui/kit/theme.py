"""One look for every window, whatever the desktop's own theme is."""

import math
import re
from collections.abc import Callable
from string import Template
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, QSize
from PySide6.QtGui import QColor, QIcon, QPainter, QPalette
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from ... import resources
from ...scene import palette
from . import art

PANEL = "#141c36"
RAISED = "#222e55"
EDGE = "#3a4a7d"
TEXT = "#f6f1e4"
MUTED = "#b6c0dd"
DISABLED = "#6b769a"
ACCENT = palette.GOLD
ON_ACCENT = palette.INK

Owner = TypeVar("Owner", bound=QObject)
_SMALLEST_FROM_THE_SOFA = 14.2
"""Before the zoom, which makes it 24 pixels at 1920×1080."""
_followers: WeakKeyDictionary[QObject, list[Callable[[Any], object]]] = WeakKeyDictionary()
_zoom = 1.0


def apply(application: QApplication) -> None:
    application.setStyle("Fusion")
    application.setPalette(_palette())
    application.setWindowIcon(QIcon(art.icon("app").pixmap(96)))
    set_text_scale(1)


def text_scale() -> float:
    application = QApplication.instance()
    return float((application and application.property("text_scale")) or 0)


def set_text_scale(scale: float) -> None:
    application = QApplication.instance()
    if isinstance(application, QApplication) and scale != text_scale():
        application.setProperty("text_scale", scale)
        application.setFont(art.font(16 * scale))
        application.setStyleSheet(sheet("theme.qss", scale))
        for owner, fits in list(_followers.items()):
            for fit in fits[:] if isValid(owner) else ():
                fit(owner)


def zoom() -> float:
    """The part of the text's scale that full screen adds. Larger text alone leaves gaps and pictures be."""
    return _zoom


def set_zoom(factor: float) -> None:
    """Just before the `set_text_scale` that includes it."""
    global _zoom
    _zoom = factor


def follow_scale(owner: Owner, fit: Callable[[Owner], object]) -> None:
    """Fits it now and at each change of scale. A `fit` that held its owner would keep it for ever."""
    _followers.setdefault(owner, []).append(fit)
    fit(owner)


def zoomed(pixels: float) -> int:
    return round(pixels * _zoom)


def keep_zoomed(setter: Any, *lengths: int | QSize) -> None:
    """Calls a method of a widget or a layout with these lengths zoomed, now and whenever the zoom changes."""
    name = setter.__name__

    def fit(owner: QObject) -> None:
        getattr(owner, name)(*(each * _zoom if isinstance(each, QSize) else zoomed(each) for each in lengths))

    follow_scale(setter.__self__, fit)


def smallest_text() -> int:
    """In pixels. Only a full screen has such a limit."""
    return zoomed(_SMALLEST_FROM_THE_SOFA) if _zoom > 1 else 0


def legible(painter: QPainter, pixels: float) -> float:
    """This size of painted text, or a larger one if it could not be read from the sofa."""
    return max(pixels, math.ceil(smallest_text() / painter.transform().m22()))


def scale_of(widget: QWidget) -> float:
    """The scale of its text, which is less than `text_scale` in a dialog that had to fit the screen."""
    return float(widget.window().property("text_scale") or text_scale())


def scaled(pixels: float) -> int:
    """For a length that must grow with the text."""
    return round(pixels * text_scale())


def sheet(name: str, scale: float = 1, *, from_the_sofa: bool = True) -> str:
    colours = {key: value for key, value in globals().items() if key.isupper() and isinstance(value, str)}
    text = resources.asset(name).read_text(encoding="utf-8")
    text = re.sub(r"(\d+)px", lambda size: f"{round(int(size[1]) * scale)}px", text)
    if from_the_sofa:
        text = re.sub(r"(?<=font-size: )\d+", lambda size: str(max(int(size[0]), smallest_text())), text)
    return Template(text).substitute(colours, ICONS=resources.asset("icons").as_posix())


def _palette() -> QPalette:
    """Sets every role, or a desktop theme could leave dark text on our dark panels."""
    roles = QPalette.ColorRole
    result = QPalette(QColor(RAISED), QColor(PANEL))
    for colour, group in (
        (TEXT, (roles.WindowText, roles.Text, roles.ButtonText, roles.ToolTipText, roles.BrightText)),
        (PANEL, (roles.Window, roles.Base)),
        (RAISED, (roles.Button, roles.AlternateBase, roles.ToolTipBase)),
        (ACCENT, (roles.Highlight, roles.Link, roles.LinkVisited, roles.Accent)),
        (ON_ACCENT, (roles.HighlightedText,)),
        (MUTED, (roles.PlaceholderText,)),
    ):
        for role in group:
            result.setColor(role, QColor(colour))
    for role in (roles.WindowText, roles.Text, roles.ButtonText):
        result.setColor(QPalette.ColorGroup.Disabled, role, QColor(DISABLED))
    return result
