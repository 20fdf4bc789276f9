"""OpenDocument's .ods, which stores each cell's text as it is shown."""

import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element, iterparse

from .cells import CellFault, LetterPosition, Unusable, doubtful, error_cell, highlighted, rich_cell
from .sheet import MOST_COLUMNS, BadSheet, Merge, Row, Sheet, SheetFault, filled, page


def _name(tag: str) -> str:
    return tag.rpartition("}")[2]


def _attributes(element: Element) -> dict[str, str]:
    return {_name(key): value for key, value in element.items()}


class _Document:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._events = iterparse(archive.open("content.xml"), ("start", "end"))
        self._styles: dict[str, dict[str, str]] = {}

    def pages(self) -> Iterator[Sheet]:
        for event, element in self._events:
            name, about = _name(element.tag), _attributes(element)
            if (event, name) == ("end", "style"):
                self._styles[about["name"]] = {k: v for each in element for k, v in _attributes(each).items()}
            elif (event, name) == ("start", "table"):
                merges: list[Merge] = []
                rows = list(filled(self._rows(element, merges)))
                if self._style(element).get("display") != "false":
                    yield page(about.get("name", ""), rows, merges)

    def _style(self, element: Element) -> dict[str, str]:
        return self._styles.get(_attributes(element).get("style-name", ""), {})

    def _rows(self, table: Element, merges: list[Merge]) -> Iterator[Row]:
        number = 1
        for event, element in self._events:
            if element is table:
                return
            if event == "end" and _name(element.tag) == "table-row":
                cells: list[str] = []
                for cell in element:
                    about = _attributes(cell)
                    if (height := int(about.get("number-rows-spanned", 1))) > 1:
                        merges.append(Merge(len(cells), number, number + height - 1))
                    width = min(int(about.get("number-columns-repeated", 1)), MOST_COLUMNS - len(cells))
                    cells += [self._cell(cell, about) if _name(cell.tag) == "table-cell" else ""] * width
                # The empty rest of a page is one row, repeated a million times.
                repeats = int(_attributes(element).get("number-rows-repeated", 1))
                if "".join(cells).strip():
                    yield from (Row(number + each, cells.copy()) for each in range(repeats))
                number += repeats
                element.clear()

    def _cell(self, cell: Element, about: dict[str, str]) -> str:
        runs = [
            run
            for line in cell.iterfind("{*}p")
            for run in (*self._runs(line), ("\n", LetterPosition.NORMAL))
        ]
        text, kind = rich_cell(runs[:-1]), about.get("value-type")
        if kind == "error":
            return error_cell(text or "#N/A")
        if not runs and "formula" in about and not kind:
            return doubtful(about["formula"].removeprefix("of:"), CellFault.NO_RESULT, Unusable)
        if not runs:
            text = next((about[key] for key in about if key.endswith("value")), "")
        if kind in ("date", "time"):
            return doubtful(text, CellFault.DATE)
        if kind == "boolean":
            return about.get("boolean-value", text).title()
        style = self._style(cell)
        stands_out = style.get("font-weight") == "bold" or style.get("background-color", "").startswith("#")
        return highlighted(text) if stands_out else text

    def _runs(
        self, element: Element, script: LetterPosition = LetterPosition.NORMAL
    ) -> Iterator[tuple[str, LetterPosition]]:
        if position := self._style(element).get("text-position"):
            if position.startswith("0"):
                script = LetterPosition.NORMAL
            elif position.startswith(("sub", "-")):
                script = LetterPosition.LOWERED
            else:
                script = LetterPosition.RAISED
        yield " " if _name(element.tag) in ("s", "tab", "line-break") else element.text or "", script
        for child in element:
            yield from self._runs(child, script)
            yield child.tail or "", script


def ods_pages(archive: zipfile.ZipFile) -> list[Sheet]:
    manifest = "META-INF/manifest.xml"
    if manifest in archive.namelist() and b"encryption-data" in archive.read(manifest):
        raise BadSheet(SheetFault.LOCKED)
    return list(_Document(archive).pages())
