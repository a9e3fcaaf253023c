"""CSV and its relatives."""

import csv
import re
from collections.abc import Iterator

from hangman.importer.formats.formulas import unguarded
from hangman.importer.layout.separators import is_several_cards
from hangman.importer.table import Table
from hangman.text import tr

# An unclosed quote must not swallow the rest of the list.
_MAX_RECORD_LINES = 60
# Each broken record is read twice, so a file full of them is read line by line.
_MAX_BROKEN_RECORDS = 100
_MARKDOWN_RULE = re.compile(r"[ |:]*+-[ |:-]*+")
_STYLING = re.compile(r"</?(?:center|span|font|[biu]|em|strong)\b[^<>]*+>")
_BOLD_LINE = re.compile(r"\*\*[^*]++\*\*:?")
_MARKDOWN_BAR = re.compile(r"(?<!\\)\|")


def read_delimited(lines: list[str], separator: str, start: int = 0) -> Table:
    table = Table(separator=separator)
    for number, cells in _records(lines, separator, start):
        table.add(number, map(unguarded, cells) if "'" in "".join(cells) else cells)
    return table


def _records(lines: list[str], separator: str, index: int) -> Iterator[tuple[int, list[str]]]:
    broken = 0
    while index < len(lines):
        line, used = lines[index], 1
        if '"' in line:
            reach = _MAX_RECORD_LINES if broken < _MAX_BROKEN_RECORDS else 1
            following = (lines[i] + "\n" for i in range(index, min(index + reach, len(lines))))
            reader = csv.reader(following, delimiter=separator, skipinitialspace=True, strict=True)
            try:
                cells, used = next(reader), reader.line_num
            except csv.Error:
                cells, broken = _leniently(line, separator), broken + 1
            if used > 1 and _swallows_cards(cells, separator):
                cells, used, broken = line.split(separator), 1, broken + 1
            yield index + 1, cells
        elif line:
            yield index + 1, line.split(separator)
        index += used


def _swallows_cards(cells: list[str], separator: str) -> bool:
    """Quizlet quotes nothing, so a quote in one card and another in a later one are no pair."""
    if separator == "\t":
        return any("\t" in cell and "\n" in cell and "</" not in cell for cell in cells)
    return len(cells) == 1 and is_several_cards(cells[0], separator)


def _leniently(line: str, separator: str) -> list[str]:
    # Quizlet's tabbed export quotes nothing, so a quote there is part of the text.
    if separator == "\t" or line.count('"') % 2 or len(line) >= csv.field_size_limit():
        return line.split(separator)
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True))


def rejoin_descriptions(table: Table) -> None:
    """Quizlet and typists don't quote a description with commas, so it fills several cells."""
    if table.separator not in (",", ";"):
        return
    rows = [row for row in table.rows if len(row.cells) > 1]
    width = len(table.header) or min((_unspilled_width(row.cells) for row in rows), default=0)
    for cells in (row.cells for row in rows):
        if len(cells) > width > 1 and all(cell.startswith(" ") for cell in cells[width:]):
            cells[width - 1 :] = [table.separator.join(cells[width - 1 :])]


def _unspilled_width(cells: list[str]) -> int:
    if cells[1].startswith(" ") or not any(map(str.isalpha, cells[0])):
        return len(cells)
    return sum(not cell.startswith(" ") for cell in cells[1:]) + 1


def is_markdown_table(lines: list[str]) -> bool:
    return any("|" in line and _MARKDOWN_RULE.fullmatch(line) for line in lines[:50])


def _is_above_rule(lines: list[str], number: int) -> bool:
    return is_markdown_table(lines[number : number + 1])


def _places_of(first: list[str], later: list[str]) -> list[int]:
    """From 1, with 0 for a column that is missing. Nothing unless they share their labels."""
    places = {label.strip().lower(): place for place, label in enumerate(later, 1)}
    order = [places.get(label.strip().lower(), 0) for label in first]
    has_moved = any(found not in (0, place) for place, found in enumerate(order, 1))
    return order if has_moved and len(places) == len(later) and sum(map(bool, order)) > 1 else []


def read_markdown_table(lines: list[str]) -> Table:
    table = Table(only_entries=True)
    # Where a later table keeps each of the first one's columns, if it has them in other places.
    order: list[int] = []
    for number, line in enumerate((_STYLING.sub("", it).strip() for it in lines), 1):
        if "|" in line and _MARKDOWN_RULE.fullmatch(line):
            if table.rows and table.rows[-1].line == number - 1:
                header = table.rows.pop()
                table.header = table.header or header.cells
                order = _places_of(table.header, header.cells)
                table.skip_row(header, tr("The column headings."))
            table.skip(number, line, tr("A ruled line."))
        elif "|" in line:
            cells = _MARKDOWN_BAR.split(line.removeprefix("|"))
            table.add(number, (cell.replace("\\|", "|").replace("**", "") for cell in cells))
            if (
                order
                and table.rows[-1:]
                and table.rows[-1].line == number
                and not _is_above_rule(lines, number)
            ):
                row = table.rows.pop()
                table.add(row.line, map(row.cell, order))
        elif line.startswith("#") or _BOLD_LINE.fullmatch(line):
            table.skip_heading(number, line)
        elif line:
            table.skip(number, line, tr("Outside the table."))
    return table
