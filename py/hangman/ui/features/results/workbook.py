"""Tables as an xlsx workbook. It is a bundle of its own, since openpyxl is slow to load."""

import io
import re
from collections.abc import Mapping, Sequence
from typing import Any

import openpyxl
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

_WIDEST = 45
_LONGEST_TITLE = 31


def _fill(sheet: Any, rows: Sequence[Sequence[str | int]]) -> None:
    widths: dict[int, int] = {}
    for row, values in enumerate(rows, start=1):
        for column, value in enumerate(values, start=1):
            cell = sheet.cell(row, column)
            if isinstance(value, int):
                cell.value = value
            elif value:
                cell.value = ILLEGAL_CHARACTERS_RE.sub("", value)
                # Never a formula, a date or a number, even once the cell has been edited.
                cell.data_type, cell.number_format = "s", "@"
            widths[column] = max(widths.get(column, 0), len(str(value)))
    for cell in sheet[1]:
        cell.font = Font(bold=True)
    for column, width in widths.items():
        sheet.column_dimensions[get_column_letter(column)].width = min(width + 2, _WIDEST)
    sheet.freeze_panes = "B2"


def workbook_of(tables: Mapping[str, Sequence[Sequence[str | int]]]) -> bytes:
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in tables.items():
        _fill(book.create_sheet(re.sub(r"[\\*?:/\[\]]", " ", title)[:_LONGEST_TITLE]), rows)
    book.save(saved := io.BytesIO())
    return saved.getvalue()
