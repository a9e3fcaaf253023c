"""The numbers, bullets and checkboxes in front of a list's items."""

import re
from itertools import pairwise

_NUMBER = r"#?\d{1,6}(?:\.\d{1,3})*+(?:[.):]{1,2}(?:\s++|(?=[^\W\d]))|\s[-–—]\s)|[(\[]\d{1,6}[)\]]"
_LETTER = r"\(?(?:[^\W\d_]|[ivx]{2,5})\)\s|(?:[a-zа-яα-ω]|[ivx]{2,5})\.\s"
_BULLET = r"[-*+–—>]\s|[•◦▪▫■□●○‣⁃·∙➢➤►✓✔☐☑☒\uf0a7\uf0b7]|o\t"
_CHECKBOX = r"\[[ xX]?\]\s"
_MARKER = re.compile(rf"(?:(?:{_NUMBER}|{_LETTER}|{_BULLET}|{_CHECKBOX})\s*+){{1,3}}")
# These might be part of a phrase (“E. coli”, “7 dwarfs”), unless they count up line by line.
_COUNTER = re.compile(r"(?:(\d{1,6})[\s-]|([A-Z])\.\s)\s*+")
_TIGHT_BULLET = re.compile(r"^[-–—](?=[^\W\d])")


def without_marker(text: str) -> str:
    text = text.strip()
    marker = _MARKER.match(text)
    return text[marker.end() :] if marker else text


def without_markers(texts: list[str]) -> list[str]:
    # A dash with no space after it is a bullet only where most lines have one.
    if sum(map(bool, map(_TIGHT_BULLET.match, texts))) >= max(2, len(texts) / 2):
        texts = [_TIGHT_BULLET.sub("", text) for text in texts]
    if not _counts_up(texts[:50]):
        return [without_marker(text) for text in texts]
    counters = map(_COUNTER.match, texts)
    return [
        without_marker(text[counter.end() :] if counter else text)
        for text, counter in zip(texts, counters, strict=True)
    ]


def _counts_up(texts: list[str]) -> bool:
    counters = [found for found in map(_COUNTER.match, texts) if found]
    values = [int(found[1]) if found[1] else ord(found[2]) for found in counters]
    steps = sum(after == before + 1 for before, after in pairwise(values))
    return steps >= max(2, len(texts) // 2)
