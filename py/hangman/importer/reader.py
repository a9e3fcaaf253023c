"""The one reader behind paste, drop, the file picker and `hangman import`."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from hangman.engine.alphabet import Alphabet
from hangman.engine.errors import InputError
from hangman.engine.secret import MAX_TYPED_LENGTH
from hangman.engine.spelling import Entry
from hangman.importer.code_pages import PageChoice, page_choice, pages_of
from hangman.importer.entries import collect_entries
from hangman.importer.formats.delimited import rejoin_descriptions
from hangman.importer.formats.own_export import take_settings
from hangman.importer.languages import suggest_alphabet
from hangman.importer.layout.asides import set_comments_aside, set_sentences_aside
from hangman.importer.layout.blocks import stack_blocks
from hangman.importer.layout.cells import close_up_tabs, divide_stray_lines, unstack
from hangman.importer.layout.columns import (
    Column,
    check_column,
    choose_descriptions,
    choose_words,
    describe_columns,
    instead_of_unplayable,
)
from hangman.importer.layout.grids import EVERY_COLUMN, are_alike, is_grid, spread
from hangman.importer.layout.groups import tell_title_from_groups
from hangman.importer.layout.headers import TopRow
from hangman.importer.layout.language_names import named_by
from hangman.importer.limits import MAX_BYTES, refuse_if_oversized, refuse_if_too_wide
from hangman.importer.opening import is_spreadsheet, table_of
from hangman.importer.remarks import without_remarks
from hangman.importer.remedies import Remedy
from hangman.importer.table import Row, Skipped, Table, excerpt
from hangman.text import Readable, Text, joined, tr

__all__ = ["MAX_BYTES", "Reading", "Skipped", "is_spreadsheet", "read_list", "refuse_if_oversized"]


@dataclass(frozen=True)
class Reading:
    """Everything that a preview shows. If there is a `question`, `entries` is a best guess."""

    entries: tuple[Entry, ...]
    skipped: tuple[Skipped, ...]
    notes: tuple[Text, ...]
    columns: tuple[Readable, ...]
    word_column: int
    description_column: int
    alphabet: Alphabet
    title: str
    question: Readable | None
    top_row: TopRow | None
    sheets: tuple[str, ...]
    sheet: str
    # Each entry's line, and the reasons to check some of them, by their index in `entries`.
    lines: tuple[int, ...] = ()
    doubts: dict[int, Readable] = field(default_factory=dict)
    remedies: dict[int, Remedy] = field(default_factory=dict)
    # The heading that each entry stands under, or "".
    groups: tuple[str, ...] = ()
    # For a file that is not Unicode.
    code_page: PageChoice | None = None
    # From our own export: `lives`, `gallows` and `calls`, as the fields of a form.
    rules: dict[str, str] = field(default_factory=dict)

    @property
    def asks_about(self) -> Literal["", "encoding", "header", "column"]:
        if self.code_page and self.code_page.question:
            return "encoding"
        if self.top_row and self.top_row.is_in_doubt:
            return "header"
        return "column" if self.question else ""


class _Chosen(NamedTuple):
    words: int
    descriptions: int
    question: Readable | None = None


def read_list(
    content: bytes | str,
    alphabet: Alphabet | None = None,
    word_column: int | None = None,
    description_column: int | None = None,
    has_header: bool | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
) -> Reading:
    """Columns count from 1, and description column 0 is none. Whatever is None is worked out."""
    table, top_row = _laid_out(content, has_header, sheet, encoding)
    code_page = None
    if table.code_page and isinstance(content, bytes):
        named = map(named_by, table.header)
        known = pages_of([alphabet.code if alphabet else table.alphabet_code, *named])
        code_page = page_choice(content, table.code_page, known, is_answer=bool(encoding))
        if code_page.page != table.code_page:
            table, top_row = _laid_out(content, has_header, sheet, code_page.page)
    columns = describe_columns(table)
    chosen = _choose_columns(table, columns, alphabet, word_column, description_column)
    used = chosen[:2]
    _note_unused(table, [] if chosen.words == EVERY_COLUMN else columns, used)
    if chosen.words == EVERY_COLUMN:
        spread(table)
        used = 1, 0
    set_sentences_aside(table, *used)
    tell_title_from_groups(table)
    alphabet = alphabet or _suggested_alphabet(table, chosen.words)
    found = collect_entries(table, alphabet, *used)
    if code_page and code_page.question:  # until it is answered, any letter may look odd
        found = [it._replace(reason="", remedy=None) for it in found]
    skipped = (aside.in_columns(*used) for aside in table.skipped)
    return Reading(
        entries=tuple(it.entry for it in found),
        skipped=tuple(sorted(skipped, key=lambda it: it.line)),
        notes=tuple(table.notes),
        columns=tuple(column.label for column in columns),
        word_column=chosen.words,
        description_column=chosen.descriptions,
        alphabet=alphabet,
        title=table.title or (table.sheet if table.sheets[1:] else ""),
        question=(code_page and code_page.question) or _about(top_row) or chosen.question,
        top_row=top_row,
        sheets=table.sheets,
        sheet=table.sheet,
        lines=tuple(it.line for it in found),
        doubts={place: it.reason for place, it in enumerate(found) if it.reason},
        remedies={place: it.remedy for place, it in enumerate(found) if it.remedy},
        groups=tuple(it.group for it in found),
        code_page=code_page,
        rules=table.rules,
    )


def _laid_out(
    content: bytes | str, has_header: bool | None, sheet: str | None, encoding: str | None
) -> tuple[Table, TopRow | None]:
    """A table with a row for each entry, and its headings set aside."""
    table = table_of(content, sheet, encoding)
    if sheet is not None and not table.sheet:
        raise InputError(tr("Only a workbook has sheets to choose from."))
    if not table.rows and not table.skipped:
        raise InputError(tr("That has no words in it. Type or paste some, one to a line."))
    take_settings(table)
    set_comments_aside(table)
    close_up_tabs(table)
    refuse_if_too_wide(table.width)
    unstack(table)
    top_row = stack_blocks(table, has_header)
    if table.rows and not any(any(map(str.isalpha, row.text)) for row in table.rows):
        raise InputError(tr("That has no letters to guess, only numbers or signs."))
    rejoin_descriptions(table)
    divide_stray_lines(table)
    return table, top_row


def _choose_columns(
    table: Table,
    columns: list[Column],
    alphabet: Alphabet | None,
    words: int | None,
    descriptions: int | None,
) -> _Chosen:
    is_open = words is None and not descriptions
    if words == EVERY_COLUMN or (is_open and is_grid(table, columns)):
        return _Chosen(EVERY_COLUMN, 0)
    check_column(words, 1, columns)
    check_column(descriptions, 0, columns)
    question = None
    if words is None:
        free = [column for column in columns if column.number != descriptions] or columns
        words, question = choose_words(free, alphabet, table.word_first)
    if instead := instead_of_unplayable(table, columns, words):
        descriptions = words if descriptions in (None, instead[0]) else descriptions
        words, question = instead
    if descriptions is None:
        descriptions = choose_descriptions(table, columns, words)
    elif descriptions == words:
        descriptions = 0
        table.note(tr("A word can't be its own clue, so there are no clues."))
    pair = [it.values for it in columns if it.values]
    if (
        is_open
        and table.is_document
        and not table.header
        and len(pair) == 2
        and descriptions
        and are_alike(pair)
    ):
        table.note(tr("One column is read as clues. If they are words too, choose every column."))
    return _Chosen(words, descriptions, question)


def _about(top_row: TopRow | None) -> Text | None:
    if not (top_row and top_row.is_in_doubt):
        return None
    line, text = str(top_row.line), top_row.text
    return tr("Is line {line} (“{text}”) a heading or an entry?", line=line, text=text)


def _suggested_alphabet(table: Table, column: int) -> Alphabet:
    cells = (row.cell(max(column, 1))[:MAX_TYPED_LENGTH] for row in table.rows)
    declared = table.alphabet_code if column == 1 else ""
    heading = Row(0, table.header).cell(column)
    return suggest_alphabet(map(without_remarks, cells), declared or named_by(heading))


def _note_unused(table: Table, columns: list[Column], used: tuple[int, int]) -> None:
    unused = [c.numbered_label for c in columns if c.values and c.number not in used]
    if unused[8:]:
        table.note(tr("Columns not used: {columns} …", columns=joined(", ", unused[:8])))
    elif unused:
        table.note(tr("Columns not used: {columns}.", columns=joined(", ", unused)))
    if others := [f"“{name}”" for name in table.sheets if name != table.sheet]:
        read, unread = excerpt(table.sheet), excerpt(", ".join(others))
        table.note(tr("Only the sheet “{sheet}” is read, not {others}.", sheet=read, others=unread))
