"""Reading and checking a spreadsheet, as a job for a worker process: a large one takes many seconds."""

from dataclasses import replace
from pathlib import Path

from ..ai.budget import Budget
from ..rules.problems import Problem
from ..trivia.sheets.checks import warnings
from ..trivia.sheets.columns import Columns
from ..trivia.sheets.importing import Trial, try_sheet


def examine(path: Path, chosen: Columns | None, _budget: Budget) -> Trial | Problem:
    """With the warnings among its findings."""
    try:
        trial = try_sheet(path, chosen)
    except Problem as problem:
        return problem
    imported = trial.imported
    return replace(trial, imported=replace(imported, findings=[*imported.findings, *warnings(imported)]))
