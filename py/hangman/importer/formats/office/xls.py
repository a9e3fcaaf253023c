"""Excel's workbooks from before 2007. The only module that imports xlrd."""

import io
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any

import xlrd

from hangman.importer.formats.office.archives import refusing_damage
from hangman.importer.formats.office.sheets import (
    DAMAGED_WORKBOOK,
    STYLED_ROWS,
    Sheet,
    read_sheets,
)
from hangman.importer.formats.unsupported import has_password
from hangman.importer.limits import MAX_CELLS, MAX_SHEETS, expands_too_far
from hangman.importer.table import Table, lines_in_bold

_NO_VALUE = (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK)


def read_xls(content: bytes, sheet_name: str | None) -> Table:
    with refusing_damage(DAMAGED_WORKBOOK):
        book = _open(content)
        if book.nsheets > MAX_SHEETS:
            raise expands_too_far()
        sheets = []
        cells = 0
        for sheet in map(book.sheet_by_index, range(book.nsheets)):
            cells += sum(map(sheet.row_len, range(sheet.nrows))) + 4 * sheet.nrows
            if cells > MAX_CELLS:
                raise expands_too_far()
            sheets.append(
                Sheet(
                    name=sheet.name,
                    is_visible=not sheet.visibility,
                    values=partial(_values, sheet),
                    bold_lines=partial(_bold_lines, sheet),
                    was_left_open=bool(sheet.sheet_visible),
                )
            )
        return read_sheets(sheets, sheet_name)


def _open(content: bytes) -> Any:
    try:
        return xlrd.open_workbook(
            file_contents=content,
            logfile=io.StringIO(),
            formatting_info=True,
            on_demand=True,
            ragged_rows=True,
        )
    except xlrd.XLRDError as error:
        if "encrypted" in str(error):
            raise has_password() from error
        raise


def _values(sheet: Any) -> Iterator[list[object]]:
    for row in sheet.get_rows():
        yield [_value(cell, sheet.book.datemode) for cell in row]


def _value(cell: Any, datemode: int) -> object:
    if cell.ctype == xlrd.XL_CELL_DATE:
        with suppress(OverflowError):
            moment = xlrd.xldate_as_datetime(cell.value, datemode)
            return moment.time() if 0 <= cell.value < 1 else moment
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return bool(cell.value)
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return xlrd.error_text_from_code[cell.value]
    return cell.value


def _bold_lines(sheet: Any) -> set[int]:
    fonts, styles = sheet.book.font_list, sheet.book.xf_list
    weights = {}
    for index in range(min(sheet.nrows, STYLED_ROWS)):
        filled = [cell for cell in sheet.row(index) if cell.ctype not in _NO_VALUE]
        with suppress(IndexError):
            weights[index + 1] = [
                fonts[styles[c.xf_index].font_index].weight >= 700 for c in filled
            ]
    return lines_in_bold(weights)
