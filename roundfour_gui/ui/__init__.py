"""Every Qt import: the window, the board widget, panels and dialogs."""

import builtins
from importlib import import_module


def _load_qt_without_its_import_hook() -> None:
    """PySide6 wraps `import` for the sake of `from __feature__`, which we do not use.

    The wrapper reads the source of every module that is imported after it, numpy's too.
    """
    plain_import = builtins.__import__
    import_module("PySide6.QtCore")
    builtins.__import__ = plain_import


_load_qt_without_its_import_hook()
