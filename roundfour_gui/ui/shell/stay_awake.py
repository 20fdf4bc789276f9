"""The process that holds off the screen saver. It loads no Qt."""

import multiprocessing
import signal


def stay_awake() -> None:
    """Until this process is killed, or the window's has ended."""
    # Here, because the window's process imports this file too.
    from wakepy import keep

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    window = multiprocessing.parent_process()
    assert window
    with keep.presenting(on_fail="pass"):
        window.join()
