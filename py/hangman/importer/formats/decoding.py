"""From bytes to text, with one kind of line end."""

import codecs
import re
from collections import Counter

# Named here so that a build that follows imports ships these codecs.
from encodings import (  # noqa: F401
    cp437,
    cp1250,
    cp1251,
    cp1252,
    cp1253,
    mac_roman,
    utf_16_be,
    utf_16_le,
    utf_32_be,
    utf_32_le,
)

from hangman.engine.alphabet import ALPHABETS, ENGLISH, Alphabet
from hangman.importer.languages import OWN_LETTERS
from hangman.text import Text, tr

DAMAGED = "\ufffd"

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_PAGE_NAMES = {
    "cp1252": tr("Western European (Windows-1252)"),
    "cp1250": tr("Central European (Windows-1250)"),
    "cp1251": tr("Cyrillic (Windows-1251)"),
    "cp1253": tr("Greek (Windows-1253)"),
    "mac_roman": tr("Western European (Mac)"),
}
_PUNCTUATION = "‘’“”„«»–—…•€£°\xa0"
# Russian and Greek fill the same bytes, so only how often letters occur tells them apart.
_COMMONEST = {"ru": "оеаинтсрвлкмдпуяыь", "el": "αοιετσνηυρπκμλςάέίόή"}
_LINE_END = re.compile("\r\r?\n|[\r\x0b\x0c\x85\u2028\u2029]")
_SAMPLE_BYTES = 100_000


def with_plain_line_ends(text: str) -> str:
    """Also drops byte-order marks, which joined files hold midway, and the DOS end mark."""
    return _LINE_END.sub("\n", text.replace("\n\ufeff", "\n")).lstrip("\ufeff").rstrip("\x1a\0")


def decode(content: bytes, alphabet: Alphabet | None) -> tuple[str, list[Text]]:
    """The text, and notes on anything guessed."""
    marked = (name for mark, name in _MARKS if content.startswith(mark))
    encoding = next(marked, None) or _unmarked_utf16(content)
    text = content.decode(encoding or "utf-8", "replace")
    if DAMAGED not in text:
        return text, []
    if encoding or content.startswith(codecs.BOM_UTF8) or _is_mostly_utf8(content, text):
        return text, [
            tr("Some characters in the file are damaged, and show as {mark}.", mark=DAMAGED)
        ]
    page = _code_page(content[:_SAMPLE_BYTES] + _last_odd_line(content), alphabet)
    note = tr(
        "The file doesn't name its encoding, so it is read as {encoding}. "
        "If letters look wrong, choose the list's alphabet or save the file as UTF-8.",
        encoding=_PAGE_NAMES[page],
    )
    return content.decode(page, "replace"), [note]


def _unmarked_utf16(content: bytes) -> str | None:
    """In UTF-16, every second byte of Latin, Greek or Cyrillic text is 4 or less."""
    for name, high_bytes in (("utf-16-le", content[1:4000:2]), ("utf-16-be", content[:4000:2])):
        if sum(byte <= 4 for byte in high_bytes) > 0.7 * len(high_bytes) > 0.7:
            return name
    return None


def _is_mostly_utf8(content: bytes, text: str) -> bool:
    damaged = text.count(DAMAGED) - content.count(DAMAGED.encode())
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    return beyond_ascii >= 2 * damaged


def _last_odd_line(content: bytes) -> bytes:
    """Evidence from a long file whose accents all come late."""
    end = len(content.rstrip(bytes(range(128))))
    return content[max(_SAMPLE_BYTES, end - 2000) : end + 80]


def _code_page(sample: bytes, alphabet: Alphabet | None) -> str:
    # English says nothing about the page: its descriptions may be in any language.
    pages = [(ALPHABETS[code].code_page, code) for code in OWN_LETTERS]
    if alphabet is not None and alphabet != ENGLISH:
        pages = [pair for pair in pages if pair[0] == alphabet.code_page]
    pages += [("mac_roman", code) for page, code in pages if page == "cp1252"]
    return max(pages, key=lambda pair: _likeness(sample.decode(pair[0], "replace"), pair[1]))[0]


def _likeness(text: str, language: str) -> float:
    """How many of the characters beyond ASCII belong in this language."""
    counts = Counter(text)
    own = OWN_LETTERS[language]
    expected = set(own + own.upper() + _PUNCTUATION)
    if language == "es":
        expected |= {opener for opener, closer in ("¿?", "¡!") if closer in counts}
    score = sum(counts[character] for character in expected)
    if language not in _COMMONEST:
        return score - 2 * len(re.findall("[^\0-\x7f]{4}", text))
    beside_latin = len(re.findall("[a-zA-Z][Ά-џ]|[Ά-џ][a-zA-Z]", text))
    common = sum(counts[letter] for letter in _COMMONEST[language])
    misplaced = len(re.findall(r"ς\w|σ\b|[ά-ώ][Ά-Ϋ]|\b[ъыь]|[аеиоу][ъыь]|[а-я][А-Я]", text))
    return 0.7 * score + 0.3 * common - 2 * (beside_latin + misplaced)
