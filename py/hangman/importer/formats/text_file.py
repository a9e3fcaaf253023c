"""From bytes to text, with one kind of line end."""

import re

from hangman.engine.alphabet import ALPHABETS, ENGLISH, Alphabet
from hangman.importer.formats.unsupported import not_text
from hangman.text import Text, tr

DAMAGED = "\ufffd"

_UNICODE = (
    *("ascii", "utf-8", "utf-8-sig"),
    *(f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")),
)
# Without the second, chardet takes Turkish ğ ı ş for Icelandic ð ý þ.
_OLDER_PAGES = {"cp1252": "mac-roman", "cp1254": "iso8859-9"}
_PAGE_NAMES = {
    "cp1252": tr("Western European (Windows-1252)"),
    "cp1250": tr("Central European (Windows-1250)"),
    "cp1251": tr("Cyrillic (Windows-1251)"),
    "cp1253": tr("Greek (Windows-1253)"),
    "cp1254": tr("Turkish (Windows-1254)"),
    "cp1258": tr("Vietnamese (Windows-1258)"),
    "mac-roman": tr("Western European (Mac)"),
}
_LINE_END = re.compile("\r\r?\n|[\r\x0b\x0c\x85\u2028\u2029]")


def with_plain_line_ends(text: str) -> str:
    """Also drops byte-order marks, which joined files hold midway, and the DOS end mark."""
    return _LINE_END.sub("\n", text.replace("\n\ufeff", "\n")).lstrip("\ufeff").rstrip("\x1a\0")


def code_pages(alphabet: Alphabet | None = None) -> list[str]:
    # English says nothing about the page: its descriptions may be in any language.
    alphabets = ALPHABETS.values() if alphabet is None or alphabet == ENGLISH else [alphabet]
    pages = sorted({each.code_page for each in alphabets})
    return pages + [_OLDER_PAGES[page] for page in pages if page in _OLDER_PAGES]


def decode(content: bytes, alphabet: Alphabet | None) -> tuple[str, list[Text]]:
    """The text, and notes on anything guessed."""
    import chardet

    encoding = chardet.detect(
        content,
        include_encodings=[*_UNICODE, *code_pages(alphabet)],
        max_bytes=len(content) + 1,
        compat_names=False,
        no_match_encoding=(alphabet or ENGLISH).code_page,
    )["encoding"]
    if encoding is None:
        raise not_text()
    text = content.decode(encoding, "replace")
    notes = []
    if encoding not in _UNICODE:
        notes.append(
            tr(
                "The file doesn't name its encoding, so it is read as {encoding}. "
                "If letters look wrong, choose the list's alphabet or save the file as UTF-8.",
                encoding=_PAGE_NAMES.get(encoding, encoding.replace("cp125", "Windows-125")),
            )
        )
    if DAMAGED in text:
        notes.append(
            tr("Some characters in the file are damaged, and show as {mark}.", mark=DAMAGED)
        )
    return text, notes
