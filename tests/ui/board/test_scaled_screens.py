import json
import os
import subprocess
import sys

import pytest

from tests.support import ROOT


@pytest.mark.parametrize("scale", [1, 1.25, 1.5, 2])
def test_every_hole_takes_its_click_at_this_scale(scale):
    run = subprocess.run(
        [sys.executable, "-m", "tests.ui.scaled_picking"],
        cwd=ROOT,
        env=os.environ | {"QT_SCALE_FACTOR": str(scale), "QT_ENABLE_HIGHDPI_SCALING": "0"},
        capture_output=True,
        text=True,
        timeout=240,
    )
    assert run.returncode == 0, run.stderr
    assert json.loads(run.stdout) == {"scale": scale, "missed": [], "drawn": [True] * 3}
