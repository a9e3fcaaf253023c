"""What every kind of workbook shares: choosing a sheet, and turning its values into text."""

import datetime
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from hangman.engine.errors import InputError
from hangman.importer.formats.formulas import unguarded
from hangman.importer.layout.headers import is_header
from hangman.importer.limits import MAX_CELLS, MAX_CHARACTERS, MAX_SHEETS, expands_too_far
from hangman.importer.table import Row, Table, excerpt
from hangman.text import tr

DAMAGED_WORKBOOK = tr(
    "That workbook is damaged and can't be read. Save it again, or paste the words."
)
_OPENING_ROWS = 12
# Styles are slow to read, so they are read only this far down.
STYLED_ROWS = 3000

_ESCAPED_CONTROL = re.compile("_x00[01][0-9A-F]_")


class Sheet(NamedTuple):
    """`values` gives every row from the first."""

    name: str
    is_visible: bool
    values: Callable[[], Iterable[Sequence[object]]]
    bold_lines: Callable[[], set[int]] = set
    was_left_open: bool = False


def read_sheets(sheets: list[Sheet], wanted: str | None) -> Table:
    if len(sheets) > MAX_SHEETS:
        raise expands_too_far()
    sheet, names = _choose(sheets, wanted)
    table = Table(sheets=names, sheet=sheet.name)
    characters = 0
    for number, cells in _filled_rows(sheet):
        # One shared string can stand in any number of cells.
        characters += sum(map(len, cells))
        if characters > MAX_CHARACTERS:
            raise expands_too_far()
        table.add(number, cells)
    table.bold_lines = sheet.bold_lines()
    return table


def _choose(sheets: list[Sheet], wanted: str | None) -> tuple[Sheet, tuple[str, ...]]:
    """A sheet with a header row, or else any with content. The one left open comes first."""
    visible = {sheet.name: sheet for sheet in sheets if sheet.is_visible}
    if not visible:
        raise InputError(tr("That workbook shows no sheet. Type or paste the words."))
    openings = {name: list(islice(_filled_rows(s), _OPENING_ROWS)) for name, s in visible.items()}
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
        return visible[wanted], names
    ranked = sorted(names or visible, key=lambda name: not visible[name].was_left_open)
    headed = (name for name in ranked if any(is_header(Row(*row)) for row in openings[name]))
    return visible[next(headed, ranked[0])], names


def _filled_rows(sheet: Sheet) -> Iterator[tuple[int, list[str]]]:
    count = 0
    for number, values in enumerate(sheet.values(), 1):
        count += len(values) + 4
        if count > MAX_CELLS:
            raise expands_too_far()
        if values and any(cells := ["" if it is None else _as_text(it) for it in values]):
            yield number, cells


def _as_text(value: object) -> str:
    if isinstance(value, str):
        return (
            unguarded(_ESCAPED_CONTROL.sub(" ", value)) if "'" in value or "_" in value else value
        )
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    return str(value).removesuffix(".0")
