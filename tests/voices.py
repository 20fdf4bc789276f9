"""Stand-ins for the voice's process, and a real speech service that plays to nowhere."""

import subprocess
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from roundfour_gui.sound.speech_messages import HUSH, SpeechEvent, SpeechFault, SpeechTrouble


class ScriptedVoice:
    """Begins each line at once, and goes on until it is hushed or the test ends the line."""

    def __init__(self):
        self.lines, self.replies, self.alive = [], [SpeechEvent.READY], True

    def send(self, message):
        if message == HUSH:
            self.end_line()
        else:
            self.lines.append(message)
            self.replies.append(SpeechEvent.BEGAN)

    def end_line(self):
        self.replies.append(SpeechEvent.READY)

    def messages(self):
        while self.replies:
            yield self.replies.pop(0)

    def is_alive(self):
        return self.alive

    def kill(self):
        self.alive = False


class NoVoice(ScriptedVoice):
    def __init__(self, trouble=None):
        super().__init__()
        self.replies = [trouble or SpeechTrouble(SpeechFault.NO_VOICE)]


@dataclass
class SpeechService:
    process: subprocess.Popen
    folder: Path

    @property
    def address(self):
        return f"unix_socket:{self.folder / 'socket'}"

    def times_heard(self, words):
        log = (self.folder / "speech-dispatcher.log").read_bytes()
        return sum(b"Incoming text" in line and words.encode() in line for line in log.splitlines())


@contextmanager
def speech_service(folder, module='"espeak-ng" "sd_espeak-ng" ""'):
    """`folder` must be short enough to hold a socket."""
    settings = ["LogLevel 5", 'AudioOutputMethod "alsa"', 'AudioALSADevice "null"', f"AddModule {module}"]
    (folder / "speechd.conf").write_text("\n".join(settings) + "\n")
    socket = folder / "socket"
    command = ["speech-dispatcher", "-s", "-t", "0", "-C", folder, "-L", folder, "-S", socket]
    with (
        (folder / "output").open("w") as output,
        subprocess.Popen(
            [*command, "-P", folder / "pid"],
            env={"HOME": str(folder), "PATH": "/usr/bin:/bin"},
            stdout=output,
            stderr=output,
        ) as process,
    ):
        try:
            eventually(socket.exists)
            yield SpeechService(process, folder)
        finally:
            process.kill()


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(0.01)
