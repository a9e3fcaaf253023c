"""Files that are no word list, and what to do with each instead."""

import re

from hangman.engine.errors import InputError

PASTE = "Open it, copy the words and paste them."
_SAVE_AS = "Save it as .xlsx or CSV, or copy the cells and paste them."
_FROM_ANKI = "In Anki, choose Export and then “Notes in Plain Text”."
_SIGNATURES = (
    (rb"%PDF-", f"a PDF. {PASTE}"),
    (rb"\{\\rtf", f"a rich-text document. {PASTE}"),
    (
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|\0...ftyp(?:hei|avif|mif)",
        "a picture, and words in pictures can't be read. Type or paste them.",
    ),
    (rb"\xd0\xcf\x11\xe0", f"an old Office file (.xls, .doc) or has a password. {_SAVE_AS}"),
    (rb"SQLite format 3\0", f"a database. {_FROM_ANKI}"),
    (rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ", "an archive. Unpack it and choose the list in it."),
)
_ZIP_MEMBERS = (
    (b"word/document", f"a Word document. {PASTE}"),
    (b"ppt/presentation", f"a PowerPoint file. {PASTE}"),
    (b"opendocument.spreadsheet", f"an OpenDocument spreadsheet (.ods). {_SAVE_AS}"),
    (b"opendocument.", f"an OpenDocument file. {PASTE}"),
    (b"collection.anki2", f"an Anki package. {_FROM_ANKI}"),
    (b"xl/workbook.bin", f"a binary Excel workbook (.xlsb). {_SAVE_AS}"),
    (b".iwa", "a Numbers or Pages file. Export it as CSV, or copy the words and paste them."),
)
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_WEB_PAGE = re.compile(r"<(?:!doctype html|html|head|body|meta|table|div|ul|ol)[\s>]", re.I)
_JSON = re.compile(r'(?:\[\s*+)?\{\s*+"[^"\n]*+"\s*+:')
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")


def is_spreadsheet(content: bytes) -> bool:
    """A zip file lists its members' names uncompressed, so nothing need be unpacked."""
    return (
        content.startswith(_ZIP) and b"xl/workbook" in content and b"xl/workbook.bin" not in content
    )


def refuse_foreign_bytes(content: bytes) -> None:
    for signature, what in _SIGNATURES:
        if re.match(signature, content, re.DOTALL):
            raise InputError(f"That is {what}")
    if content.startswith(_ZIP):
        other = "a zip archive, or a damaged file. Unpack it and choose the list in it."
        what = next((what for member, what in _ZIP_MEMBERS if member in content), other)
        raise InputError(f"That is {what}")


def refuse_foreign_text(text: str) -> None:
    start = text.lstrip()[:4000]
    if not start:
        raise InputError("That is empty. Type or paste some words, one to a line.")
    if len(_CONTROLS.findall(start)) > max(2, len(start) // 50):
        raise InputError("That is not text. Choose a text, CSV, xlsx or KVTML file.")
    if _WEB_PAGE.match(start):
        raise InputError(f"That is a web page. {PASTE}")
    if _JSON.match(start):
        raise InputError("That is JSON, not a word list. Choose a text, CSV, xlsx or KVTML file.")
