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

    Some network folders cannot be locked, so there is a second lock on this computer's own disk.
    """
    stand_in = platformdirs.user_cache_path("roundfour", appauthor=False)
    name = f"lock-{zlib.crc32(os.fsencode(folder.resolve())):08x}"
    outcomes = map(_try_to_lock, (folder / "lock", stand_in / name))
    # Where neither can be made, nothing can be written either, and that must not keep anyone from playing.
    return next((outcome for outcome in outcomes if outcome is not None), True)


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
