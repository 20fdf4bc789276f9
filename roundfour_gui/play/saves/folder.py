"""The data folder, which one program at a time may write to."""

import os
import sys
import zlib
from pathlib import Path

import platformdirs

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


def data_folder() -> Path:
    return Path(os.getenv("ROUNDFOUR_HOME") or platformdirs.user_data_path("roundfour", appauthor=False))


def claim(folder: Path) -> bool:
    """False only while another living program has it. The system lets go when this one ends, however it ends.

    Some network folders cannot be locked. A lock in one of this user's other folders then stands in.
    """
    if (outcome := _try_to_lock(folder / "lock")) is not None:
        return outcome
    name = f"lock-{zlib.crc32(os.fsencode(folder.resolve())):08x}"
    # The cache may well be on the same network drive.
    for stand_in in (platformdirs.user_cache_path, platformdirs.user_runtime_path):
        if (outcome := _try_to_lock(stand_in("roundfour", appauthor=False) / name)) is not None:
            return outcome
    # A computer that can lock nothing must not keep anyone from playing.
    return True


def _try_to_lock(path: Path) -> bool | None:
    """None if no lock can be had there at all."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(path, os.O_RDONLY | os.O_CREAT, 0o666)
    except OSError:
        return None
    try:
        _lock(descriptor)
    except OSError as error:
        os.close(descriptor)
        return False if isinstance(error, BlockingIOError | PermissionError) else None
    return True
