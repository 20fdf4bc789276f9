"""The View menu: where the camera looks."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from ...rules.board_games import BoardState
from ...rules.tower import Tower
from ...scene import layout
from ...scene.camera import HOME_BEARING, HOME_TILT, TOP_TILT, Viewpoint
from ...scene.timeline import Timeline
from ...scene.tower.stage import TowerStage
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

    def follow(self, state: BoardState, *, turn_passed: bool) -> None:
        self.top_view.setEnabled(isinstance(state, Tower) and not self._board.stage.rig.is_fixed)
        self.face_the_mover.setEnabled(isinstance(state, Tower))
        if turn_passed and isinstance(state, Tower) and not state.outcome and self.face_the_mover.isChecked():
            self._glide(replace(self._timeline.destination, bearing=self._home().bearing), after_clip=True)

    @property
    def _timeline(self) -> Timeline:
        return self._board.stage.timeline

    def _home(self) -> Viewpoint:
        stage, bearing = self._board.stage, HOME_BEARING
        if isinstance(stage, TowerStage) and self.face_the_mover.isChecked():
            bearing = layout.LEG_BEARINGS[stage.position.legs.index(stage.position.tower.mover)]
        return Viewpoint.home(stage.rig, bearing)

    def _glide(self, viewpoint: Viewpoint, *, after_clip: bool = False) -> None:
        if viewpoint != self._timeline.destination:
            if not after_clip:
                self._board.stage.cancel()
            self._timeline.glide(viewpoint, after_clip=after_clip)
        self._board.refresh()

    def _look_from_above(self, above: bool) -> None:
        self._glide(replace(self._timeline.destination, tilt=TOP_TILT if above else HOME_TILT, zoom=1))

    def _tick_top_view(self) -> None:
        self.top_view.setChecked(self._timeline.destination.tilt > _NEARLY_TOP)

    def _set_facing(self, on: bool) -> None:
        self._settings.switch(Flag.FACE_THE_MOVER, on)
        self._glide(replace(self._timeline.destination, bearing=self._home().bearing))
