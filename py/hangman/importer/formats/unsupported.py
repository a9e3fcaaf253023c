"""Files that are no word list, and what to do with each instead."""

import re

from hangman.engine.errors import InputError
from hangman.importer.formats.office_kinds import COMPOUND_FILE, ZIP, has_stream
from hangman.importer.limits import refusal
from hangman.text import tr

PASTE = tr("Open it, copy the words and paste them.")
_SAVE_AS = tr("Save it as .xlsx or CSV, or copy the cells and paste them.")
_FROM_ANKI = tr("In Anki, choose Export and then “Notes in Plain Text”.")
_UNPACK = tr("Unpack it and choose the list in it.")
_CHOOSE = tr("Choose a text, CSV, spreadsheet, Word or KVTML file.")
_SIGNATURES = (
    (rb"%PDF-", tr("That is a PDF."), PASTE),
    (rb"\{\\rtf", tr("That is a rich-text document."), PASTE),
    (
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|\0...ftyp(?:hei|avif|mif)",
        tr("That is a picture, and words in pictures can't be read."),
        tr("Type or paste them."),
    ),
    (
        COMPOUND_FILE,
        tr("That is an old Office file (.doc, .ppt), or a damaged one."),
        tr("Save it as .docx or .xlsx, or copy the words and paste them."),
    ),
    (rb"SQLite format 3\0", tr("That is a database."), _FROM_ANKI),
    (rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ", tr("That is an archive."), _UNPACK),
)
_ZIP_MEMBERS = (
    (b"ppt/presentation", tr("That is a PowerPoint file."), PASTE),
    (b"opendocument.", tr("That is an OpenDocument file."), PASTE),
    (b"collection.anki2", tr("That is an Anki package."), _FROM_ANKI),
    (b"xl/workbook.bin", tr("That is a binary Excel workbook (.xlsb)."), _SAVE_AS),
    (
        b".iwa",
        tr("That is a Numbers or Pages file."),
        tr("Export it as CSV, or copy the words and paste them."),
    ),
)
_WEB_PAGE = re.compile(r"<(?:!doctype html|html|head|body|meta|table|div|ul|ol)[\s>]", re.I)
_JSON = re.compile(r'(?:\[\s*+)?\{\s*+"[^"\n]*+"\s*+:')
_CALENDAR_OR_CONTACTS = re.compile(r"BEGIN:V(?:CALENDAR|CARD)\b", re.I)
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")


def not_text() -> InputError:
    return refusal(tr("That is not text."), _CHOOSE)


def has_password() -> InputError:
    return InputError(tr("That file has a password. Save a copy without one, or paste the words."))


def refusal_of_bytes(content: bytes) -> InputError | None:
    if has_stream(content, "EncryptedPackage"):
        return has_password()
    for signature, cause, advice in _SIGNATURES:
        if re.match(signature, content, re.DOTALL):
            return refusal(cause, advice)
    if not content.startswith(ZIP):
        return None
    if ZIP[1] not in content:  # the index that ends every whole archive
        return refusal(tr("That file is cut off or damaged."), tr("Download or save it again."))
    for member, cause, advice in _ZIP_MEMBERS:
        if member in content:
            return refusal(cause, advice)
    return refusal(tr("That is a zip archive, or a damaged file."), _UNPACK)


def refuse_unsupported_text(text: str) -> None:
    start = text.lstrip()[:4000]
    if not start:
        raise InputError(tr("That is empty. Type or paste some words, one to a line."))
    if len(_CONTROLS.findall(start)) > max(2, len(start) // 50):
        raise not_text()
    if _WEB_PAGE.match(start):
        raise refusal(tr("That is a web page."), PASTE)
    if _CALENDAR_OR_CONTACTS.match(start):
        raise refusal(tr("That is a calendar or an address book, not a word list."), _CHOOSE)
    if _JSON.match(start):
        raise refusal(tr("That is JSON, not a word list."), _CHOOSE)
