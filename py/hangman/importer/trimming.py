"""What is written beside a word and is no part of it: a tag, a mark, or another spelling."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

_SHORT_TAG = (
    r"(?:n|v|vt|vi|vb|adj|adv|prep|pron|conj|interj|det|aux|phr|pl|sing|nm|nf|nt|m|f|subst|sust"
    r"|сущ|гл|прил|нар)"
)
_TAG = rf"(?:{_SHORT_TAG}|noun|verb|adjective|adverb|preposition|pronoun|conjunction)"
_DOTTED = rf"{_SHORT_TAG}\.(?:[ ,/&]{{0,3}}(?:{_TAG}\b\.?|[ti]\.)){{0,3}}"
_BRACKETED = rf"[(\[]{_TAG}\.?(?:[ ,/&]{{0,3}}{_TAG}\.?){{0,3}}[)\]]"
_SURE_TAG = re.compile(rf",? {_DOTTED}$| {_BRACKETED}|, {_TAG}$|^(?:{_DOTTED}|{_BRACKETED}) ")
# Alone, this may be “vitamin m” or “proper noun”.
_BARE_TAG = re.compile(rf" ({_TAG})\.?(?:[/,] ?{_TAG}\.?){{0,3}}$")
TAG_BEFORE_CLUE = re.compile(rf",? (?:{_DOTTED}|{_BRACKETED}) (?=\w)")

# These only ever point to a footnote. Others, as in “C++”, count where a key explains them.
FOOTNOTE_MARKS = "*†‡§✓✔★☆⭐"
_BETWEEN_SPELLINGS = re.compile(r" ?[,;/] ?| or ")
_LONGEST_WORD = 40


def has_bare_tags(cells: Sequence[str]) -> bool:
    tags = [found[1] for cell in cells if (found := _BARE_TAG.search(cell))]
    return len(set(tags)) > 1 and len(tags) >= 0.7 * len(cells)


def without_tag(text: str, *, bare_too: bool = False) -> str:
    left = _SURE_TAG.sub("", text)
    return _BARE_TAG.sub("", left) if bare_too and left == text else left


def without_marks(text: str, explained: str = "") -> str:
    return text.strip(FOOTNOTE_MARKS + explained + " \ufe0f") or text


def resemble(one: str, other: str) -> bool:
    one, other = one[:_LONGEST_WORD].lower(), other[:_LONGEST_WORD].lower()
    return one != other and SequenceMatcher(None, one, other).ratio() >= 0.6


def first_spelling(text: str) -> str:
    """Of “grey, gray”, “der Hund, die Hunde” or “petit, -e”, but not of “ready, steady, go”."""
    first, *others = _BETWEEN_SPELLINGS.split(text, maxsplit=4)
    if not (others and (word := _lone_word(first))):
        return text
    are_forms = (it.startswith(("-", "¨", "~")) or resemble(word, _lone_word(it)) for it in others)
    return first if all(are_forms) else text


def _lone_word(text: str) -> str:
    """Less any article. It is empty for a phrase."""
    *before, last = text.split() or [""]
    return last if len(" ".join(before)) <= 3 else ""
