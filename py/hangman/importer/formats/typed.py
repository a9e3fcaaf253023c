"""Lists as people type them: plain, numbered or bulleted, with or without meanings."""

import re

from hangman.importer.layout.asides import asides_among, skip_hashed, skip_key
from hangman.importer.layout.markers import without_marker, without_markers
from hangman.importer.layout.separators import SUBTITLE, TYPED_SEPARATOR
from hangman.importer.layout.vocabulary import (
    is_grammar,
    is_section,
    is_sentence,
    is_title,
    is_word_label,
    mentions_words,
    role_of,
)
from hangman.importer.limits import MAX_LINES
from hangman.importer.remarks import with_remarks_masked
from hangman.importer.remedies import PLAY_ANYWAY
from hangman.importer.table import Line, Row, Table
from hangman.importer.trimming import TAG_BEFORE_CLUE, first_spelling, without_tag
from hangman.text import tr

_IN_BRACKETS = re.compile(r"\s\(([^()]++)\)$")
BETWEEN_ITEMS = re.compile(r"[,;\t|•·]")
_AFTER_LABEL = re.compile(r":| [-–—] ")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_WRAPPED = re.compile(r'(\*\*|__|`|")([^*_`"]++)\1')


def read_typed(lines: list[Line], separator: str = "", *, runs_on: bool = False) -> Table:
    """With `runs_on`, commas are known to stand between words."""
    table = Table(word_first=True, only_entries=runs_on)
    hashed, keys = asides_among([line.text for line in lines])
    for place, mark in keys.items():
        skip_key(table, Row(lines[place].number, [lines[place].text]), mark)
    asides = [lines[place] for place in sorted(hashed)]
    lines = [line for place, line in enumerate(lines) if place not in hashed and place not in keys]
    for number, text in asides:
        skip_hashed(table, Row(number, [text]))
    _add_lines(table, lines, separator, runs_on)
    if table.rows and not any(it.number <= table.rows[0].line for it in table.headings):
        table.title = ""
    phrases = [
        row.cells[0] for row in table.rows if not row.cells[1:] and row.cells[0].count(" ") > 3
    ]
    if 2 * sum(it.islower() or len(table.rows) == 1 for it in phrases) > len(table.rows):
        table.note(tr("Each line is read as one phrase. Put commas between separate words."))
    return table


def _add_lines(table: Table, lines: list[Line], separator: str, runs_on: bool) -> None:
    texts = [
        (_unwrapped(it.text.strip()) if it.text[0] == '"' else it.text).strip() for it in lines
    ]
    items = without_markers(texts)
    marked = [item != text for item, text in zip(items, texts, strict=True)]
    is_marked_list = sum(marked) >= max(2, len(lines) / 2) and not runs_on
    with_clue = sum(map(bool, map(TYPED_SEPARATOR.search, items)))
    is_mostly_plain = 3 * with_clue <= len(items)
    if is_mostly_plain and 2 * sum(map(bool, map(TAG_BEFORE_CLUE.search, items))) > len(items):
        items = [TAG_BEFORE_CLUE.sub(" - ", item, count=1) for item in items]
    runs_on = runs_on or (is_mostly_plain and not separator and _has_runs_of_words(items))
    for index, (line, item) in enumerate(zip(lines, items, strict=True)):
        following = "".join(items[index + 1 : index + 2])
        heads_marked = is_marked_list and not marked[index] and any(marked[index + 1 : index + 2])
        heads_run = runs_on and "," in following and following[:1].islower()
        if texts[index].startswith("**") and _WRAPPED.fullmatch(texts[index]):
            table.bold_lines.add(line.number)
        if is_section(item.lstrip("*_=- ")) or (
            not marked[index] and _is_heading(lines, index, table)
        ):
            _add_heading(table, Line(line.number, item))
        elif (heads_marked or heads_run) and _is_a_name(item):
            table.skip_heading(line.number, item)
        elif is_marked_list and not marked[index]:
            reason = tr("Not numbered or bulleted, as the entries are.")
            table.skip(line.number, line.text, reason, _cells(item, separator), PLAY_ANYWAY)
        elif runs_on and _holds_items(item):
            add_items(table, Line(line.number, item))
        elif is_mostly_plain and SUBTITLE.fullmatch(item):
            table.add(line.number, [item])
            table.note(
                tr("A line such as “Title: Subtitle” is read whole. Put a dash before a clue.")
            )
        else:
            table.add(line.number, _cells(item, separator) if item else [line.text])


def _has_runs_of_words(items: list[str]) -> bool:
    """Whether lines with commas are words in a row, and not phrases or a word's spellings."""
    with_commas = [it for it in items[:500] if "," in it and first_spelling(it) == it]
    runs = [it for it in with_commas if it.count(",") > 1 and it.count(" ") <= 1.5 * it.count(",")]
    phrases = sum(it.count(" ") > 1 and not is_sentence(it) for it in items[:500] if it not in runs)
    return 2 * len(runs) > len(with_commas) and phrases <= len(runs)


