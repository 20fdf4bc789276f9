"""Run by test_scaled_screens.py in a process of its own, since Qt reads its scale factor only once."""

import json
import math

from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor

from roundfour_gui.play.saves.folder import data_folder
from roundfour_gui.rules.board import HOLES
from roundfour_gui.scene import palette
from roundfour_gui.scene.camera import TOP_TILT
from roundfour_gui.scene.tower.body import LOWEST_TILT
from roundfour_gui.ui.self_test.robot import Robot, wait_until
from roundfour_gui.ui.shell.startup.application import open_window, start_qt
from tests.support import BLUE, hole, match_after, moves_of, tower_view
from tests.ui.playing import set_out


def main():
    start_qt()
    window = open_window(data_folder())
    window.resize(1025, 641)
    robot = Robot(window)
    wait_until(lambda: robot.board.frames_drawn, "the first picture")
    robot.board.stage.clock.set_motion(0)
    missed, seen = [], []
    for viewpoint in (tower_view(), tower_view(math.radians(70), LOWEST_TILT), tower_view(tilt=TOP_TILT)):
        robot.board.stage.timeline.look(viewpoint)
        window.setUpdatesEnabled(False)
        for each in HOLES:
            set_out(window.tower.session, match_after())
            robot.click(robot.hole(each))
            if moves_of(window.tower.session.game) != str(each):
                missed.append(str(each))
        window.setUpdatesEnabled(True)

    # What is clicked must also be what is drawn there.
    for name in ("D4", "D12", "B8"):
        set_out(window.tower.session, match_after(f"A1 {name}"))
        picture = robot.board.picture.grabFramebuffer()
        beside_symbol = robot.board.mapFrom(window, robot.hole(hole(name))) + QPoint(9, 0)
        colour = picture.pixelColor(beside_symbol * picture.devicePixelRatio())
        seen.append(abs(colour.hue() - QColor(palette.CHIP[BLUE]).hue()) < 15)
    print(json.dumps({"scale": window.devicePixelRatioF(), "missed": missed, "drawn": seen}))


if __name__ == "__main__":
    main()
