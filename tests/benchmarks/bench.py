"""Speed and memory beside their baselines, in one run. `scripts/bench [PART…]`; see docs/figures.md."""

import argparse
import compileall
import os
import subprocess
import sys

from tests.support import ROOT

PARTS = ("frames", "launch", "large_household", "stalls", "phones", "growth")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parts = parser.parse_args().parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()!r}")
    # An installed program is compiled already.
    compileall.compile_dir(ROOT / "roundfour_gui", quiet=1)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the program itself does.
    screen = ["xvfb-run", "-a", "-s", "-screen 0 1600x1000x24"] if sys.platform == "linux" else []
    for part in parts:
        subprocess.run([*screen, sys.executable, "-m", f"tests.benchmarks.{part}"], cwd=ROOT, check=True)


if __name__ == "__main__":
    main()
