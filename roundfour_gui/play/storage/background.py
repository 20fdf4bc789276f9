"""Work whose result is too large to send from another process, done on a thread that gives way."""

import sys
import threading
from collections.abc import Callable
from importlib import import_module

_SWITCH_SECONDS = 0.0002
"""The window lets go of the interpreter's lock hundreds of times a frame, and waits this long each time."""
_ONE_AT_A_TIME = threading.Lock()


def in_the_background(work: Callable[[], object], *, imports: str) -> threading.Thread:
    """`imports` is what the work would import as it goes, which on a thread can deadlock with the window."""
    import_module(imports)

    def run() -> None:
        with _ONE_AT_A_TIME:
            usual = sys.getswitchinterval()
            sys.setswitchinterval(_SWITCH_SECONDS)
            try:
                work()
            finally:
                sys.setswitchinterval(usual)

    thread = threading.Thread(target=run)
    thread.start()
    return thread
