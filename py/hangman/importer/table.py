"""What every kind of file becomes before its columns are chosen."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from hangman.importer.limits import refuse_if_too_many_lines
from hangman.text import Readable, Text, tr

_EXCERPT_LENGTH = 120
# Control characters, direction overrides and lone surrogates.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class Role(Enum):
    """What a column holds."""

    WORD = auto()
    # As likely to be an entry as a label, when it stands alone.
    PERHAPS_WORD = auto()
    DESCRIPTION = auto()
    PERHAPS_DESCRIPTION = auto()
    LANGUAGE = auto()
    METADATA = auto()


class Skipped(NamedTuple):
    """A line that gave no entry. `text` is an excerpt; its word and description are whole."""

    line: int
    text: str
    reason: Readable
    word: str = ""
    description: str = ""


class Line(NamedTuple):
    number: int
    text: str


class Row(NamedTuple):
    """The last of `cells` is never blank."""

    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column - 1] if 0 < column <= len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell.strip()]

    @property
    def text(self) -> str:
        return " | ".join(self.filled)


class SetAside(NamedTuple):
    """A skipped row, which keeps its cells until the columns are chosen."""

    row: Row
    text: str
    reason: Readable

    @property
    def line(self) -> int:
        return self.row.line

    def in_columns(self, word_column: int, description_column: int) -> Skipped:
        row = self.row
        # A line that was never divided, such as a title, has no columns to choose from.
        cells = (row.cell(word_column), row.cell(description_column))
        word, description = map(one_line, cells if any(cells) else (row.text, ""))
        return Skipped(row.line, excerpt(self.text), self.reason, word, description)


@dataclass
class Table:
    rows: list[Row] = field(default_factory=list)
    skipped: list[SetAside] = field(default_factory=list)
    notes: list[Text] = field(default_factory=list)
    # Reasons to check the entry that a row gives, by the row's line and first cell.
    doubts: dict[tuple[int, str], Text] = field(default_factory=dict)
    title: str = ""
    # What the file itself says about its words' alphabet, and about how to play them.
    alphabet_code: str = ""
    rules: dict[str, str] = field(default_factory=dict)
    header: list[str] = field(default_factory=list)
    # The format says which rows are entries, so none is taken for a title or header.
    only_entries: bool = False
    # The format, or the way it is typed, puts the word first.
    word_first: bool = False
    # What the format itself says that columns hold, and names for those that have no heading.
    roles: dict[int, Role] = field(default_factory=dict)
    labels: dict[int, Text] = field(default_factory=dict)
    # What divides the cells of CSV text.
    separator: str = ""
    # Our own export, whose descriptions keep their exact spacing.
    verbatim: bool = False
    # The lines that a spreadsheet sets wholly in bold, among its first few.
    bold_lines: set[int] = field(default_factory=set)
    # A workbook's sheets that have content, and the one that was read.
    sheets: tuple[str, ...] = ()
    sheet: str = ""

    def add(self, line: int, cells: Iterable[str]) -> None:
        kept = list(cells)
        while kept and not kept[-1].strip():
            kept.pop()
        if kept:
            self.rows.append(Row(line, kept))
            refuse_if_too_many_lines(len(self.rows))

    def skip(self, line: int, text: str, reason: Readable, cells: Iterable[str] = ()) -> None:
        self.skipped.append(SetAside(Row(line, list(cells) or [text]), text, reason))
        refuse_if_too_many_lines(len(self.skipped))

    def skip_row(self, row: Row, reason: Readable) -> None:
        self.skip(row.line, row.text, reason, row.cells)

    def doubt(self, row: Row, reason: Text) -> None:
        self.doubts[row.line, row.cell(1)] = reason

    def doubt_about(self, row: Row) -> Text | None:
        return self.doubts.get((row.line, row.cell(1))) if self.doubts else None

    def skip_heading(self, line: int, text: str, cells: Iterable[str] = ()) -> None:
        """A heading above every entry is the list's title."""
        if not self.title and not self.rows:
            self.title = excerpt(text).strip("#*_: ")
        self.skip(line, text, tr("A title or heading."), cells)

    def note(self, text: Text) -> None:
        if text not in self.notes:
            self.notes.append(text)

    @property
    def width(self) -> int:
        return max(
            len(self.header),
            len(self.labels),
            max((len(row.cells) for row in self.rows), default=1),
        )


def one_line(text: str) -> str:
    return " ".join(UNPRINTABLE.sub(" ", text).split())


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


def excerpt(text: str, length: int = _EXCERPT_LENGTH) -> str:
    return shortened(one_line(text[: 10 * length]), length)
