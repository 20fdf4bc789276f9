"""The log file, and the plain dialog that an unexpected error gets."""

import faulthandler
import logging
import os
import sys
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QSysInfo, QTimer, qVersion
from PySide6.QtWidgets import QApplication

from .... import __version__
from ....wording.language import tr
from ...kit import dialogs

_log = logging.getLogger("roundfour")
_LARGEST_LOG = 500_000
_STANDARD_ERROR = 2


def _send_qts_messages_to(descriptor: int) -> None:
    """Unless a terminal shows them. What Python itself prints still goes where it went.

    Qt logs from any thread, with its own locks held, so a handler written in Python can deadlock.
    """
    if sys.stderr and sys.stderr.isatty():
        return
    if sys.stderr:
        sys.stderr = os.fdopen(
            os.dup(_STANDARD_ERROR), "w", buffering=1, encoding=sys.stderr.encoding, errors="backslashreplace"
        )
    os.environ["QT_FORCE_STDERR_LOGGING"] = "1"
    os.dup2(descriptor, _STANDARD_ERROR)


class ErrorLog:
    """Catches unexpected errors, logs them, and tells the player once."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "roundfour.log"
        self._seen: set[tuple[type[BaseException], str]] = set()
        self._dialog: dialogs.Message | None = None

    def install(self) -> None:
        """A windowed program has no console, so everything goes to the file as well."""
        with suppress(OSError):
            if self.path.stat().st_size > _LARGEST_LOG:
                self.path.replace(self.path.with_suffix(".log.1"))
        with suppress(OSError):
            handler = logging.FileHandler(self.path, encoding="utf-8")
            handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
            _log.addHandler(handler)
            if handler.stream:
                faulthandler.enable(handler.stream)
                _send_qts_messages_to(handler.stream.fileno())
        if sys.stderr:
            console = logging.StreamHandler()
            console.setLevel(logging.WARNING)
            _log.addHandler(console)
        _log.setLevel(logging.INFO)
        # Python's own platform.platform() would start a process to ask.
        system = QSysInfo.prettyProductName(), QSysInfo.kernelVersion(), QSysInfo.currentCpuArchitecture()
        _log.info("Round Four %s, Qt %s, on %s", __version__, qVersion(), ", ".join(system))
        sys.excepthook = self.report

    def report(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        # An error in drawing comes again with every frame.
        if (kind, str(error)) not in self._seen:
            self._seen.add((kind, str(error)))
            _log.error("Unexpected error", exc_info=(kind, error, trace))
            # Later, because a dialog cannot open in the middle of a paint.
            QTimer.singleShot(0, self._tell)

    def _tell(self) -> None:
        if self._dialog and self._dialog.isVisible():
            return
        text = tr(
            "Your games are safe: every move is saved as it is made. If Round Four misbehaves now, close it "
            "and open it again.\n\nThe details are in {path}"
        )
        self._dialog = dialogs.Message(
            None, tr("Something went wrong"), text.format(path=self.path), tr("OK")
        )
        self._dialog.setModal(QApplication.activeWindow() is not None)
        self._dialog.show()
