"""Checks, on any system, that the libraries locked for the Mac run on the oldest macOS that we name.

A wheel's name may promise an older system than the binaries inside it need, so this reads the binaries.
"""

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from macholib import mach_o
from macholib.MachO import MachO
from macholib.util import is_platform_file
from macos_bundle import LEAST_SYSTEM
from workshop import LOCK, ROOT, numbered, run, step

_PYTHON = "3.11"
"""The one that the release workflow builds with."""


def systems_needed(binary: Path) -> Iterator[tuple[int, int]]:
    """The major and minor version of macOS, for each processor that the file has code for."""
    for header in MachO(str(binary), allow_unknown_load_commands=True).headers:
        for kind, command, _ in header.commands:
            if kind.cmd == mach_o.LC_BUILD_VERSION:
                yield divmod(command.minos >> 8, 256)
            elif kind.cmd == mach_o.LC_VERSION_MIN_MACOSX:
                yield divmod(command.version >> 8, 256)


def check_binaries(folder: Path) -> None:
    # A static library is only for linking against, and is never shipped.
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".a")
    binaries = [path for path in files if is_platform_file(str(path))]
    if not binaries:
        sys.exit("The Mac's wheels hold no Mac binaries, so nothing was checked.")
    needs = [(system, path) for path in binaries for system in systems_needed(path)]
    (major, minor), neediest = max(needs)
    if (major, minor) > numbered(LEAST_SYSTEM):
        name = neediest.relative_to(folder).as_posix()
        sys.exit(f"{name} needs macOS {major}.{minor}, but the bundle and the README say {LEAST_SYSTEM}.")
    step(f"All {len(binaries)} Mac binaries run on macOS {LEAST_SYSTEM}")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        # Unlike pip, uv can follow the lock's markers for another system.
        # The extra is there for PyInstaller's launcher, which is shipped too.
        run(
            *(sys.executable, "-m", "uv", "pip", "install", "--target", folder, "--only-binary", ":all:"),
            *("--python-platform", "aarch64-apple-darwin", "--python-version", _PYTHON),
            *("--requirement", ROOT / "pyproject.toml", "--extra", "freeze", "--constraint", LOCK),
            env={"MACOSX_DEPLOYMENT_TARGET": LEAST_SYSTEM},
        )
        check_binaries(Path(folder))


if __name__ == "__main__":
    main()
