"""What a teacher should check in an entry, judged from the entry alone."""

import re
import unicodedata

from hangman.engine.spelling import Entry
from hangman.importer.remedies import KEEP_FIRST, NO_CLUE, Remedy
from hangman.text import Readable, joined, tr

_BRACKET = re.compile(r"[()\[\]{}]")
_TOKEN = re.compile(r"[^\W_]+")
_ACCENTS_AND_APOSTROPHES = re.compile("[\u0300-\u036f'’]")
# Articles and “to” are no longer than this. Nor are words that turn up inside others by chance.
_SHORT = 3

_SLASH = tr("This has a slash, and both sides must be guessed. Keep one side, or join them.")
_BRACKETS = tr("The letters in brackets must be guessed too.")
_GIVEN_AWAY = tr("The clue gives the answer away.")


def doubt_about(entry: Entry) -> Readable:
    """The reasons to look at it again, or "" if there are none."""
    reasons = (
        _SLASH if "/" in entry.spelling or "|" in entry.spelling else "",
        _BRACKETS if _BRACKET.search(entry.spelling) else "",
        _GIVEN_AWAY if gives_away(entry.written, entry.description) else "",
    )
    return joined(" ", reasons) if any(reasons) else ""


def remedy_for(entry: Entry) -> Remedy | None:
    """For what `doubt_about` says."""
    first, *others = re.split("[/|]", entry.spelling)
    if others and first.strip():
        return KEEP_FIRST._replace(word=first.strip(), kind=_SLASH.message)
    if gives_away(entry.written, entry.description):
        return NO_CLUE._replace(description="", kind=_GIVEN_AWAY.message)
    return None


def gives_away(word: str, description: str) -> bool:
    """Whether the description holds all of the word but its article, perhaps with an ending."""
    if not description:
        return False
    parts, text = _TOKEN.findall(_plain(word)), _plain(description)
    if parts[1:] and len(parts[0]) <= _SHORT:
        del parts[0]
    if not parts or not all(part in text for part in parts):
        return False
    tokens = _TOKEN.findall(text)
    return all(len(part) > _SHORT or part in tokens or part + "s" in tokens for part in parts)


def _plain(text: str) -> str:
    if text.isascii():
        return text.replace("'", "").lower()
    return _ACCENTS_AND_APOSTROPHES.sub("", unicodedata.normalize("NFD", text)).casefold()
