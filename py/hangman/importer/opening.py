"""From a file or pasted text to a table, by the reader for its kind."""

from hangman.engine.alphabet import Alphabet
from hangman.importer.formats.decoding import decode, with_plain_line_ends
from hangman.importer.formats.kvtml import is_xml, read_kvtml
from hangman.importer.formats.plain_text import as_typed_if_one_column, read_text
from hangman.importer.formats.unsupported import (
    is_spreadsheet,
    refuse_unsupported_bytes,
    refuse_unsupported_text,
)
from hangman.importer.limits import refuse_if_oversized
from hangman.importer.table import Table

__all__ = ["bundles_for", "is_spreadsheet", "table_of"]


def bundles_for(content: bytes | str) -> list[str]:
    """The bundles that a browser must install before this content can be read."""
    return ["spreadsheets"] if isinstance(content, bytes) and is_spreadsheet(content) else []


def table_of(content: bytes | str, alphabet: Alphabet | None, sheet: str | None) -> Table:
    refuse_if_oversized(len(content))
    if isinstance(content, str):
        refuse_if_oversized(len(content.encode(errors="replace")))
        return _table_of_text(content)
    if is_spreadsheet(content):
        from hangman.importer.formats.spreadsheet import read_spreadsheet

        return as_typed_if_one_column(read_spreadsheet(content, sheet))
    refuse_unsupported_bytes(content)
    text, notes = decode(content, alphabet)
    table = _table_of_text(text)
    table.notes[:0] = notes
    return table


def _table_of_text(text: str) -> Table:
    text = with_plain_line_ends(text)
    refuse_unsupported_text(text)
    return read_kvtml(text) if is_xml(text) else read_text(text)
