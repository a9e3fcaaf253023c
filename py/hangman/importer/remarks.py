"""Remarks in brackets, which are no part of a word."""

import re

_OPENING = re.compile(r"[(\[{（]")
_INNERMOST = re.compile(r"[(\[{（][^()\[\]{}（）]*+(?:[)\]}）]|$)")
_SPACE_BEFORE_MARK = re.compile(r" (?=[,;.]|$)")
_MAX_DEPTH = 4


def without_remarks(text: str) -> str:
    """Text that is wholly in brackets stays, since nothing else could be the word."""
    if not _OPENING.search(text):
        return text
    left = text
    for _ in range(_MAX_DEPTH):
        left = _INNERMOST.sub("", left)
    if left == text or not any(map(str.isalpha, left)):
        return text
    return _SPACE_BEFORE_MARK.sub("", " ".join(left.split()))


def with_remarks_masked(text: str) -> str:
    """Of the same length, for finding a separator that stands outside the brackets."""
    if not _OPENING.search(text):
        return text
    return _INNERMOST.sub(lambda m: "x" * len(m[0]) if m[0][-1] in ")]}）" else m[0], text)
