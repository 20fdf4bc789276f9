"""How much any one device may ask of the server."""

import time
from collections import OrderedDict

LARGEST_REQUEST = 4096
MOST_CONNECTIONS, MOST_FROM_ONE_ADDRESS = 400, 200
MOST_WAITING_FOR_THE_WINDOW = 64
PATIENCE_SECONDS = 5
"""For a request to arrive whole, and for the window to answer it."""
REQUESTS_A_SECOND, BURST = 30, 60
"""For a phone that has joined. Fast typing is about ten."""
STRANGERS_BURST = 400
"""For all the rest from one address, which includes loading the page."""
_REMEMBERED = 1000


class Allowances:
    """A bucket of requests for each asker, which refills at a steady rate."""

    def __init__(self) -> None:
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def take(self, asker: str, burst: int) -> bool:
        now = time.monotonic()
        left, then = self._buckets.pop(asker, (burst, now))
        left = min(left + (now - then) * REQUESTS_A_SECOND, burst)
        self._buckets[asker] = left - (left >= 1), now
        if len(self._buckets) > _REMEMBERED:
            self._buckets.popitem(last=False)
        return left >= 1
