"""What every kind of file becomes before its columns are chosen."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from hangman.engine.spelling import Entry
from hangman.importer.limits import refuse_if_too_many_lines
from hangman.importer.remedies import Doubt, Remedy
from hangman.text import Readable, Text, tr

_EXCERPT_LENGTH = 120
# Control characters, direction overrides and lone surrogates.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
HEADING = tr("A title or heading.")
SENTENCE = tr("A sentence among words, such as an instruction.")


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
    remedy: Remedy | None = None
    # A word that another group had first, which its own group keeps if they become separate lists.
    repeat: Entry | None = None
    group: str = ""


class Line(NamedTuple):
    number: int
    text: str


class Row(NamedTuple):
    """The last of `cells` is never blank."""

    line: int
    cells: list[str]
    group: str = ""
    doubt: Doubt | None = None

    def doubted(self, doubt: Doubt) -> "Row":
        return self._replace(doubt=self.doubt or doubt)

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
    remedy: Remedy | None = None
    repeat: Entry | None = None

    @property
    def line(self) -> int:
        return self.row.line

    def in_columns(self, word_column: int, description_column: int) -> Skipped:
        row = self.row
        # A line that was never divided, such as a title, has no columns to choose from.
        cells = (row.cell(word_column), row.cell(description_column))
        word, description = map(one_line, cells if any(cells) else (row.text, ""))
        rest = self.remedy, self.repeat, row.group
        return Skipped(row.line, excerpt(self.text), self.reason, word, description, *rest)


@dataclass
class Table:
    rows: list[Row] = field(default_factory=list)
    skipped: list[SetAside] = field(default_factory=list)
    notes: list[Text] = field(default_factory=list)
    headings: list[Line] = field(default_factory=list)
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
    # The code page that the file was read in, if it is not Unicode.
    code_page: str = ""
    # The marks beside words that a key explains.
    marks: str = ""
    # A document's tables may only lay out the page.
    is_document: bool = False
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

    def skip(
        self,
        line: int,
        text: str,
        reason: Text,
        cells: Iterable[str] = (),
        remedy: Remedy | None = None,
    ) -> None:
        remedy = remedy and remedy._replace(kind=reason.message)
        self.skipped.append(SetAside(Row(line, list(cells) or [text]), text, reason, remedy))
        refuse_if_too_many_lines(len(self.skipped))

    def skip_row(
        self, row: Row, reason: Readable, remedy: Remedy | None = None, repeat: Entry | None = None
    ) -> None:
        remedy = remedy and remedy._replace(kind=str(reason))
        self.skipped.append(SetAside(row, row.text, reason, remedy, repeat))
        refuse_if_too_many_lines(len(self.skipped))

    def skip_heading(self, line: int, text: str, cells: Iterable[str] = ()) -> None:
        """It names the rows under it. One above every entry is the list's title as well."""
        name = excerpt(text).strip("#*_=:–—- ")
        if name.endswith(".") and name.count(" ") > 3:
            self.skip(line, text, SENTENCE, cells)
            return
        if not self.title and not self.rows:
            self.title = name
        self.headings.append(Line(line, name))
        self.skip(line, text, HEADING, list(cells) or [name])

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


def lines_in_bold(weights: Mapping[int, Sequence[bool]]) -> set[int]:
    """From whether each piece of each line is bold.

    Where every word is bold and its clue isn't, a word with no clue doesn't stand out.
    """
    bold_words = sum(it[0] and not all(it) for it in weights.values() if it)
    fewest = 2 if 2 * bold_words > sum(map(bool, weights.values())) else 1
    return {line for line, it in weights.items() if len(it) >= fewest and all(it)}


def one_line(text: str) -> str:
    return " ".join(UNPRINTABLE.sub(" ", text).split())


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


def excerpt(text: str, length: int = _EXCERPT_LENGTH) -> str:
    return shortened(one_line(text[: 10 * length]), length)
