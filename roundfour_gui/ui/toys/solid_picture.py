"""The widget that draws a toy with OpenGL."""

import logging
import math
from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtOpenGLWidgets import QOpenGLWidget
from PySide6.QtWidgets import QWidget

from ...render.program import ShaderError
from ...render.renderer import Renderer
from ...scene.frame import Quality
from ...scene.palette import Finish
from .picture import AtlasPrinter, Drawn, Source
from .stickers import Label


class SolidPicture(QOpenGLWidget):
    """Draws a toy in 3D with OpenGL."""

    failed = Signal()

    def __init__(
        self, parent: QWidget, source: Source, drawn: Drawn, quality: Quality, printer: AtlasPrinter
    ) -> None:
        super().__init__(parent)
        self._source, self._quality, self._printer = source, quality, printer
        self._renderer: Renderer | None = None
        self._printed: tuple[Sequence[Label], Finish] | None = None
        self._drawn, self._improvable, self._on_screen = drawn, False, False
        # Every frame covers the whole picture, so Qt need not clear it first.
        self.setUpdateBehavior(QOpenGLWidget.UpdateBehavior.PartialUpdate)
        self.frameSwapped.connect(self._swapped)

    def _swapped(self) -> None:
        self._on_screen = True
        self._drawn(self._improvable)

    def initializeGL(self) -> None:
        # Qt calls this again with a new context when the widget moves to another window.
        self._renderer, self._printed = None, None

    def paintGL(self) -> None:
        if not self._on_screen and not self.window().windowHandle().isExposed():
            return  # Qt asks for a picture that nobody will see, and again when the window appears.
        frame, labels = self._source()
        ratio = self.devicePixelRatioF()
        # Rounded half up, as Qt sizes its framebuffer.
        size = (math.floor(self.width() * ratio + 0.5), math.floor(self.height() * ratio + 0.5))
        try:
            self._renderer = self._renderer or Renderer(self._quality)
            if self._printed != (labels, frame.finish):
                self._printed = labels, frame.finish
                self._renderer.load_atlas(self._printer(labels, frame.finish))
            self._improvable = self._renderer.draw(
                frame, self.defaultFramebufferObject(), size, is_first=not self._on_screen
            )
        except ShaderError:
            logging.getLogger("roundfour").exception("The graphics driver refused a shader")
            self._improvable = False
            self.failed.emit()
