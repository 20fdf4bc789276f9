"""Cells are text. These kinds of text also remember what the file said about them."""

import re
import unicodedata
from collections.abc import Iterable
from enum import Enum

from ...rules.problems import QT_TR_NOOP, Problem, Reason, quoted

# A cell like this would be run or changed. An apostrophe keeps it text, and is dropped again on import.
FORMULA = re.compile(r"'*([=+\-@#]|\d+\.0$|Err:\d{3}$)")
_ERROR = re.compile(
    r"#(NAME\?|N/A|GETTING_DATA|(REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|FIELD|BLOCKED|BUSY|ERROR)!)|Err:\d{3}"
    # As German, French, Spanish, Italian and Dutch spreadsheets write them, and a column that is too narrow.
    r"|#(NV|N/[BD]|¿?(NOM|NOME|NOMBRE|NAAM)\?|¡?(WERT|BEZUG|ZAHL|VALEUR|NOMBRE|VALORE?|RIF|WAARDE|REF)!)|#{7,}"
)


class CellFault(Reason):
    """Why a cell may not hold what its author meant."""

    SPREADSHEET_ERROR = QT_TR_NOOP("a cell holds the spreadsheet error {text}")
    NO_RESULT = QT_TR_NOOP(
        "the formula {text} has no stored result: open the workbook in your spreadsheet and save it again"
    )
    DATE = QT_TR_NOOP(
        "{text} is stored as a date or time: if you typed something else, format the cell as text"
    )
    NUMBER_FORMAT = QT_TR_NOOP("{text} has a number format that was not applied: format the cell as text")
    SCRIPT = QT_TR_NOOP("{text} has raised or lowered letters, which were put on the line")
    STRAY_QUOTE = QT_TR_NOOP("{text} opens a quotation mark that is not closed, so it was kept as text")
    SWALLOWED = QT_TR_NOOP("{text} runs over several lines: a stray quotation mark may have joined two rows")


class Verbatim(str):
    """A cell that was marked as text, whatever it looks like."""


class Spaced(str):
    """In a text file, a cell with a space before it, as if its separator were part of a sentence."""


class Highlighted(str):
    """A cell in bold, underlined or on a colour, as the right one of several choices often is."""


class Doubtful(str):
    """A cell that is read, with a warning."""

    problem: Problem


class Unusable(Doubtful):
    """A cell for which its row is skipped."""


def doubtful(text: str, reason: CellFault, kind: type[Doubtful] = Doubtful) -> Doubtful:
    cell = kind(text)
    cell.problem = Problem(reason, text=quoted(text))
    return cell


def error_cell(text: str) -> Unusable:
    cell = Unusable(text)
    cell.problem = Problem(CellFault.SPREADSHEET_ERROR, text=text[:40])
    return cell


def text_cell(text: str) -> str:
    if text.startswith("'") and FORMULA.match(text):
        return Verbatim(text[1:])
    return error_cell(text.strip()) if _ERROR.fullmatch(text.strip()) else text


def highlighted(cell: str) -> str:
    return Highlighted(cell) if type(cell) is str else cell


class LetterPosition(Enum):
    """How letters stand on the line, by the name that Unicode has for it."""

    NORMAL = ""
    RAISED = "<super>"
    LOWERED = "<sub>"


def _twins(script: LetterPosition) -> dict[int, str]:
    letters = map(chr, (*b"\xb2\xb3\xb9", *range(0x2070, 0x209D)))
    twins = {
        ord(unicodedata.normalize("NFKC", letter)): letter
        for letter in letters
        if unicodedata.decomposition(letter).startswith(script.value)
    }
    return twins | {ord("-"): twins[ord("−")], ord(" "): " "}


_TWINS = {script: _twins(script) for script in (LetterPosition.RAISED, LetterPosition.LOWERED)}


def rich_cell(runs: Iterable[tuple[str, LetterPosition]]) -> str:
    """A raised 3 becomes ³, since 2³ is not 23."""
    text, lost = "", False
    for run, script in runs:
        # The raised ending of 1st or 4th is only a style.
        if script is LetterPosition.NORMAL or (
            text[-1:].isdigit() and run.strip() in ("st", "nd", "rd", "th")
        ):
            text += run
        elif all(ord(letter) in _TWINS[script] for letter in run):
            text += run.translate(_TWINS[script])
        else:
            text, lost = text + run, True
    return doubtful(text, CellFault.SCRIPT) if lost else text_cell(text)