def is_mostly_runs(sample: list[str]) -> bool:
    """Long runs of words between commas, whatever labels and remarks stand around them."""
    runs = [it for line in sample if (it := _run_in(line))[4:]]
    items = [item for run in runs for item in run]
    if len(items) <= 1.2 * len(sample) or len({*map(len, runs)}) == 1 < len(runs) == len(sample):
        return False
    is_table = sum(map(bool, map(role_of, runs[0]))) > 2 or sum(map(is_grammar, items)) >= len(runs)
    return not is_table and 4 * sum(it.count(" ") > 1 or it[:1].isdigit() for it in items) < len(
        items
    )


def _run_in(line: str) -> list[str]:
    """A label that could be a word is one, and what follows is its clue."""
    *label, rest = _AFTER_LABEL.split(line, maxsplit=1)
    is_divided = (
        "\t" in line or ";" in line or "|" in line or "=" in line or re.search(r",\S", line)
    )
    return [] if is_divided or (label and not _names_words(label[0])) else rest.strip().split(", ")


def _names_words(label: str) -> bool:
    return is_section(label) or (" " in label and mentions_words(label))


def _holds_items(item: str) -> bool:
    *label, rest = _AFTER_LABEL.split(item, maxsplit=1)
    parts = BETWEEN_ITEMS.split(rest, maxsplit=20)[:20]
    if is_sentence(item) and 4 * sum(len(it.split()) > 3 for it in parts) >= len(parts):
        return False
    if label and not BETWEEN_ITEMS.search(label[0]):
        return _names_words(label[0]) or len(parts) > 2
    return BETWEEN_ITEMS.search(item) is not None


def _is_a_name(item: str) -> bool:
    """Short, with a capital, and with no clue."""
    text = item.strip("*_")
    is_plain = not (BETWEEN_ITEMS.search(text) or TYPED_SEPARATOR.search(text))
    return text[:1].isupper() and is_plain and text.count(" ") < 4 and text[-1] not in ".!?"


def add_items(table: Table, line: Line) -> None:
    """Several words on one line, perhaps after a label such as “Week 1:”."""
    label, *rest = _AFTER_LABEL.split(line.text, maxsplit=1)
    if is_labelled := bool(rest) and not BETWEEN_ITEMS.search(label):
        table.skip_heading(line.number, label)
    items = rest[0].lstrip("* ") if is_labelled else line.text
    for item in BETWEEN_ITEMS.split(items, maxsplit=MAX_LINES):
        table.add(line.number, [without_marker(item)])
    table.note(tr("Each item between commas or other separators is read as an entry of its own."))


def _add_heading(table: Table, line: Line) -> None:
    if "".join(_AFTER_LABEL.split(line.text, maxsplit=1)[1:]).count(",") >= 2:
        add_items(table, line)
    else:
        table.skip_heading(line.number, line.text)


def _is_heading(lines: list[Line], index: int, table: Table) -> bool:
    text = lines[index].text.strip()
    if text.endswith(":") and not TYPED_SEPARATOR.search(text):
        return True
    if table.rows or index + 1 == len(lines):
        return False
    if ": ___" in text or ":___" in text:  # a worksheet's “Name: ____”
        return True
    rules = [bool(_UNDERLINE.fullmatch(line.text.strip())) for line in lines[index + 1 : index + 4]]
    if rules[0] and not any(rules[1:]) and not TYPED_SEPARATOR.search(text):
        return True
    label, *rest = TYPED_SEPARATOR.split(text, maxsplit=1)
    is_labelled_list = is_word_label(label) and "".join(rest).count(",") >= 2
    return is_title(label) or is_labelled_list or (index == 0 and _stands_apart(lines))


def _stands_apart(lines: list[Line]) -> bool:
    """A first line that is longer than the rest, and alone in having a blank line after it."""
    first, rest = lines[0], lines[1:20]
    if len(rest) < 2 or TYPED_SEPARATOR.search(first.text):
        return False
    is_block = rest[-1].number - rest[0].number == len(rest) - 1
    is_longer = len(first.text.split()) > max(2, *(len(line.text.split()) for line in rest))
    return is_block and is_longer and rest[0].number > first.number + 1


def _cells(item: str, separator: str) -> list[str]:
    if separator and separator in item:
        # A single character or spaces may occur in the description as well.
        cells = item.split(separator, -1 if len(separator.strip()) > 1 else 1)
    else:
        found = TYPED_SEPARATOR.search(with_remarks_masked(item))
        cells = [item[: found.start()], item[found.end() :]] if found else [item]
    if len(cells) == 1:
        return _IN_BRACKETS.split(item) if without_tag(item) == item else cells
    return [cells[0], *(_unwrapped(cell.strip()) if "*" in cell else cell for cell in cells[1:])]


def _unwrapped(text: str) -> str:
    wrapped = _WRAPPED.fullmatch(text)
    return wrapped[2] if wrapped else text
