"""Excel workbooks. The only module that imports openpyxl, which is slow to load."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any
from xml.parsers import expat

import openpyxl

from hangman.engine.errors import InputError
from hangman.importer.formats.formulas import UNSAVED_FORMULA, unguarded
from hangman.importer.formats.safe_xml import Walker
from hangman.importer.layout.headers import is_header
from hangman.importer.limits import MAX_UNPACKED_BYTES, expands_too_far
from hangman.importer.table import Row, Table, excerpt
from hangman.text import tr

_MAX_MEMBERS = 1000
_MAX_SHEETS = 100
# openpyxl builds a costly object for each element outside the cells and their strings.
_MAX_OTHER_ELEMENTS = 100_000
_BULK_ELEMENTS = frozenset(("row", "c", "v", "f", "is", "si", "t"))
# Empty rows and cells count, since openpyxl fills in every gap.
_MAX_CELLS = 5_000_000
_OPENING_ROWS = 12
_FORMULA_WITHOUT_RESULT = re.compile(rb"</f>(?:<v ?/>|<v></v>)?</c>")
_ESCAPED_CONTROL = re.compile("_x00[01][0-9A-F]_")


class _ElementCounter(Walker):
    other_elements = 0

    def enter(self, name: str, attributes: dict[str, str]) -> None:
        super().enter(name, attributes)
        if name not in _BULK_ELEMENTS and name.rpartition(":")[2] not in _BULK_ELEMENTS:
            self.other_elements += 1
            if self.other_elements > _MAX_OTHER_ELEMENTS:
                raise expands_too_far()


def read_spreadsheet(content: bytes, sheet_name: str | None) -> Table:
    try:
        with warnings.catch_warnings(action="ignore"):
            return _read_workbook(content, sheet_name, has_unsaved_formulas=_inspect(content))
    except InputError:
        raise
    # On a damaged file, zipfile and openpyxl raise almost any kind of error.
    except Exception as error:
        raise InputError(
            tr("That workbook is damaged and can't be read. Save it again, or paste the words.")
        ) from error


def _inspect(content: bytes) -> bool:
    """Refuse a zip bomb before openpyxl sees it. True if some formula has no saved result."""
    counter = _ElementCounter()
    unsaved = False
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = archive.infolist()
        if len(members) > _MAX_MEMBERS or sum(m.file_size for m in members) > MAX_UNPACKED_BYTES:
            raise expands_too_far()
        for member in members:
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile("Excel only deflates")
            with archive.open(member) as stream:
                part = stream.read(member.file_size)  # bounded, should the stated size be a lie
            # Any member may be named as a sheet. Pictures fail at their first byte.
            with suppress(expat.ExpatError):
                counter.walk(part)
            unsaved = unsaved or _FORMULA_WITHOUT_RESULT.search(part) is not None
    return unsaved


def _load(content: bytes, results: bool) -> Any:
    return openpyxl.load_workbook(
        io.BytesIO(content), read_only=True, data_only=results, keep_links=False
    )


def _read_workbook(content: bytes, sheet_name: str | None, has_unsaved_formulas: bool) -> Table:
    workbook = _load(content, results=True)
    if len(workbook.worksheets) > _MAX_SHEETS:
        raise expands_too_far()
    sheet, names = _choose_sheet(workbook, sheet_name)
    rows = _rows(sheet)
    if has_unsaved_formulas:
        rows = map(_marking_formulas, rows, _rows(_load(content, results=False)[sheet.title]))
    table = Table(bold_lines=_bold_lines(sheet), sheets=names, sheet=sheet.title)
    characters = 0
    for number, cells in enumerate(rows, 1):
        # One shared string can stand in any number of cells.
        characters += sum(map(len, cells))
        if characters > MAX_UNPACKED_BYTES // 2:
            raise expands_too_far()
        table.add(number, cells)
    return table


def _choose_sheet(workbook: Any, wanted: str | None) -> tuple[Any, tuple[str, ...]]:
    """A sheet with a header row, or else any with content. The one left open comes first."""
    visible = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
    if not visible:
        raise InputError(tr("That workbook shows no sheet. Type or paste the words."))
    openings = {s.title: list(islice(filter(any, _rows(s)), _OPENING_ROWS)) for s in visible}
    names = tuple(name for name, rows in openings.items() if rows)
    if wanted is not None:
        if wanted not in names:
            raise InputError(
                tr(
                    "No sheet with words is called “{sheet}”. There are: {sheets}.",
                    sheet=excerpt(wanted),
                    sheets=excerpt(", ".join(names), 300),
                )
            )
        return workbook[wanted], names
    ranked = sorted(names, key=lambda name: workbook[name] is not workbook.active)
    headed = (name for name in ranked if any(is_header(Row(0, row)) for row in openings[name]))
    return workbook[next(headed, ranked[0])] if ranked else visible[0], names


def _bold_lines(sheet: Any) -> set[int]:
    lines = set()
    for number, cells in enumerate(islice(sheet.iter_rows(), _OPENING_ROWS), 1):
        filled = [cell for cell in cells if cell.value is not None]
        # Some programs name a style that they never define.
        with suppress(IndexError):
            if filled and all(cell.font.b for cell in filled):
                lines.add(number)
    return lines


def _rows(sheet: Any) -> Iterator[list[str]]:
    sheet.reset_dimensions()  # some programs state them wrongly
    cells = 0
    for values in sheet.iter_rows(values_only=True):
        cells += len(values) + 4
        if cells > _MAX_CELLS:
            raise expands_too_far()
        yield ["" if value is None else _as_text(value) for value in values]


def _marking_formulas(results: list[str], formulas: list[str]) -> list[str]:
    pairs = zip(results, formulas, strict=True)
    return [result or (UNSAVED_FORMULA if formula else "") for result, formula in pairs]


def _as_text(value: object) -> str:
    if isinstance(value, str):
        return (
            unguarded(_ESCAPED_CONTROL.sub(" ", value)) if "'" in value or "_" in value else value
        )
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    return str(value).removesuffix(".0")
