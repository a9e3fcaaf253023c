"""Excel's xlsx workbooks. The only module that imports openpyxl, which is slow to load."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any
from xml.parsers import expat

import openpyxl

from hangman.importer.formats.formulas import UNSAVED_FORMULA
from hangman.importer.formats.office.archives import archive_of, parts_of, refusing_damage
from hangman.importer.formats.office.sheets import (
    DAMAGED_WORKBOOK,
    STYLED_ROWS,
    Sheet,
    read_sheets,
)
from hangman.importer.formats.safe_xml import Walker
from hangman.importer.limits import expands_too_far
from hangman.importer.table import Table, lines_in_bold

# openpyxl builds a costly object for each element outside the cells and their strings.
_MAX_OTHER_ELEMENTS = 100_000
_BULK_ELEMENTS = frozenset(("row", "c", "v", "f", "is", "si", "t"))
_FORMULA_WITHOUT_RESULT = re.compile(rb"</f>(?:<v ?/>|<v></v>)?</c>")
# openpyxl pads a row out to its last cell, even one past column Z that has nothing but a style.
_FAR_EMPTY_CELL = re.compile(rb'<c r="[A-Z]{2,3}\d++"[^<>/]*+(?:/>|></c>)')
# Strict Open XML is the same format under names that openpyxl doesn't know.
_STRICT_NAMES = {
    b"http://purl.oclc.org/ooxml/spreadsheetml/main": (
        b"http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    ),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": (
        b"http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    ),
}


class _ElementCounter(Walker):
    other_elements = 0

    def enter(self, name: str, attributes: dict[str, str]) -> None:
        super().enter(name, attributes)
        if name not in _BULK_ELEMENTS and name.rpartition(":")[2] not in _BULK_ELEMENTS:
            self.other_elements += 1
            if self.other_elements > _MAX_OTHER_ELEMENTS:
                raise expands_too_far()


def read_xlsx(content: bytes, sheet_name: str | None) -> Table:
    with refusing_damage(DAMAGED_WORKBOOK):
        parts = {name: _for_openpyxl(part) for name, part in parts_of(content).items()}
        counter = _ElementCounter()
        for part in parts.values():
            # Any part may be named as a sheet. Pictures fail at their first byte.
            with suppress(expat.ExpatError):
                counter.walk(part)
        load = partial(openpyxl.load_workbook, archive_of(parts), read_only=True, keep_links=False)
        book = load(data_only=True)
        has_unsaved_formulas = any(map(_FORMULA_WITHOUT_RESULT.search, parts.values()))
        formulas = load(data_only=False) if has_unsaved_formulas else None
        sheets = [
            Sheet(
                name=sheet.title,
                is_visible=sheet.sheet_state == "visible",
                values=partial(_marking_formulas, sheet, formulas[sheet.title])
                if formulas
                else partial(_values, sheet),
                bold_lines=partial(_bold_lines, sheet),
                was_left_open=sheet is book.active,
            )
            for sheet in book.worksheets
        ]
        return read_sheets(sheets, sheet_name)


def _for_openpyxl(part: bytes) -> bytes:
    for strict, usual in _STRICT_NAMES.items():
        part = part.replace(strict, usual)
    return _FAR_EMPTY_CELL.sub(b"", part)


def _values(sheet: Any) -> Iterator[Sequence[object]]:
    sheet.reset_dimensions()  # some programs state them wrongly
    yield from sheet.iter_rows(values_only=True)


def _marking_formulas(results: Any, formulas: Any) -> Iterator[Sequence[object]]:
    for rows in zip(_values(results), _values(formulas), strict=True):
        yield [
            UNSAVED_FORMULA if formula and result in (None, "") else result
            for result, formula in zip(*rows, strict=True)
        ]


def _bold_lines(sheet: Any) -> set[int]:
    weights = {}
    for number, cells in enumerate(islice(sheet.iter_rows(), STYLED_ROWS), 1):
        # Some programs name a style that they never define.
        with suppress(IndexError):
            weights[number] = [bool(cell.font.b) for cell in cells if cell.value is not None]
    return lines_in_bold(weights)
