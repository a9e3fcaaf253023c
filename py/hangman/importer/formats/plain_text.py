"""Telling the kinds of text list apart."""

import re
from dataclasses import replace
from itertools import pairwise, permutations

from hangman.importer.formats.anki import is_anki, read_anki
from hangman.importer.formats.delimited import (
    is_markdown_table,
    read_delimited,
    read_markdown_table,
)
from hangman.importer.formats.own_export import read_export
from hangman.importer.formats.typed import BETWEEN_ITEMS, add_items, is_mostly_runs, read_typed
from hangman.importer.layout.asides import is_hashed
from hangman.importer.layout.cells import lines_of
from hangman.importer.layout.headers import is_header
from hangman.importer.layout.markers import without_marker
from hangman.importer.layout.separators import (
    CSV_SEPARATORS,
    TYPED_SEPARATOR,
    find_separator,
    made_up_separators,
    sample_of,
    wraps_after_commas,
)
from hangman.importer.layout.vocabulary import (
    is_grammar,
    is_section,
    is_title,
    is_word_label,
    role_of,
)
from hangman.importer.limits import MAX_LINES, refuse_if_too_many_lines
from hangman.importer.table import Line, Role, Table
from hangman.text import tr

_EXCEL_HINT = re.compile(r'"?sep=([^\w"])"?[,;\s]*+', re.IGNORECASE)
_FENCE = re.compile(r"```\w*+ *+")
_NUMBERED_ACROSS = re.compile(r"\s*+\d{1,5}[.)]\s[^\d:=]++(?<=\s)\d{1,5}[.)]\s++\w")
_NEXT_NUMBER = re.compile(r"\s(?=\d{1,5}[.)]\s)")


def read_text(text: str) -> Table:
    lines = text.split("\n")
    refuse_if_too_many_lines(len(lines) - lines.count(""))
    # A list copied from a chat or a web page may come in a Markdown code block.
    fences = [Line(n, line) for n, line in enumerate(lines, 1) if line and _FENCE.fullmatch(line)]
    for fence in fences:
        lines[fence.number - 1] = ""
    table = _read_lines(lines)
    for fence in fences:
        table.skip(*fence, tr("The edge of a code block."))
    return table


def _read_lines(lines: list[str]) -> Table:
    if table := read_export(lines):
        return table
    if hint := _EXCEL_HINT.fullmatch(lines[0]):
        table = read_delimited(lines, hint[1], start=1)
        table.skip(1, lines[0], tr("Excel's note of the separator."))
        return table
    if is_anki(lines):
        return read_anki(lines)
    if is_markdown_table(lines):
        return read_markdown_table(lines)
    filled = [Line(number, line) for number, line in enumerate(lines, 1) if line.strip()]
    if not filled:
        return Table()
    return (
        _read_numbered_across(filled) or _read_run_on(filled) or _read_line_by_line(lines, filled)
    )


def as_typed_if_one_column(table: Table) -> Table:
    """A single column may hold numbering, headings and “word - meaning”, like any typed list."""
    if table.width > 1:
        return table
    cells = ((row.line, row.cells[0]) for row in table.rows)
    typed = read_typed([Line(line, it) for line, cell in cells for it in _entries_in(cell)])
    return replace(
        typed,
        notes=typed.notes + table.notes,
        bold_lines=table.bold_lines,
        sheets=table.sheets,
        sheet=table.sheet,
    )


def _entries_in(cell: str) -> list[str]:
    """Two lines in a cell may be one phrase. More are a stack of words."""
    return lines if cell.count("\n") > 1 and (lines := lines_of(cell))[2:] else [cell]


def _read_line_by_line(lines: list[str], filled: list[Line]) -> Table:
    # Headings and comments say nothing about what divides the entries.
    telling = [it.text for it in filled[:1000] if not (is_hashed(it.text) or _is_label(it.text))]
    sample = sample_of(telling or [line.text for line in filled])
    if is_mostly_runs(sample):
        return read_typed(filled, runs_on=True)
    separator = find_separator(sample)
    if not any(map(TYPED_SEPARATOR.search, sample)) and _is_two_line_cards(filled, separator):
        return _read_two_line_cards(filled)
    if separator not in CSV_SEPARATORS:
        return read_typed(filled, separator)
    table = read_delimited(lines, separator)
    if separator not in ",;" or not (_is_comma_list(table) or wraps_after_commas(sample)):
        return as_typed_if_one_column(table)
    return read_typed(filled, runs_on=True)


