"""From a file or pasted text to a table, by the reader for its kind.

The readers that need a library are imported on first use, and each has a bundle of its own.
"""

from hangman.engine.alphabet import Alphabet
from hangman.importer.formats.kvtml import is_xml, read_kvtml
from hangman.importer.formats.office_kinds import Kind, office_kind
from hangman.importer.formats.plain_text import as_typed_if_one_column, read_text
from hangman.importer.formats.text_file import decode, with_plain_line_ends
from hangman.importer.formats.unsupported import (
    refusal_of_bytes,
    refuse_unsupported_text,
)
from hangman.importer.limits import MAX_BYTES, refuse_if_oversized
from hangman.importer.table import Table
from hangman.text import tr

_FEW_ACCENTED_ROWS = 3


def bundles_for(content: bytes | str) -> list[str]:
    """The bundles that a browser must install before this content can be read."""
    if isinstance(content, str) or len(content) > MAX_BYTES:
        return []
    if kind := office_kind(content):
        return ["spreadsheets" if kind == "xlsx" else kind]
    return [] if refusal_of_bytes(content) else ["encodings"]


def is_spreadsheet(content: bytes) -> bool:
    return office_kind(content) in ("xlsx", "xls", "ods")


def table_of(content: bytes | str, alphabet: Alphabet | None, sheet: str | None) -> Table:
    refuse_if_oversized(len(content))
    if isinstance(content, str):
        refuse_if_oversized(len(content.encode(errors="replace")))
        return _table_of_text(content)
    if kind := office_kind(content):
        return _table_of_office_file(kind, content, sheet)
    if refusal := refusal_of_bytes(content):
        raise refusal
    text, notes = decode(content, alphabet)
    table = _table_of_text(text)
    table.notes[:0] = notes
    if notes:
        _doubt_rare_accents(table)
    return table


def _doubt_rare_accents(table: Table) -> None:
    """A code page is guessed from the accents, so with only a few the guess may be wrong."""
    accented = [row for row in table.rows if not row.text.isascii()]
    for row in accented if len(accented) <= _FEW_ACCENTED_ROWS else ():
        table.doubt(row, tr("The accents and signs here had to be guessed. Check them."))


def _table_of_office_file(kind: Kind, content: bytes, sheet: str | None) -> Table:
    match kind:
        case "docx":
            from hangman.importer.formats.office.docx import read_docx

            return read_docx(content)
        case "xlsx":
            from hangman.importer.formats.office.xlsx import read_xlsx

            table = read_xlsx(content, sheet)
        case "xls":
            from hangman.importer.formats.office.xls import read_xls

            table = read_xls(content, sheet)
        case "ods":
            from hangman.importer.formats.office.ods import read_ods

            table = read_ods(content, sheet)
    return as_typed_if_one_column(table)


def _table_of_text(text: str) -> Table:
    text = with_plain_line_ends(text)
    refuse_unsupported_text(text)
    return read_kvtml(text) if is_xml(text) else read_text(text)
