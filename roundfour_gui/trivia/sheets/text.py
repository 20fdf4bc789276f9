"""CSV and its relatives, read so that a stray quotation mark never swallows a row."""

import codecs
import csv
import re
from collections.abc import Iterator
from itertools import islice

import chardet

from .cells import CellFault, Spaced, doubtful, text_cell
from .sheet import MOST_BYTES, MOST_COLUMNS, BadSheet, Row, Sheet, SheetFault, filled, split_off_top

_SEPARATORS = ",;\t"
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n|\Z)")
_MOST_LINES_IN_A_ROW = 1000
_CELLS_IN_A_QUESTION = 5
_FROM_AN_ACCENT = re.compile(rb"[\x80-\xff][^\r\n]*")
"""To the end of its line."""
_EMPTY_CELLS = re.compile(r",[, ]{1000,}|;[; ]{1000,}|\t[\t ]{1000,}")
_ENCODINGS = chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_MAC


def _is_utf8(data: bytes) -> bool:
    return data.decode(errors="ignore").encode() == data


def text_readings(data: bytes) -> list[Sheet]:
    """One for each separator. Only their tops have been read."""
    found = chardet.detect(data, encoding_era=_ENCODINGS, max_bytes=MOST_BYTES, prefer_superset=True)
    if not (encoding := found["encoding"]):
        raise BadSheet(SheetFault.OTHER_KIND)
    # In a file that mixes encodings, the mark would otherwise become part of the first heading.
    text = data.removeprefix(codecs.BOM_UTF8).decode(encoding, "replace")
    text = _EMPTY_CELLS.sub(_shortened, text.rstrip("\x00\x1a"))
    guessed = "" if text.isascii() or encoding.lower().startswith("utf") else encoding
    is_mixed = bool(guessed) and any(_is_utf8(each[0]) for each in _FROM_AN_ACCENT.finditer(data))
    csv.field_size_limit(MOST_BYTES)
    return [
        Sheet(
            *split_off_top(filled(_rows(text, separator))),
            separator=separator,
            guessed_encoding=guessed,
            mixes_encodings=is_mixed,
        )
        for separator in _SEPARATORS
    ]


def _shortened(empty_cells: re.Match[str]) -> str:
    """Millions of them would each take memory, and none beyond the last column is read."""
    separator = empty_cells.string[empty_cells.start()]
    return separator * min(empty_cells.string.count(separator, *empty_cells.span()), 1000)


def _rows(text: str, separator: str) -> Iterator[Row]:
    nothing = re.compile(rf'[\s{separator}]*[\r\n]|(?:""(?:{separator}""){{,200}}\r?\n){{1,1000}}')
    start, number, roomy = 0, 0, False
    while start < len(text):
        while gap := nothing.match(text, start):
            breaks = [text.count(ending, start, gap.end()) for ending in ("\r", "\n", "\r\n")]
            start, number = gap.end(), number + breaks[0] + breaks[1] - breaks[2]
        cells, source = _record(text, start, separator, roomy)
        start, number = start + len(source), number + 1
        spaced = source.count(f"{separator} ")
        # Some people type a space after every separator.
        roomy = spaced >= len(cells) - 1 > 0 and spaced == source.rstrip(f"\r\n{separator}").count(separator)
        bare = re.sub('"[^"]*"', '"', source) if spaced and not roomy else ""
        yield Row(number, [_cell(cell, bare, separator) for cell in cells[:MOST_COLUMNS]], len(cells))


def _record(text: str, start: int, separator: str, roomy: bool) -> tuple[list[str], str]:
    """The cells of the row that starts there, and the text that they came from."""
    lines: list[str] = []

    def taken() -> Iterator[str]:
        for line in islice(_LINE.finditer(text, start), _MOST_LINES_IN_A_ROW):
            lines.append(line[0])
            yield line[0]

    try:
        cells = next(csv.reader(taken(), delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return _loose_cells(lines[0], separator), lines[0]
    for index, cell in enumerate(cells if len(lines) > 1 else ()):
        # The commas of a sentence have a space after them.
        separators = cell.count(separator) - (0 if roomy else cell.count(f"{separator} "))
        if separators >= _CELLS_IN_A_QUESTION - 1 and ("\n" in cell or "\r" in cell):
            if sum(len(_loose_cells(line, separator)) >= _CELLS_IN_A_QUESTION for line in lines) > 1:
                return _loose_cells(lines[0], separator), lines[0]
            cells[index] = doubtful(cell, CellFault.SWALLOWED)
    return cells, "".join(lines)


def _loose_cells(line: str, separator: str) -> list[str]:
    """A stray quotation mark is part of its cell."""
    cells = re.findall(
        f' *"((?:[^"]|"")*)" *{separator}|([^{separator}]*){separator}', line.rstrip("\r\n") + separator
    )
    return [
        doubtful(bare, CellFault.STRAY_QUOTE)
        if bare.lstrip().startswith('"') and bare.count('"') % 2
        else bare or quoted.replace('""', '"')
        for quoted, bare in cells[:MOST_COLUMNS]
    ]


def _cell(cell: str, unquoted_line: str, separator: str) -> str:
    if type(cell) is not str:
        return cell
    # Some programs write every number with a decimal point.
    read = cell[:-2] if cell.endswith(".0") and re.fullmatch(r"-?\d+\.0", cell) else text_cell(cell)
    is_spaced = unquoted_line and cell.strip() and f"{separator} {cell.strip()}" in unquoted_line
    return Spaced(read) if is_spaced and type(read) is str else read