def _is_label(text: str) -> bool:
    return is_section(text) and not (BETWEEN_ITEMS.search(text) or TYPED_SEPARATOR.search(text))


def _is_comma_list(table: Table) -> bool:
    """Words that run on over several lines, rather than rows and columns."""
    rows = [row for row in table.rows[:100] if row.cells[1:] and not is_hashed(row.cells[0])]
    widths = [len(row.cells) for row in rows]
    if not rows or sum(widths) <= 2 * len(rows) or any(map(is_header, rows[:5])):
        return False
    cells = [cell for row in rows for cell in row.cells[:200]]
    phrases = sum(len(cell.split()) > 3 for cell in cells[1:])
    if 8 * phrases > len(cells) or not all(any(map(str.isalpha, cell)) for cell in cells[1:]):
        return False
    if any(all(is_grammar(row.cell(column)) for row in rows) for column in (1, 2, 3)):
        return False
    if all(row.cells[1].startswith(" ") for row in rows):
        return sum(width > 2 for width in widths) >= len(rows) / 2
    return max(widths) > 3 and (len(set(widths)) > 1 or len(rows) == 1)


def _is_two_line_cards(filled: list[Line], separator: str) -> bool:
    """A word, its longer meaning on the next line, then a blank line."""
    steps = [after.number - before.number for before, after in pairwise(filled)]
    if separator or len(filled) < 4 or set(steps[::2]) != {1} or 1 in steps[1::2]:
        return False
    words, meanings = (sum(len(x.text.split()) for x in filled[side::2]) for side in (0, 1))
    return len(filled) % 2 == 0 and meanings >= 1.5 * words


def _read_two_line_cards(filled: list[Line]) -> Table:
    table = Table(word_first=True, notes=[tr("The line under each word is read as its clue.")])
    for word, meaning in zip(filled[::2], filled[1::2], strict=True):
        table.add(word.number, [word.text, meaning.text])
    return table


def _read_numbered_across(filled: list[Line]) -> Table | None:
    """Several numbered items to a line, as on a worksheet set in columns."""
    crowded = [line for line in filled[:20] if _NUMBERED_ACROSS.match(line.text)]
    if 2 * len(crowded) < len(filled[:20]):
        return None
    items = []
    for number, text in filled:
        items += [
            Line(number, x) for x in _NEXT_NUMBER.split(text, maxsplit=MAX_LINES) if x.strip()
        ]
        refuse_if_too_many_lines(len(items))
    return read_typed(items)


def _read_run_on(filled: list[Line]) -> Table | None:
    """Cards or words that something other than a line end divides."""
    if cards := _read_cards(filled):
        return cards
    *above, line = filled
    if len(above) > 1 or any(not is_title(x.text) or BETWEEN_ITEMS.search(x.text) for x in above):
        return None
    if not _holds_several_words(without_marker(line.text)):
        return None
    table = Table(only_entries=True)
    for title in above:
        table.skip_heading(title.number, title.text)
    add_items(table, line)
    return table


def _holds_several_words(text: str) -> bool:
    first, *others = BETWEEN_ITEMS.split(text, maxsplit=2)
    if is_word_label(first) and others and role_of(others[0]) is Role.DESCRIPTION:
        return False
    if not others or (len(others) == 1 and "," not in text):
        return False
    if "\t" in text:
        return text.count("\t") > 1
    label, colon, _ = first.partition(":")
    if colon and (is_word_label(label) or is_title(label)):
        return True
    return not TYPED_SEPARATOR.search(first) and '"' not in text


def _read_cards(filled: list[Line]) -> Table | None:
    """Quizlet's export with a separator of its own between cards."""
    opening = "\n".join(line.text[:20_000] for line in filled[:20])
    marks = [*made_up_separators(opening), ";", "|", "\t", " - ", ":", "=", ","]
    used = [mark for mark in marks if mark in opening]
    for between, within in permutations(used, 2):
        cards = [card for card in opening.split(between)[:50] if card.strip()]
        is_run_on = len(cards) >= 2 * len(filled[:20]) and between not in ",:= - "
        if between == "\t" and len(filled) > 1:
            continue
        if is_run_on and within not in between and all(within in card for card in cards):
            return _split_cards(filled, between, within)
    return None


def _split_cards(filled: list[Line], between: str, within: str) -> Table:
    table = Table(word_first=True)
    index = 0
    for card in "\n".join(line.text for line in filled).split(between, MAX_LINES):
        start = index + card[: len(card) - len(card.lstrip())].count("\n")
        table.add(filled[start].number, card.split(within, 1))
        index += card.count("\n")
    return table
