"""Giving each entry a row, and each of its parts a cell, where a table was laid out for the eye."""

import re
from collections import Counter
from itertools import zip_longest

from hangman.importer.layout.headers import is_header
from hangman.importer.layout.separators import SUBTITLE, TYPED_SEPARATOR
from hangman.importer.layout.vocabulary import is_grammar, is_section, is_sentence
from hangman.importer.limits import refuse_if_too_many_lines
from hangman.importer.remarks import with_remarks_masked
from hangman.importer.remedies import NO_CLUE, doubt
from hangman.importer.table import Row, Table
from hangman.text import tr

_CARELESS_SEPARATOR = re.compile(rf"{TYPED_SEPARATOR.pattern}|\s[-–](?=\w{{4}}|\w++ )|(?<=\S)  ")
_UNEVEN = doubt(
    tr("The cells of this row have different numbers of lines, so the clue may be another word’s."),
    NO_CLUE,
    description="",
)


def close_up_tabs(table: Table) -> None:
    """Tabs that only line up the text put the same number of cells in different columns."""
    if table.separator != "\t" or table.verbatim or not any("" in it.cells for it in table.rows):
        return
    counts = [len(row.filled) for row in table.rows]
    usual = max(Counter(n for n in counts if n > 1).most_common(1), default=(0, 0))[0]
    widths = {len(row.cells) for row, n in zip(table.rows, counts, strict=True) if n == usual}
    fuller = [row for row, n in zip(table.rows, counts, strict=True) if n > usual]
    if len(widths) > 1 and 5 * len(fuller) <= len(counts) and not any(map(is_header, fuller[:5])):
        table.rows = [Row(row.line, row.filled) for row in table.rows]


def unstack(table: Table) -> None:
    """Words one under another in a cell, with their clues level with them in the next."""
    if table.only_entries or table.verbatim or table.word_first:
        return
    rows, table.rows = table.rows, []
    for row in rows:
        table.rows += _unstacked(row, table) if any("\n" in it for it in row.cells) else [row]
        refuse_if_too_many_lines(len(table.rows))


def lines_of(cell: str) -> list[str]:
    """A line in brackets, or a part of speech, belongs to the word above it."""
    lines: list[str] = []
    for line in filter(None, map(str.strip, cell.split("\n"))):
        if lines and (line[0] in "([/" or (line[-1] == "." and is_grammar(line))):
            lines[-1] += " " + line
        else:
            lines.append(line)
    return lines


def _unstacked(row: Row, table: Table) -> list[Row]:
    stacks = [lines_of(cell) for cell in row.cells]
    worded = [it for it in stacks if any(map(str.isalpha, "".join(it)))]
    tall = [it for it in worded if it[1:]]
    if not tall or 2 * sum(line.count(" ") > 3 for line in tall[0]) > len(tall[0]):
        return [row]
    label = worded[0][0] if len(worded[0]) == 1 else ""
    is_even = len({*map(len, tall)}) == 1
    if is_section(label):
        table.skip_heading(row.line, label)
    elif label and not (tall[1:] and is_even and tall[0][2:]):
        return [row]  # one word, and several lines about it
    elif not tall[1:] and worded[1:] and not tall[0][2:]:
        return [row]  # a phrase that was broken in two
    if label:
        stacks = [it * len(tall[0]) if len(it) == 1 else it for it in stacks]
    is_level = is_even and (label or len(tall) == len(worded))
    level = Table()
    for cells in zip_longest(*stacks, fillvalue=""):
        level.add(row.line, cells)
    return level.rows if is_level else [it.doubted(_UNEVEN) for it in level.rows]


def divide_stray_lines(table: Table) -> None:
    """Where most rows have a clue, one that was typed another way has too."""
    lone = [place for place, row in enumerate(table.rows) if len(row.cells) == 1]
    if table.verbatim or table.roles or 2 * len(lone) > len(table.rows):
        return
    for place in lone:
        text = (row := table.rows[place]).cells[0].strip()
        found = _CARELESS_SEPARATOR.search(with_remarks_masked(text), 1)
        if found and not SUBTITLE.fullmatch(text) and not is_sentence(text[: found.start()]):
            cells = filter(None, (text[: found.start()], text[found.end() :].strip()))
            table.rows[place] = row._replace(cells=list(cells))
