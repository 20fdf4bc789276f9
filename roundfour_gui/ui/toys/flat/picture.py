"""The widget that paints a toy. Each has a module here, named after its setting."""

from importlib import import_module

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ..picture import Drawn, Source
from .easel import Easel, Layers

_FRAME_MS = 16


class FlatPicture(QWidget):
    """Draws a toy with QPainter, for a player who prefers that or has no OpenGL."""

    def __init__(self, parent: QWidget, source: Source, drawn: Drawn) -> None:
        super().__init__(parent)
        self._source = source
        self._layers: Layers = {}
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        # Nothing waits for the screen here, as a swap of buffers does, so a timer sets the pace.
        self._frame_timer = QTimer(self, singleShot=True, interval=_FRAME_MS)
        self._frame_timer.timeout.connect(lambda: drawn(False))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._frame_timer.isActive():
            self._frame_timer.start()
        frame, labels = self._source()

        with QPainter(self) as painter:
            toy = import_module(f"{__package__}.{frame.body.setting.name}")
            toy.paint(Easel(painter, frame.camera, self._layers), frame, labels)
