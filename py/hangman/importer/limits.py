"""How large a list may be, and the refusals past that."""

from hangman.engine.errors import InputError
from hangman.engine.secret import MAX_ENTRIES
from hangman.text import Text, joined, tr, tr_count

MAX_BYTES = 5 * 1024 * 1024
# Headings, duplicates and cells of several lines take room too.
MAX_LINES = 3 * MAX_ENTRIES
MAX_COLUMNS = 100
MAX_UNPACKED_BYTES = 8 * MAX_BYTES
MAX_PARTS = 1000
MAX_SHEETS = 100
# Empty rows and cells count, since the libraries fill in every gap.
MAX_CELLS = 5_000_000
MAX_CHARACTERS = MAX_UNPACKED_BYTES // 2
MAX_ELEMENTS = 1_500_000
# mammoth holds a whole document in memory, as two trees.
MAX_DOCUMENT_ELEMENTS = 250_000
MAX_DEPTH = 40

_SPLIT_IT = tr("Split it into smaller lists.")


def refusal(cause: Text, advice: Text) -> InputError:
    return InputError(joined(" ", (cause, advice)))


def refuse_if_oversized(size: int) -> None:
    if size > MAX_BYTES:
        cause = tr("That is larger than the {size} MB a list may be.", size=MAX_BYTES >> 20)
        raise refusal(cause, _SPLIT_IT)


def refuse_if_too_many_lines(count: int) -> None:
    if count > MAX_LINES:
        cause = tr_count(
            "That has over {lines} lines or items, and a list holds {count} entry.",
            "That has over {lines} lines or items, and a list holds {count} entries.",
            MAX_ENTRIES,
            lines=MAX_LINES,
        )
        raise refusal(cause, _SPLIT_IT)


def refuse_if_too_many_entries(count: int) -> None:
    if count > MAX_ENTRIES:
        cause = tr_count(
            "That has more than the {count} entry that fits.",
            "That has more than the {count} entries that fit.",
            MAX_ENTRIES,
        )
        raise refusal(cause, _SPLIT_IT)


def refuse_if_too_wide(columns: int) -> None:
    if columns > MAX_COLUMNS:
        cause = tr_count(
            "That has more than {count} column.", "That has more than {count} columns.", MAX_COLUMNS
        )
        raise refusal(cause, tr("Copy just the words and their clues."))


def expands_too_far() -> InputError:
    return InputError(
        tr(
            "That file unpacks to far more than a word list needs. "
            "Copy just the words and clues, and paste them."
        )
    )
