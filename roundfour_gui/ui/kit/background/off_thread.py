"""Asking the system something that it may take long to answer."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

from PySide6.QtCore import QObject

from .later import Later

Answer = TypeVar("Answer")


def off_thread(owner: QObject, ask: Callable[[], Answer], then: Callable[[Answer], object]) -> None:
    """`ask` must import nothing. `then` runs on the window's thread, unless `owner` has gone by then."""
    answer: Future[Answer] = Future()

    def run() -> None:
        try:
            answer.set_result(ask())
        except Exception as error:
            answer.set_exception(error)

    Thread(target=run, daemon=True).start()
    Later(owner).after(0, lambda: then(answer.result()), answer.done)
