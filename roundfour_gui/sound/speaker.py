"""The loudspeaker. A thread of its own opens the device and mixes, so the window never waits for either."""

import atexit
import logging
import queue
import sys
import threading
import time
from collections.abc import Generator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np

from ..scene.cues import Cue
from .synthesis import RATE, Samples, rendered

_IDLE_SECONDS = 3.0
"""After so much silence the device is let go, since an open one keeps the processor awake."""
_RETRY_SECONDS = 30.0
"""Headphones may be plugged in later."""
_FIRST_RETRY_SECONDS = 0.25
"""Where there has been sound, a failure is most likely a change of headphones. The wait doubles from this."""
_STALL_SECONDS = 3.0
"""A device that asks for nothing for so long is lost. Wireless ones need a second or two to wake."""
_BUFFER_MS = 40
_USED_BY_THE_THREAD = ("miniaudio", "numpy.random")


@dataclass(frozen=True)
class _Request:
    channel: str
    cues: Sequence[Cue]
    made_at: float


def _open_device() -> Any:
    import miniaudio

    backends = None
    if sys.platform == "linux":
        backends = [miniaudio.Backend.PULSEAUDIO]
        # Without a sound card, ALSA fills the terminal with complaints.
        if Path("/dev/snd").exists():
            backends.append(miniaudio.Backend.ALSA)
    return miniaudio.PlaybackDevice(
        miniaudio.SampleFormat.FLOAT32, 1, RATE, _BUFFER_MS, backends=backends, app_name="Round Four"
    )


class Speaker:
    """Plays cues on named channels, and stays silent where there is no device."""

    def __init__(self) -> None:
        self.volume = 1.0
        """From 0, at which no device is opened, to 1."""
        self._requests: queue.SimpleQueue[_Request | None] = queue.SimpleQueue()
        self._playing: dict[str, Samples] = {}
        self._asked_at = 0.0
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None

    def play(self, channel: str, cues: Sequence[Cue]) -> None:
        """In place of whatever the channel was playing."""
        if self.volume and (cues or self._thread):
            if not self._thread:
                self._import_for_the_thread()
                self._thread = threading.Thread(target=self._serve, name="roundfour-sound", daemon=True)
                self._thread.start()
            self._requests.put(_Request(channel, cues, time.perf_counter()))

    def close(self) -> None:
        if self._thread:
            self._requests.put(None)
            # The device must be let go before Python ends, but the window need not wait for that.
            atexit.register(self._thread.join, 1)
            self._thread = None

    def _import_for_the_thread(self) -> None:
        """An import on a thread can deadlock with the window's. One that fails means no device."""
        for module in _USED_BY_THE_THREAD:
            with suppress(ImportError):
                import_module(module)

    def _serve(self) -> None:
        device, next_try, wait = None, 0.0, _RETRY_SECONDS
        for variant in count():
            try:
                request = self._requests.get(timeout=_IDLE_SECONDS if device else None)
            except queue.Empty:
                if device and (not self._playing or self._is_lost(device)):
                    self._let_go(device)
                    device = None
                continue
            if not request:
                break
            if device and self._is_lost(device):
                self._let_go(device)
                device = None
            if not device and request.cues and time.perf_counter() >= next_try:
                if device := self._started_device():
                    wait = _FIRST_RETRY_SECONDS
                else:
                    next_try, wait = time.perf_counter() + wait, min(2 * wait, _RETRY_SECONDS)
            if device:
                self._mix_in(request, variant)
        if device:
            self._let_go(device)

    def _is_lost(self, device: Any) -> bool:
        """miniaudio drops the stream of a device that the system stops, and does not always say so."""
        return not device.running or time.perf_counter() - self._asked_at > _STALL_SECONDS

    def _let_go(self, device: Any) -> None:
        """What it had yet to play goes too, since the picture will have moved on."""
        device.close()
        with self._lock:
            self._playing = {}

    def _started_device(self) -> Any:
        device = None
        try:
            device, stream = _open_device(), self._stream()
            next(stream)
            device.start(stream)
        except Exception as error:  # Whatever is wrong with a driver, the game goes on in silence.
            logging.getLogger("roundfour").info("No sound: %s", error)
            if device:
                device.close()
            return None
        self._asked_at = time.perf_counter()
        return device

    def _mix_in(self, request: _Request, variant: int) -> None:
        # Opening the device takes a moment, by which the picture is ahead.
        late = time.perf_counter() - request.made_at
        samples = rendered([cue._replace(time=max(cue.time - late, 0)) for cue in request.cues], variant)
        with self._lock:
            self._playing[request.channel] = samples

    def _stream(self) -> Generator[bytes, int, None]:
        wanted = yield b""
        while True:
            self._asked_at = time.perf_counter()
            block = np.zeros(wanted, np.float32)
            with self._lock:
                for samples in self._playing.values():
                    block[: len(samples)] += samples[:wanted]
                self._playing = {
                    name: each[wanted:] for name, each in self._playing.items() if len(each) > wanted
                }
            # A heap of chips landing together is squeezed, not clipped.
            wanted = yield (np.tanh(1.4 * block) * self.volume**2).astype(np.float32).tobytes()
