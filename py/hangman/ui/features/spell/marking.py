"""A word against what was typed, letter by letter."""

import unicodedata
from difflib import SequenceMatcher

from hangman.engine.spelling import Entry
from hangman.runs.lesson import Lesson
from hangman.runs.spelling import as_typed, compared


def _bare(text: str) -> list[str]:
    """Without accents, so that a letter with the wrong one stands under the right one."""
    return [unicodedata.normalize("NFD", it)[0].lower() for it in text]


def _agree(lesson: Lesson, right: str, theirs: str) -> bool:
    return bool(right and theirs) and compared(lesson, right) == compared(lesson, theirs)


def lined_up(lesson: Lesson, entry: Entry, typed: str) -> list[tuple[str, str, bool]]:
    """Columns of the word's letter, the pupil's, and whether they agree. Either may be empty."""
    word, typed = (as_typed(it).replace("\u0301", "") for it in (entry.written, typed))
    matcher = SequenceMatcher(None, _bare(word), _bare(typed))
    columns = (
        (word[a:end_a][n : n + 1], typed[b:end_b][n : n + 1])
        for _, a, end_a, b, end_b in matcher.get_opcodes()
        for n in range(max(end_a - a, end_b - b))
    )
    return [(right, theirs, _agree(lesson, right, theirs)) for right, theirs in columns]
