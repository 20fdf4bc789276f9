"""A second launch hands its file to the window that is open.

The window speaks first, so one that was hung never acts on a launch that has since given up.
"""

import ctypes
import logging
import os
import sys
import zlib
from collections.abc import Callable
from pathlib import Path

from PySide6.QtNetwork import QLocalServer, QLocalSocket
from PySide6.QtWidgets import QWidget

_READY, _TAKEN, _END = b"?", b"!", b"\0"
_ANY_PROCESS = -1


def _address(folder: Path) -> str:
    """Short, because the whole path of a socket has room for about 100 letters."""
    places = (os.fsencode(os.path.normcase(each.resolve())) for each in (Path.home(), folder))
    return "roundfour-" + "".join(f"{zlib.crc32(place):08x}" for place in places)


def hand_over(folder: Path, file: Path | None, wait_ms: int) -> bool:
    """Whether a window took it. Without a file, the window only comes to the front."""
    socket = QLocalSocket()
    socket.connectToServer(_address(folder))

    def hears(word: bytes) -> bool:
        return bool(socket.bytesAvailable() or socket.waitForReadyRead(wait_ms)) and socket.read(1) == word

    if not (socket.waitForConnected(wait_ms) and hears(_READY)):
        return False
    if sys.platform == "win32":
        # Only the program that the player has just started may give the front to another.
        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
    socket.write((os.fsencode(file.absolute()) if file else b"") + _END)
    socket.flush()
    return hears(_TAKEN)


def listen(folder: Path, window: QWidget, receive: Callable[[Path | None], None]) -> None:
    """Only for the program that has claimed the folder."""
    server = QLocalServer(window)
    server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)

    def greet() -> None:
        while socket := server.nextPendingConnection():
            socket.disconnected.connect(socket.deleteLater)
            socket.readyRead.connect(lambda socket=socket: take(socket))
            socket.write(_READY)

    def take(socket: QLocalSocket) -> None:
        request = bytes(socket.peek(socket.bytesAvailable()).data())
        # A window that has just closed stays silent, and the other launch opens its own.
        if request.endswith(_END) and window.isVisible():
            socket.readAll()
            socket.write(_TAKEN)
            socket.flush()
            name = os.fsdecode(request.removesuffix(_END))
            receive(Path(name) if name else None)

    server.newConnection.connect(greet)
    QLocalServer.removeServer(_address(folder))
    if not server.listen(_address(folder)):
        logging.getLogger("roundfour").warning("A second launch cannot be heard: %s", server.errorString())
