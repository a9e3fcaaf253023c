"""Spell it: what counts as right, and what a pupil may be told of a word."""

import re
import unicodedata

from hangman.engine.alphabet import Alphabet
from hangman.engine.errors import InputError
from hangman.engine.secret import is_invisible
from hangman.engine.spelling import MAX_SPELLING, Entry
from hangman.runs.lesson import Lesson
from hangman.text import tr

TRIES = 3
GAP = "_____"
# Keyboards differ in which of these they type, and no pupil can tell them apart.
_LOOK_ALIKES = str.maketrans("’‘ʼ´`‐‑–", "'''''---")
# A longer word is also left out where it has an ending.
_SHORT = 3


def as_typed(text: str) -> str:
    """On one line, and as anyone would read it."""
    seen = "".join(c for c in " ".join(text.split()) if c.isprintable() and not is_invisible(c))
    line = unicodedata.normalize("NFC", " ".join(seen.split()))
    return line.translate(_LOOK_ALIKES)[:MAX_SPELLING].strip()


def _lower(text: str, alphabet: Alphabet) -> str:
    return (text.replace("I", "ı") if alphabet.has_dotless_i else text).replace("İ", "i").lower()


def compared(lesson: Lesson, text: str) -> str:
    # A stress mark that is no part of a letter guides a reader, and isn't written.
    text = as_typed(text).replace("\u0301", "")
    return text if lesson.choices.counts_capitals else _lower(text, lesson.words.alphabet)


def letters_used(lesson: Lesson) -> str:
    """Every character that its words need, in lower case."""
    plain = Lesson(lesson.words)  # in which capitals don't count
    return "".join(sorted({c for it in lesson.words.entries for c in compared(plain, it.written)}))


def is_right(lesson: Lesson, entry: Entry, typed: str) -> bool:
    return compared(lesson, typed) == compared(lesson, entry.written)


def outcome_of(lesson: Lesson, entry: Entry, tries: tuple[str, ...]) -> str:
    """`won`, `lost` or `waiting`. An InputError if they can't have been typed."""
    rights = [is_right(lesson, entry, it) for it in tries]
    if len(tries) > TRIES or any(rights[:-1]) or any(not it or it != as_typed(it) for it in tries):
        raise InputError(tr("The tries don’t fit the word."))
    return "won" if any(rights) else "lost" if len(tries) == TRIES else "waiting"


def gapped(description: str, entry: Entry) -> str:
    """A clue that holds the word becomes a sentence with the word left out."""
    word = re.escape(as_typed(entry.written)).replace("'", "['’]")
    end = r"(?!\w)" if len(entry.word) <= _SHORT else ""
    return re.sub(rf"(?<!\w){word}(?=s\b|{end})", GAP, description, flags=re.IGNORECASE)
