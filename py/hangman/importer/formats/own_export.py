"""The CSV that we export, whose header row also holds the list's name, alphabet and rules.

There they survive a spreadsheet: sorting and deleting rows leave them alone, and their labels keep
a name such as “3/4” from becoming a date.
"""

import csv
import re
from collections.abc import Mapping
from contextlib import suppress

from hangman.engine.rules import MAX_LIVES
from hangman.engine.secret import tidy
from hangman.importer.formats.delimited import read_delimited
from hangman.importer.formats.formulas import unguarded
from hangman.importer.table import Row, Table, excerpt
from hangman.text import tr

_COLUMNS = ["Word", "Clue"]
_NAME = "Hangman list"
_RULE_VALUES = {
    "lives": [str(lives) for lives in range(1, MAX_LIVES + 1)],
    "gallows": ["1"],
    "calls": ["sudden"],
}
_HEADER = re.compile(rf'"?Word"?([,;\t|])"?Clue"?\1"?{_NAME}:')
# Where Excel expects semicolons it keeps each line in one cell, and saves that in quotes.
_HEADER_IN_ONE_CELL = '"Word,""Clue"",'
# Version 1 wrote no settings, and only canonical words.
_FIRST_HEADER = '"Word","Clue"'


def header_of(name: str, alphabet_code: str, rules: Mapping[str, str]) -> list[str]:
    settings = {"alphabet": alphabet_code, **rules}
    labelled = (f"{key.capitalize()}: {value}" for key, value in settings.items() if value)
    return [*_COLUMNS, f"{_NAME}: {' '.join(name.splitlines())}".strip(), *labelled]


def read_export(lines: list[str]) -> Table | None:
    if lines[0].startswith(_HEADER_IN_ONE_CELL):
        with suppress(csv.Error):
            lines = [";".join(cells).rstrip(";") for cells in csv.reader(lines, delimiter=";")]
    if header := _HEADER.match(lines[0]):
        return read_delimited(lines, header[1])
    if lines[0] == _FIRST_HEADER:
        table = read_delimited(lines, ",")
        table.verbatim = all(tidy(row.cells[0]) == row.cells[0] for row in table.rows[1:])
        return table
    return None


def take_settings(table: Table) -> None:
    """Move the settings out of the header row, whatever kind of file it was saved as."""
    place = next((place for place, row in enumerate(table.rows[:5]) if _is_header(row)), None)
    if place is None:
        return
    cells = table.rows[place].cells
    table.verbatim = True
    for column, cell in enumerate(cells):
        label, _, value = (part.strip() for part in cell.partition(":"))
        if label == _NAME:
            table.title = excerpt(value)
        elif label == "Alphabet":
            table.alphabet_code = value
        elif value in _RULE_VALUES.get(label.lower(), ()):
            table.rules[label.lower()] = value
        elif label.lower() in _RULE_VALUES:
            table.note(tr("“{rule}” is not a rule, so it is left out.", rule=excerpt(cell)))
        else:
            continue
        cells[column] = ""
    while not cells[-1].strip():
        cells.pop()
    if not table.separator:  # reading CSV has removed the apostrophes already
        for row in table.rows:
            row.cells[:] = map(unguarded, row.cells)
        table.title = unguarded(table.title)


def _is_header(row: Row) -> bool:
    return row.filled[:2] == _COLUMNS and any(cell.startswith(_NAME + ":") for cell in row.cells)
