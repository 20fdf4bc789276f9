"""Windows asks once whether phones may connect. If that is dismissed it blocks them, and never asks again."""

import ctypes
import sys
from typing import Any

_STARTED = 32
"""ShellExecute returns more than this if the command began."""
_LONGEST_PATH = 32768
_HIDDEN = 0


def will_ask() -> bool:
    return sys.platform in ("win32", "darwin")


def can_repair() -> bool:
    return sys.platform == "win32"


def _windows() -> Any:
    return vars(ctypes)["windll"]


def repair() -> bool:
    """Replaces this program's rules with one for the local network. False if the person did not allow it.

    It waits for their answer, so it must not run on the window's thread.
    """
    windows, path = _windows(), ctypes.create_unicode_buffer(_LONGEST_PATH)
    # In a virtual environment, sys.executable is only a launcher for the program that listens.
    windows.kernel32.GetModuleFileNameW(None, path, _LONGEST_PATH)
    program = f'dir=in program="{path.value}"'
    windows.kernel32.GetSystemDirectoryW(path, _LONGEST_PATH)
    netsh = f'"{path.value}\\netsh.exe" advfirewall firewall'
    commands = (
        f"{netsh} delete rule name=all {program} & "
        f'{netsh} add rule name="Round Four" {program} action=allow protocol=TCP remoteip=localsubnet'
    )
    shell = f"{path.value}\\cmd.exe"
    result: int = windows.shell32.ShellExecuteW(None, "runas", shell, f'/d /s /c "{commands}"', None, _HIDDEN)
    return result > _STARTED
