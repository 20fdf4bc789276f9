"""Sets up whatever is missing, then plays, tests or measures. Run through scripts/play, test or bench."""

import hashlib
import os
import platform
import re
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from typing import NoReturn

import system_packages

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LOCK = "requirements.lock"
MODULES = {"play": "roundfour_gui", "test": "pytest", "bench": "tests.benchmarks.bench"}
THIS_PYTHON = f"Python {platform.python_version()} on {sysconfig.get_platform()}"
# What pip prints, and what it means. In this order: without a network pip also finds "no matching" version.
CAUSES = {
    r"No space left|Errno 28|WinError 112|quota exceeded": "The disk is full. Free about 2 GB and try again.",
    r"Long Path support|WinError 206|File name too long": (
        "This folder's path is too long. Move it nearer to the top of the disk and try again."
    ),
    r"WinError 32\b": "A file in .venv is in use. Close Round Four and try again.",
    r"Errno 13|WinError 5\b|Read-only file system": (
        "A file could not be written. Close Round Four, or move this folder to one of your own."
    ),
    r"CERTIFICATE_VERIFY_FAILED": (
        "The download site's certificate was refused. Check the computer's date, and any proxy or filter."
    ),
    r"ProxyError": "The proxy could not be reached. Check its settings and try again.",
    r"Retry\(total=0|Max retries exceeded|Read timed out|IncompleteRead|incomplete-download": (
        "The download failed. Check the internet connection and try again."
    ),
    # hatchling is fetched first, and is published for every computer.
    r"No matching distribution found for hatchling": (
        "The download site gave no files. Check pip's settings, and any proxy or filter."
    ),
    r"(?i)requires a different Python|No matching distribution|ResolutionImpossible": (
        f"One of them is not published for {THIS_PYTHON}. They need a 64-bit Python from 3.11 to 3.15,"
        " and a system at least as new as Windows 10, macOS 15 or Ubuntu 22.04."
    ),
    r"Failed building wheel|Failed to build|Visual C\+\+": (
        f"One of them has no ready-made build for {THIS_PYTHON}, and could not be compiled."
    ),
}


def cause(output: str) -> str:
    known = (words for pattern, words in CAUSES.items() if re.search(pattern, output))
    return next(known, "The lines above say why.")


def give_up(message: str) -> NoReturn:
    print(message, file=sys.stderr, flush=True)
    if os.name == "nt" and sys.stdin.isatty():
        # A window opened by a double-click would close before it could be read.
        input("Press Enter to close.")
    sys.exit(1)


def install(*arguments: str) -> None:
    command = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *arguments]
    pip = subprocess.run(
        command,
        cwd=ROOT,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    if pip.returncode:
        give_up(f"{pip.stdout}\nRound Four's libraries could not be installed. {cause(pip.stdout)}")


def made_by_this_python() -> bool:
    """Installing another Python must be enough to get past a library that refused the first one."""
    settings = ENVIRONMENT / "pyvenv.cfg"
    lines = settings.read_text(encoding="utf-8").splitlines() if settings.exists() else []
    return (
        f"version = {platform.python_version()}" in lines and is_sound() and any(ENVIRONMENT.glob("*/pip*"))
    )


def is_sound() -> bool:
    """On Windows the environment's python.exe outlives the Python that it stands for."""
    return (
        PYTHON.exists() and not subprocess.run([str(PYTHON), "-S", "-c", ""], capture_output=True).returncode
    )


def ensure_environment(*, for_tests: bool) -> None:
    """Installs the locked versions, unless the same ones are already there."""
    wanted = hashlib.sha256(
        b"".join([bytes(ROOT), *((ROOT / name).read_bytes() for name in (LOCK, "pyproject.toml"))])
    ).hexdigest()
    stamp = ENVIRONMENT / ("ready-to-test" if for_tests else "ready-to-play")
    if stamp.exists() and stamp.read_text() == wanted and is_sound():
        return
    print("Setting up Round Four. This takes a minute or two, once.", file=sys.stderr, flush=True)
    try:
        if not made_by_this_python():
            venv.create(ENVIRONMENT, with_pip=True, clear=True, symlinks=os.name != "nt")
        install("--constraint", LOCK, "--editable", ".[dev]" if for_tests else ".")
        for ready in {stamp, ENVIRONMENT / "ready-to-play"}:
            ready.write_text(wanted)
    except (OSError, subprocess.CalledProcessError) as error:
        # A command's failure says only that it failed, and its output says why.
        details = (getattr(error, "output", None) or b"").decode(errors="replace") + str(error)
        give_up(f"{details}\nRound Four could not set up {ENVIRONMENT}. {cause(details)}")


def main(job: str, arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        give_up(f"Round Four needs Python 3.11 or later, and this is {platform.python_version()}.")
    if sys.maxsize < 2**32:
        give_up("Round Four needs a 64-bit Python, and this one is 32-bit.")
    testing = job != "play"
    if sys.platform == "linux":
        system_packages.ensure(for_tests=testing, needs_venv=not PYTHON.exists())
    ensure_environment(for_tests=testing)
    command = [str(PYTHON), "-m", MODULES[job], *arguments]
    if testing:
        os.chdir(ROOT)
    if os.name != "nt":
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], sys.argv[2:]))
