"""Asking where to save something for another program, and saying how it went."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from ...files import write_atomically
from ...rules.problems import Problem
from ...wording.language import cause, tr
from ..kit import dialogs
from ..kit.file_dialogs import choose_to_save
from ..kit.settings import Settings


def refuse(parent: QWidget, heading: str, problem: Problem) -> None:
    dialogs.tell(parent, heading, tr("The reason: {cause}.").format(cause=cause(problem)))


def write_and_tell(parent: QWidget, path: Path, data: bytes, advice: str) -> None:
    try:
        write_atomically(path, data)
    except Problem as problem:
        refuse(parent, tr("“{name}” can’t be saved").format(name=path.name), problem)
    else:
        dialogs.tell(parent, tr("Saved as “{name}”").format(name=path.name), advice)


def save_sheet(
    parent: QWidget, settings: Settings, name: str, content: Callable[[str], bytes], advice: str
) -> None:
    """`content` is given the suffix that the player chose."""
    kinds = {".xlsx": tr("Excel workbook"), ".csv": "CSV", ".tsv": "TSV"}
    choose_to_save(
        parent, settings, name, kinds, lambda path: write_and_tell(parent, path, content(path.suffix), advice)
    )
