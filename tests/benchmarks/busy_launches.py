"""Launches an installed program on a saved game, again and again on a busy computer, and counts the freezes.

xvfb-run -s "-noreset -screen 0 1400x1000x24" .venv/bin/python -m tests.benchmarks.busy_launches PROGRAM 50

Without -noreset, Xvfb starts afresh whenever xdotool leaves, and turns away a program that is connecting.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from tests.support import DATA
from tests.voices import eventually, speech_service

BUSY_LOOPS = 3
ANY_LINE = "<speak>"
"""Not the category: quick bids overtake it on a busy computer."""


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def xdotool(*words):
    return subprocess.run(["xdotool", *words], capture_output=True, text=True, timeout=30).stdout.split()


def has_bid(home):
    with suppress(OSError):
        return bool(json.loads((home / "four-real.roundfour").read_bytes())["card"]["bids"])
    return False


def try_to_bid(pid, home):
    """The window ignores keys for a moment after it has changed, so this is repeated."""
    for window in xdotool("search", "--onlyvisible", "--pid", str(pid)):
        xdotool("windowfocus", window, "key", "--delay", "500", "2")
    return has_bid(home)


def launch(program, service, folder, seconds):
    """Returns what became of it."""
    home, spoken = folder / "home", service.times_heard(ANY_LINE)
    file = shutil.copy(DATA / "hang-on-open.roundfour", folder)
    speech = {"SPEECHD_ADDRESS": service.address, "SPEECHD_CMD": "/bin/false"}
    environment = os.environ | speech | {"ROUNDFOUR_HOME": str(home), "QT_QPA_PLATFORM": "xcb"}
    with running(program, file, env=environment, stderr=subprocess.DEVNULL) as process:
        try:
            eventually(lambda: process.poll() is not None or try_to_bid(process.pid, home), seconds)
        except TimeoutError:
            return "froze"
        if process.poll() is not None:
            log = "".join(path.read_text(errors="replace") for path in home.glob("roundfour.log"))
            return f"ended by itself, with status {process.returncode}\n{log}"
        try:
            eventually(lambda: service.times_heard(ANY_LINE) > spoken, seconds)
        except TimeoutError:
            return "took a bid in silence"
    return "took a bid and spoke"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("launches", type=int)
    parser.add_argument("--seconds", type=float, default=60, help="after which a launch counts as frozen")
    options, outcomes = parser.parse_args(), []
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        service = stack.enter_context(speech_service(folder))
        for _ in range(BUSY_LOOPS):
            stack.enter_context(running(sys.executable, "-c", "while True: pass"))
        for number in range(1, options.launches + 1):
            (folder / str(number)).mkdir()
            outcomes.append(launch(options.program, service, folder / str(number), options.seconds))
            print(f"{number}: {outcomes[-1]}", flush=True)
    print(f"{outcomes.count('froze')} of {len(outcomes)} launches froze")
    return int(set(outcomes) != {"took a bid and spoke"})


if __name__ == "__main__":
    sys.exit(main())
