"""Telling office files apart by the names of their parts, which are stored uncompressed."""

from typing import Literal

Kind = Literal["xlsx", "xls", "ods", "docx"]

ZIP = (b"PK\x03\x04", b"PK\x05\x06")
COMPOUND_FILE = b"\xd0\xcf\x11\xe0"


def has_stream(content: bytes, name: str) -> bool:
    return content.startswith(COMPOUND_FILE) and _stream_entry(name) in content


def _stream_entry(name: str) -> bytes:
    return f"{name}\0".encode("utf-16-le")


def office_kind(content: bytes) -> Kind | None:
    if has_stream(content, "WordDocument") or has_stream(content, "PowerPoint Document"):
        return None  # though it may hold a workbook
    if has_stream(content, "Workbook") or has_stream(content, "Book"):
        return "xls"
    if not content.startswith(ZIP):
        return None
    if b"opendocument.spreadsheet" in content:
        return "ods"
    # One file may hold another, but the outer one's index comes last.
    last = max((b"word/document", b"xl/workbook", b"ppt/presentation"), key=content.rfind)
    if last == b"word/document" and last in content:
        return "docx"
    return "xlsx" if last == b"xl/workbook" and b"xl/workbook.bin" not in content else None
