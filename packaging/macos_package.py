"""The .app, in a .dmg with a link to Applications."""

import platform
import re
import sys
import time
from pathlib import Path

from macos_bundle import ARCHITECTURE, LEAST_SYSTEM
from workshop import DIST, VERSION, Workshop, emptied, numbered, run, step

_ATTEMPTS, _PAUSE_SECONDS = 10, 5


def build(workshop: Workshop) -> list[Path]:
    if platform.machine() != ARCHITECTURE:
        sys.exit("The Mac program is for Apple silicon: build it there, with a Python for arm64.")
    app = workshop.freeze() / "Round Four.app"
    code = (path for path in (app / "Contents/Frameworks").rglob("*") if _is_code(path))
    refuse_newer_system(run("otool", "-l", *code))
    step("Packing the .dmg")
    disk = emptied(workshop.folder / "disk")
    # ditto keeps the links and the ad hoc signature, without which Apple silicon refuses to start it.
    run("ditto", app, disk / app.name)
    (disk / "Applications").symlink_to("/Applications")
    image = DIST / f"RoundFour-{VERSION}-macos-{ARCHITECTURE}.dmg"
    pack(disk, image)
    return [image]


def pack(disk: Path, image: Path) -> None:
    """On GitHub's Macs, hdiutil often finds its new disk busy, and a later try succeeds."""
    for attempts_left in reversed(range(_ATTEMPTS)):
        try:
            run(
                "hdiutil",
                "create",
                "-volname",
                "Round Four",
                "-srcfolder",
                disk,
                "-format",
                "UDZO",
                "-ov",
                image,
            )
            return
        except SystemExit as failure:
            if not attempts_left or "Resource busy" not in str(failure):
                raise
        time.sleep(_PAUSE_SECONDS)


def _is_code(path: Path) -> bool:
    in_framework = path.parent.parent.name == "Versions" and not path.suffix
    return path.is_file() and (in_framework or path.suffix in (".so", ".dylib"))


def refuse_newer_system(load_commands: str) -> None:
    """pip takes the newest wheels that the building Mac can run, which may be too new for the players'."""
    needed = max(re.findall(r"^ *minos ([\d.]+)$", load_commands, re.MULTILINE), key=numbered)
    if numbered(needed) > numbered(LEAST_SYSTEM):
        sys.exit(f"A library needs macOS {needed}, but the bundle and the README say {LEAST_SYSTEM}.")
