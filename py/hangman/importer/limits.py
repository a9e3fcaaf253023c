"""How large a list may be, and the refusals past that."""

from hangman.engine.errors import InputError
from hangman.engine.secret import MAX_ENTRIES

MAX_BYTES = 5 * 1024 * 1024
# Headings, duplicates and cells of several lines take room too.
MAX_LINES = 3 * MAX_ENTRIES
MAX_COLUMNS = 100
MAX_UNPACKED_BYTES = 8 * MAX_BYTES
MAX_ELEMENTS = 1_500_000
MAX_DEPTH = 40

_SPLIT_IT = "Split it into smaller lists."


def refuse_if_oversized(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(f"That is larger than the {MAX_BYTES >> 20} MB a list may be. {_SPLIT_IT}")


def refuse_if_too_many_lines(count: int) -> None:
    if count > MAX_LINES:
        raise InputError(
            f"That has over {MAX_LINES:,} lines or items, and a list holds "
            f"{MAX_ENTRIES:,} entries. {_SPLIT_IT}"
        )


def refuse_if_too_many_entries(count: int) -> None:
    if count > MAX_ENTRIES:
        raise InputError(f"That has more than the {MAX_ENTRIES:,} entries that fit. {_SPLIT_IT}")


def refuse_if_too_wide(columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise InputError(
            f"That has more than {MAX_COLUMNS} columns. Copy just the words and their clues."
        )


def expands_too_far() -> InputError:
    return InputError(
        "That file unpacks to far more than a word list needs. "
        "Copy just the words and clues, and paste them."
    )
