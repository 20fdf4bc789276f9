"""The View menu: where the camera looks."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from ...scene.camera import HOME_BEARING, TOP_TILT, Viewpoint
from ...scene.toy import Timeline
from ...wording.language import tr
from ..kit.commands import CommandSet
from ..kit.settings import Flag, Settings
from .view import Board

_NEARLY_TOP = TOP_TILT - 0.02


class ViewCommands(CommandSet):
    """The menu commands that move the camera."""

    def __init__(self, window: QWidget, board: Board, settings: Settings) -> None:
        super().__init__(window)
        self._board, self._settings = board, settings
        self.reset_view = self._add(tr("&Reset view"), "R", icon="home-view")
        self.top_view = self._add(tr("&Top view"), "V", icon="top-view", checkable=True)
        self.zoom_in = self._add(tr("Zoom &in"), "+", "=")
        self.zoom_out = self._add(tr("Zoom &out"), "-")
        self.face_the_mover = self._add(tr("&Face the player whose turn it is"), checkable=True)
        self.face_the_mover.setChecked(settings.is_on(Flag.FACE_THE_MOVER))
        views, zooms = [self.reset_view, self.top_view], [self.zoom_in, self.zoom_out]
        self.actions = [self._fold(tr("&Camera"), views, zooms, [self.face_the_mover])]
        self._timeline.look(self._home())

        self.reset_view.triggered.connect(lambda: self._glide(self._home()))
        self.top_view.triggered.connect(self._look_from_above)
        self.zoom_in.triggered.connect(lambda: board.zoom(1))
        self.zoom_out.triggered.connect(lambda: board.zoom(-1))
        self.face_the_mover.triggered.connect(self._set_facing)
        board.attention_moved.connect(self._tick_top_view)

    def follow(self, *, turn_passed: bool) -> None:
        stage = self._board.stage
        self.top_view.setEnabled(stage.rig.tilts[1] == TOP_TILT and not stage.rig.is_fixed)
        self.face_the_mover.setEnabled(stage.movers_bearing is not None)
        if turn_passed and not stage.position.outcome and self._bearing is not None:
            self._glide(replace(self._timeline.destination, bearing=self._bearing), after_clip=True)

    @property
    def _bearing(self) -> float | None:
        """That the camera is to keep, if any."""
        return self._board.stage.movers_bearing if self.face_the_mover.isChecked() else None

    @property
    def _timeline(self) -> Timeline:
        return self._board.stage.timeline

    def _home(self) -> Viewpoint:
        return Viewpoint.home(self._board.stage.rig, self._bearing or HOME_BEARING)

    def _glide(self, viewpoint: Viewpoint, *, after_clip: bool = False) -> None:
        if viewpoint != self._timeline.destination:
            if not after_clip:
                self._board.stage.cancel()
            self._timeline.glide(viewpoint, after_clip=after_clip)
        self._board.refresh()

    def _look_from_above(self, above: bool) -> None:
        tilt = TOP_TILT if above else self._board.stage.rig.home_tilt
        self._glide(replace(self._timeline.destination, tilt=tilt, zoom=1))

    def _tick_top_view(self) -> None:
        self.top_view.setChecked(self._timeline.destination.tilt > _NEARLY_TOP)

    def _set_facing(self, on: bool) -> None:
        self._settings.switch(Flag.FACE_THE_MOVER, on)
        self._glide(replace(self._timeline.destination, bearing=self._home().bearing))
