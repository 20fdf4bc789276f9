"""Talks to the phones' server as its page would, for the self-test and the tests."""

import codecs
import json
import secrets
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from itertools import count
from typing import Any
from urllib.parse import urlsplit

from .robot import wait_until


class RobotPhone:
    """Waits for each answer with the window's events running, since the window's thread gives it."""

    def __init__(self, join_address: str) -> None:
        parts = urlsplit(join_address)
        self.host, self.token, self._numbers, self.turn = (
            parts.netloc,
            secrets.token_hex(16),
            count(1),
            "",
        )
        self.headers = {"X-Token": self.token, "X-Key": parts.fragment, "Origin": f"http://{self.host}"}
        self.status = 0
        # Connecting needs it, and no thread may import.
        codecs.lookup("idna")

    def fetch(self, path: str, body: bytes | None = None) -> bytes:
        def exchange() -> bytes:
            connection = HTTPConnection(self.host, timeout=30)
            try:
                connection.request("GET" if body is None else "POST", path, body, self.headers)
                response = connection.getresponse()
                self.status = response.status
                return response.read()
            finally:
                connection.close()

        with ThreadPoolExecutor(1) as pool:
            wait_until((answer := pool.submit(exchange)).done, "the phones' server")
        return answer.result()

    def screen(self) -> Any:
        screen = json.loads(self.fetch("/screen"))
        self.turn = screen["turn"]
        return screen

    def press(self, control: Any, text: str = "", draft: str = "", number: int = 0) -> Any:
        request = {
            "turn": self.turn,
            "id": control["id"],
            "text": text,
            "draft": draft,
            "number": number or next(self._numbers),
        }
        return json.loads(self.fetch("/act", json.dumps(request).encode()))
