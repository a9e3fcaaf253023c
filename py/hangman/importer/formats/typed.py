"""Lists as people type them: plain, numbered or bulleted, with or without meanings."""

import re

from hangman.importer.layout.markers import without_marker, without_markers
from hangman.importer.layout.separators import TYPED_SEPARATOR
from hangman.importer.layout.vocabulary import is_section, is_title, is_word_label
from hangman.importer.limits import MAX_LINES
from hangman.importer.remarks import with_remarks_masked
from hangman.importer.table import Line, Table
from hangman.text import tr

_IN_BRACKETS = re.compile(r"\s\(([^()]++)\)$")
BETWEEN_ITEMS = re.compile(r"[,;\t|•·]")
_SUBTITLE = re.compile(r"[A-Z0-9][\w '’]*+: [A-Z0-9][\w '’]*+")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_WRAPPED = re.compile(r'(\*\*|__|`|")([^*_`"]++)\1')


def read_typed(lines: list[Line], separator: str = "") -> Table:
    table = Table(word_first=True)
    texts = [_unwrapped(line.text.strip()) if line.text[0] == '"' else line.text for line in lines]
    items = without_markers([text.strip() for text in texts])
    marked = [item != text.strip() for item, text in zip(items, texts, strict=True)]
    is_marked_list = sum(marked) >= max(2, len(lines) / 2)
    is_hashed_list = all(item.startswith("#") for item in items)
    is_mostly_plain = 3 * sum(map(bool, map(TYPED_SEPARATOR.search, items))) <= len(items)
    for index, (line, item) in enumerate(zip(lines, items, strict=True)):
        if not marked[index] and not is_hashed_list and _is_heading(lines, index, table):
            _add_heading(table, line)
        elif is_marked_list and not marked[index]:
            reason = tr("Not numbered or bulleted, as the entries are.")
            table.skip(line.number, line.text, reason, _cells(item, separator))
        elif is_mostly_plain and _SUBTITLE.fullmatch(item):
            table.add(line.number, [item])
            table.note(
                tr("A line such as “Title: Subtitle” is read whole. Put a dash before a clue.")
            )
        else:
            table.add(line.number, _cells(item, separator) if item else [line.text])
    if any("," in row.cells[0] for row in table.rows):
        table.note(
            tr("Lines with commas are read as phrases. Put separate words on separate lines.")
        )
    if len(table.rows) == 1 and len(table.rows[0].cells[0].split(maxsplit=5)) > 4:
        table.note(tr("This is read as one phrase. Put commas between separate words."))
    return table


def add_items(table: Table, line: Line) -> None:
    """Several words on one line, perhaps after a label such as “Week 1:”."""
    label, colon, rest = line.text.partition(":")
    if colon and not BETWEEN_ITEMS.search(label):
        table.skip_heading(line.number, label)
    else:
        rest = line.text
    for item in BETWEEN_ITEMS.split(rest, maxsplit=MAX_LINES):
        table.add(line.number, [without_marker(item)])
    table.note(tr("Each item between commas or other separators is read as an entry of its own."))


def _add_heading(table: Table, line: Line) -> None:
    if line.text.partition(":")[2].count(",") >= 2:
        add_items(table, line)
    else:
        table.skip_heading(line.number, line.text)


def _is_heading(lines: list[Line], index: int, table: Table) -> bool:
    text = lines[index].text.strip()
    if text.startswith(("#", "// ")) or is_section(text):
        return True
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
        return _IN_BRACKETS.split(item)
    return [cells[0], *(_unwrapped(cell.strip()) if "*" in cell else cell for cell in cells[1:])]


def _unwrapped(text: str) -> str:
    wrapped = _WRAPPED.fullmatch(text)
    return wrapped[2] if wrapped else text
