"""Giving memory back to the system."""

import ctypes
import sys
from contextlib import suppress


def release_freed_memory() -> None:
    """Building textures and shaders leaves tens of megabytes free, which glibc keeps unless it is asked."""
    if sys.platform == "linux":
        with suppress(AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
