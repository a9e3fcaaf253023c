"""Tables in which every cell is a word."""

from collections.abc import Sequence

from hangman.importer.languages import seem_one_language
from hangman.importer.layout.columns import Column
from hangman.importer.layout.markers import without_marker
from hangman.importer.layout.vocabulary import is_section
from hangman.importer.limits import refuse_if_too_many_lines
from hangman.importer.table import Row, Table, excerpt
from hangman.importer.trimming import resemble
from hangman.text import tr

# In place of a column's number.
EVERY_COLUMN = -1


def is_grid(table: Table, columns: Sequence[Column]) -> bool:
    """Columns headed by weeks, or three or more with no heading and nothing to tell them apart."""
    worded = [it for it in columns if it.text_share]
    if table.verbatim or table.roles or table.word_first or len(worded) < 2:
        return False
    if table.header:
        return all(it.is_a_section for it in worded)
    is_numbered = sum(bool(it.values) for it in columns) == 2 * len(worded)
    if len(table.rows) < (2 if table.is_document else 3) or not (worded[2:] or is_numbered):
        return False
    return are_alike([it.values for it in worded]) and not _are_forms_of_a_word(table.rows[:50])


def are_alike(columns: Sequence[Sequence[str]]) -> bool:
    """Whether they all hold varied single words, written the same way and in one language."""
    words = [[without_marker(value) or value for value in values] for values in columns]
    if any(len(set(it)) < 0.8 * len(it) or 3 * sum(" " in w for w in it) > len(it) for it in words):
        return False
    capitals = [sum(word[0].isupper() for word in it) / len(it) for it in words]
    return max(capitals) - min(capitals) < 0.7 and seem_one_language(words)


def _are_forms_of_a_word(rows: Sequence[Row]) -> bool:
    """As in “swim, swam, swum”."""
    worded = ([it.strip() for it in row.filled if it.strip().isalpha()] for row in rows)
    alike = (any(it[0] == ws[0][0] and resemble(it, ws[0]) for it in ws[1:]) for ws in worded)
    return sum(alike) >= 0.6 * len(rows)


def spread(table: Table) -> None:
    """Give each cell a row. Under headings it goes column by column, and they name the groups."""
    cells = [
        (column, row, cell)
        for row in table.rows
        for column, cell in enumerate(row.cells)
        if any(map(str.isalpha, cell)) and not is_section(cell.strip())
    ]
    refuse_if_too_many_lines(len(cells))
    if table.header:
        cells.sort(key=lambda it: it[0])
    table.rows = [
        Row(row.line, [cell], excerpt("".join(table.header[column : column + 1])) or row.group)
        for column, row, cell in cells
    ]
    table.note(tr("Every cell is read as a word, and there are no clues."))
