"""Files that are no word list, and what to do with each instead."""

import re

from hangman.engine.errors import InputError
from hangman.importer.limits import refusal
from hangman.text import tr

PASTE = tr("Open it, copy the words and paste them.")
_SAVE_AS = tr("Save it as .xlsx or CSV, or copy the cells and paste them.")
_FROM_ANKI = tr("In Anki, choose Export and then “Notes in Plain Text”.")
_UNPACK = tr("Unpack it and choose the list in it.")
_CHOOSE = tr("Choose a text, CSV, xlsx or KVTML file.")
_SIGNATURES = (
    (rb"%PDF-", tr("That is a PDF."), PASTE),
    (rb"\{\\rtf", tr("That is a rich-text document."), PASTE),
    (
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|\0...ftyp(?:hei|avif|mif)",
        tr("That is a picture, and words in pictures can't be read."),
        tr("Type or paste them."),
    ),
    (
        rb"\xd0\xcf\x11\xe0",
        tr("That is an old Office file (.xls, .doc) or has a password."),
        _SAVE_AS,
    ),
    (rb"SQLite format 3\0", tr("That is a database."), _FROM_ANKI),
    (rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ", tr("That is an archive."), _UNPACK),
)
_ZIP_MEMBERS = (
    (b"word/document", tr("That is a Word document."), PASTE),
    (b"ppt/presentation", tr("That is a PowerPoint file."), PASTE),
    (b"opendocument.spreadsheet", tr("That is an OpenDocument spreadsheet (.ods)."), _SAVE_AS),
    (b"opendocument.", tr("That is an OpenDocument file."), PASTE),
    (b"collection.anki2", tr("That is an Anki package."), _FROM_ANKI),
    (b"xl/workbook.bin", tr("That is a binary Excel workbook (.xlsb)."), _SAVE_AS),
    (
        b".iwa",
        tr("That is a Numbers or Pages file."),
        tr("Export it as CSV, or copy the words and paste them."),
    ),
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


def refuse_unsupported_bytes(content: bytes) -> None:
    for signature, cause, advice in _SIGNATURES:
        if re.match(signature, content, re.DOTALL):
            raise refusal(cause, advice)
    if content.startswith(_ZIP):
        for member, cause, advice in _ZIP_MEMBERS:
            if member in content:
                raise refusal(cause, advice)
        raise refusal(tr("That is a zip archive, or a damaged file."), _UNPACK)


def refuse_unsupported_text(text: str) -> None:
    start = text.lstrip()[:4000]
    if not start:
        raise InputError(tr("That is empty. Type or paste some words, one to a line."))
    if len(_CONTROLS.findall(start)) > max(2, len(start) // 50):
        raise refusal(tr("That is not text."), _CHOOSE)
    if _WEB_PAGE.match(start):
        raise refusal(tr("That is a web page."), PASTE)
    if _JSON.match(start):
        raise refusal(tr("That is JSON, not a word list."), _CHOOSE)
