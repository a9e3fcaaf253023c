"""Word documents. The only module that imports mammoth."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from typing import Any, NamedTuple
from xml.parsers import expat

import mammoth.docx
from mammoth import documents

from hangman.importer.formats.office.archives import archive_of, parts_of, refusing_damage
from hangman.importer.formats.plain_text import read_text
from hangman.importer.formats.safe_xml import Walker
from hangman.importer.formats.text_file import with_plain_line_ends
from hangman.importer.layout.cells import lines_of
from hangman.importer.layout.grids import are_alike
from hangman.importer.layout.separators import TYPED_SEPARATOR
from hangman.importer.layout.vocabulary import is_section
from hangman.importer.limits import MAX_DOCUMENT_ELEMENTS, refuse_if_too_wide
from hangman.importer.table import Table, lines_in_bold, one_line
from hangman.text import tr

_DAMAGED = tr("That Word document is damaged and can't be read. Save it again, or paste the words.")
_HEADING_STYLES = ("heading", "title", "subtitle")


class _Line(NamedTuple):
    """A line of a paragraph, which is one cell, or a row of a table."""

    cells: list[str]
    marker: str = ""
    is_row: bool = False
    is_heading: bool = False
    # Whether each of its runs of text is bold.
    weights: tuple[bool, ...] = ()

    @property
    def text(self) -> str:
        return " - ".join(cell.replace("\n", " ") for cell in self.cells if cell.strip())


def read_docx(content: bytes) -> Table:
    with refusing_damage(_DAMAGED):
        parts = parts_of(content)
        walker = Walker(MAX_DOCUMENT_ELEMENTS)
        for part in parts.values():
            with suppress(expat.ExpatError):  # a picture
                walker.walk(part)
        lines = list(_lines(mammoth.docx.read(archive_of(parts)).value.children))
    rows = sum(max(map(len, map(lines_of, it.cells))) for it in lines if it.is_row)
    bold = lines_in_bold({number: it.weights for number, it in enumerate(lines, 1)})
    others = sum(_looks_like_entry(it) for n, it in enumerate(lines, 1) if n not in bold)
    table = _as_table(lines, bold) if rows > others else _as_text(lines)
    table.bold_lines, table.is_document = table.bold_lines | bold, True
    return table


def _looks_like_entry(line: _Line) -> bool:
    if line.is_heading or line.is_row or not line.text or is_section(line.text):
        return False
    is_short = len(line.text.split()) <= 3
    return is_short or bool(TYPED_SEPARATOR.search(line.text))


def _as_table(lines: list[_Line], bold: set[int]) -> Table:
    table = Table()
    for number, line in enumerate(lines, 1):
        if line.is_row:
            table.add(number, line.cells)
        elif line.is_heading or number in bold or is_section(line.text):
            table.skip_heading(number, line.text)
        elif line.text:
            table.skip(number, line.text, tr("Not in a table, as the entries are."))
    return table


def _as_text(lines: list[_Line]) -> Table:
    table = read_text("\n".join("" if it.is_heading else it.marker + it.text for it in lines))
    headings = Table()
    for number, line in enumerate(lines, 1):
        if line.is_heading:
            headings.skip_heading(number, line.text)
    table.skipped += headings.skipped
    table.headings += headings.headings
    if headings.skipped and all(row.line > headings.skipped[0].line for row in table.rows[:1]):
        table.title = headings.title
    return table


def _lines(blocks: list[Any]) -> Iterator[_Line]:
    numbers = count(1)
    for block in blocks:
        if isinstance(block, documents.Table):
            yield from _table_lines(block)
        elif isinstance(block, documents.Paragraph):
            is_heading = (block.style_name or "").lower().startswith(_HEADING_STYLES)
            for text in with_plain_line_ends(_text(block)).removesuffix("\n").split("\n"):
                if not text.strip():
                    yield _Line([])
                    continue
                marker = ""
                if block.numbering:
                    marker = f"{next(numbers)}. " if block.numbering.is_ordered else "• "
                yield _Line([text], marker, is_heading=is_heading, weights=_weights(block))


def _table_lines(table: Any) -> Iterator[_Line]:
    rows = _children(table, documents.TableRow)
    grid = [_children(row, documents.TableCell) for row in rows]
    # One row or one column only lays out the page, and its cells hold the paragraphs.
    if (len(grid) == 1 and not _are_pairs(grid[0])) or all(len(cells) == 1 for cells in grid):
        yield from _lines([block for cells in grid for cell in cells for block in cell.children])
        return
    merged_until: dict[int, int] = {}
    for index, (row, cells) in enumerate(zip(rows, grid, strict=True)):
        texts: list[str] = []
        for cell in cells:
            while merged_until.get(len(texts), 0) > index:
                texts.append("")
            refuse_if_too_wide(len(texts) + cell.colspan)
            for column in range(len(texts), len(texts) + cell.colspan):
                merged_until[column] = index + cell.rowspan
            texts += ["\n".join(_stack(cell)), *[""] * (cell.colspan - 1)]
        weights = tuple(row.is_header or it for it in _weights(row))
        yield _Line(texts, is_row=any(texts), weights=weights)


def _stack(cell: Any) -> list[str]:
    return list(filter(None, map(one_line, with_plain_line_ends(_text(cell)).split("\n"))))


def _are_pairs(cells: list[Any]) -> bool:
    """Words in one cell and their translations in the other, and not one list in two halves."""
    stacks = list(map(_stack, cells))
    if len(stacks) != 2 or not 1 < len(stacks[0]) == len(stacks[1]):
        return False
    has_clues = any(map(TYPED_SEPARATOR.search, stacks[0]))
    return not (has_clues or is_section(stacks[0][0]) or are_alike(stacks))


def _children(element: Any, kind: type) -> list[Any]:
    return [child for child in element.children if isinstance(child, kind)]


def _text(element: Any) -> str:
    if isinstance(element, documents.Text):
        return str(element.value).replace("\xad", "")  # a place to hyphenate
    if isinstance(element, documents.Tab):
        return "\t"
    if isinstance(element, documents.Break):
        return "\n"
    inside = "".join(map(_text, getattr(element, "children", ())))
    return inside + "\n" if isinstance(element, documents.Paragraph) else inside


def _weights(element: Any) -> tuple[bool, ...]:
    if isinstance(element, documents.Run):
        return (bool(element.is_bold),) if _text(element).strip() else ()
    return tuple(it for child in getattr(element, "children", ()) for it in _weights(child))
