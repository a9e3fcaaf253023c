"""From a file or pasted text to a table, by the reader for its kind.

The readers that need a library are imported on first use, and each has a bundle of its own.
"""

from hangman.importer.formats.office_kinds import Kind, office_kind
from hangman.importer.formats.plain_text import as_typed_if_one_column, read_text
from hangman.importer.formats.text_file import DAMAGED, decode, with_plain_line_ends
from hangman.importer.formats.unsupported import (
    refusal_of_bytes,
    refuse_unsupported_text,
)
from hangman.importer.formats.xml_lists import is_xml, read_xml
from hangman.importer.limits import MAX_BYTES, refuse_if_oversized
from hangman.importer.table import Table
from hangman.text import tr


def bundles_for(content: bytes | str) -> list[str]:
    """The bundles that a browser must install before this content can be read."""
    if isinstance(content, str) or len(content) > MAX_BYTES:
        return []
    if kind := office_kind(content):
        return ["spreadsheets" if kind == "xlsx" else kind]
    return [] if refusal_of_bytes(content) else ["encodings"]


def is_spreadsheet(content: bytes) -> bool:
    return office_kind(content) in ("xlsx", "xls", "ods")


def table_of(content: bytes | str, sheet: str | None, encoding: str | None) -> Table:
    refuse_if_oversized(len(content))
    if isinstance(content, str):
        refuse_if_oversized(len(content.encode(errors="replace")))
        return _table_of_text(content)
    if kind := office_kind(content):
        return _table_of_office_file(kind, content, sheet)
    if refusal := refusal_of_bytes(content):
        raise refusal
    text, code_page = decode(content, encoding)
    table = _table_of_text(text)
    table.code_page = code_page
    if DAMAGED in text:
        table.note(tr("Some characters in the file are damaged, and show as {mark}.", mark=DAMAGED))
    return table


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
    return read_xml(text) if is_xml(text) else read_text(text)
