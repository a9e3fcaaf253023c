"""A word against what was typed, letter by letter."""

from difflib import SequenceMatcher

from hangman.engine.spelling import Entry
from hangman.runs.lesson import Lesson
from hangman.runs.spelling import as_typed, compared


def lined_up(lesson: Lesson, entry: Entry, typed: str) -> list[tuple[str, str, bool]]:
    """Columns of the word's letter, the pupil's, and whether they agree. Either may be empty."""
    word, typed = (as_typed(it).replace("\u0301", "") for it in (entry.written, typed))
    matcher = SequenceMatcher(None, compared(lesson, word), compared(lesson, typed))
    return [
        (word[a:end_a][n : n + 1], typed[b:end_b][n : n + 1], kind == "equal")
        for kind, a, end_a, b, end_b in matcher.get_opcodes()
        for n in range(max(end_a - a, end_b - b))
    ]
