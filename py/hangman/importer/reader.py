"""The one reader behind paste, drop, the file picker and `hangman import`."""

from dataclasses import dataclass, field

from hangman.engine.alphabet import Alphabet
from hangman.engine.errors import InputError
from hangman.engine.secret import MAX_TYPED_LENGTH
from hangman.engine.spelling import Entry
from hangman.importer.entries import collect_entries
from hangman.importer.formats.delimited import rejoin_descriptions
from hangman.importer.formats.own_export import take_settings
from hangman.importer.languages import named_by, suggest_alphabet
from hangman.importer.layout.blocks import stack_blocks
from hangman.importer.layout.columns import (
    Column,
    check_column,
    choose_descriptions,
    choose_words,
    describe_columns,
    instead_of_unplayable,
)
from hangman.importer.layout.headers import TopRow
from hangman.importer.limits import MAX_BYTES, refuse_if_oversized, refuse_if_too_wide
from hangman.importer.opening import is_spreadsheet, table_of
from hangman.importer.remarks import without_remarks
from hangman.importer.table import Skipped, Table, excerpt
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
    # From our own export: `lives`, `gallows` and `calls`, as the fields of a form.
    rules: dict[str, str] = field(default_factory=dict)

    @property
    def asks_about_header(self) -> bool:
        return bool(self.top_row and self.top_row.is_in_doubt)


def read_list(
    content: bytes | str,
    alphabet: Alphabet | None = None,
    word_column: int | None = None,
    description_column: int | None = None,
    has_header: bool | None = None,
    sheet: str | None = None,
) -> Reading:
    """Columns count from 1, and description column 0 is none. Whatever is None is worked out."""
    table = table_of(content, alphabet, sheet)
    if sheet is not None and not table.sheet:
        raise InputError(tr("Only a workbook has sheets to choose from."))
    if not table.rows and not table.skipped:
        raise InputError(tr("That has no words in it. Type or paste some, one to a line."))
    refuse_if_too_wide(table.width)
    take_settings(table)
    top_row = stack_blocks(table, has_header)
    rejoin_descriptions(table)
    columns = describe_columns(table)
    check_column(word_column, 1, columns)
    check_column(description_column, 0, columns)
    question: Readable | None = None
    if word_column is None:
        free = [column for column in columns if column.number != description_column] or columns
        word_column, question = choose_words(free, alphabet, table.word_first)
    if offer := instead_of_unplayable(columns, word_column):
        word_column, question = offer
        if description_column == word_column:
            description_column = None
    if top_row and top_row.is_in_doubt:
        question = tr(
            "Is line {line} (“{text}”) a heading or an entry?",
            line=str(top_row.line),
            text=top_row.text,
        )
    if description_column is None:
        description_column = choose_descriptions(table, columns, word_column)
    elif description_column == word_column:
        description_column = 0
        table.note(tr("A word can't be its own clue, so there are no clues."))
    _note_unused(table, columns, (word_column, description_column))
    heading = "".join(str(it.label) for it in columns if it.number == word_column)
    words = (without_remarks(row.cell(word_column)[:MAX_TYPED_LENGTH]) for row in table.rows)
    declared = table.alphabet_code if word_column == 1 else ""
    alphabet = alphabet or suggest_alphabet(words, declared or named_by(heading))
    found = collect_entries(table, alphabet, word_column, description_column)
    skipped = (aside.in_columns(word_column, description_column) for aside in table.skipped)
    return Reading(
        entries=tuple(it.entry for it in found),
        skipped=tuple(sorted(skipped, key=lambda it: it.line)),
        notes=tuple(table.notes),
        columns=tuple(column.label for column in columns),
        word_column=word_column,
        description_column=description_column,
        alphabet=alphabet,
        title=table.title or (table.sheet if table.sheets[1:] else ""),
        question=question,
        top_row=top_row,
        sheets=table.sheets,
        sheet=table.sheet,
        lines=tuple(it.line for it in found),
        doubts={place: it.doubt for place, it in enumerate(found) if it.doubt},
        rules=table.rules,
    )


def _note_unused(table: Table, columns: list[Column], used: tuple[int, int]) -> None:
    unused = [c.numbered_label for c in columns if c.values and c.number not in used]
    if unused[8:]:
        table.note(tr("Columns not used: {columns} …", columns=joined(", ", unused[:8])))
    elif unused:
        table.note(tr("Columns not used: {columns}.", columns=joined(", ", unused)))
    if others := [f"“{name}”" for name in table.sheets if name != table.sheet]:
        read, unread = excerpt(table.sheet), excerpt(", ".join(others))
        table.note(tr("Only the sheet “{sheet}” is read, not {others}.", sheet=read, others=unread))
