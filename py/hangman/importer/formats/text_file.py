"""From bytes to text, with one kind of line end."""

import codecs
import re

from hangman.engine.alphabet import ALPHABETS
from hangman.engine.errors import InputError
from hangman.importer.formats.unsupported import not_text
from hangman.text import tr

DAMAGED = "\ufffd"

_UNICODE = (
    *("ascii", "utf-8", "utf-8-sig"),
    *(f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")),
)
# Without the second, chardet takes Turkish ğ ı ş for Icelandic ð ý þ.
_OLDER_PAGES = ("mac-roman", "iso8859-9")
_LINE_END = re.compile("\r\r?\n|[\r\x0b\x0c\x85\u2028\u2029]")


def with_plain_line_ends(text: str) -> str:
    """Also drops byte-order marks, which joined files hold midway, and the DOS end mark."""
    return _LINE_END.sub("\n", text.replace("\n\ufeff", "\n")).lstrip("\ufeff").rstrip("\x1a\0")


def code_pages() -> list[str]:
    return [*sorted({alphabet.code_page for alphabet in ALPHABETS.values()}), *_OLDER_PAGES]


def decode(content: bytes, encoding: str | None = None) -> tuple[str, str]:
    """The text, and its code page unless it is Unicode."""
    import chardet

    encoding = (
        encoding
        or chardet.detect(
            content,
            include_encodings=[*_UNICODE, *code_pages()],
            max_bytes=len(content) + 1,
            compat_names=False,
        )["encoding"]
    )
    if encoding is None:
        raise not_text()
    try:
        text, name = content.decode(encoding, "replace"), codecs.lookup(encoding).name
    except (LookupError, ValueError):
        message = tr("“{name}” is not an encoding. Try utf-8 or cp1252.", name=encoding[:40])
        raise InputError(message) from None
    return text, "" if name in _UNICODE else name
