"""What results say about words: which were hard, and how they were misspelt."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from hangman.engine.spelling import Entry
from hangman.model.lessons.school_class import OUTSIDER
from hangman.model.lessons.sheet import Line, Sheet
from hangman.runs.choices import MAX_WORDS
from hangman.runs.logs import Mark
from hangman.runs.spelling import compared
from hangman.runs.word_list import WordList


@dataclass
class HardWord:
    """Of `tried` results, `missed` lost or misspelt it. `source` is the latest list to have it."""

    entry: Entry
    source: WordList
    tried: int = 0
    missed: int = 0
    misspellings: Counter[str] = field(default_factory=Counter)


def was_hard(mark: Mark) -> bool:
    return "lost" in (mark.result, mark.hangman) or bool(mark.typed)


def _first_goes(sheet: Sheet, pupil: str) -> list[Line]:
    """A later attempt comes after the answers have been seen."""
    first: dict[str, Line] = {}
    for line in sheet.lines_of(pupil) if pupil else sheet.lines:
        if line.pupil != OUTSIDER:
            first.setdefault(line.pupil or line.row.key, line)
    return list(first.values())


def hard_words(sheets: Iterable[Sheet], pupil: str = "") -> list[HardWord]:
    """The most often missed first. `sheets` are the latest first."""
    words: dict[tuple[str, str], HardWord] = {}
    for sheet in sheets:
        lesson = sheet.grid.lesson
        rows = [line.row.marks for line in _first_goes(sheet, pupil)]
        for number, entry in enumerate(lesson.words.entries):
            key = lesson.words.alphabet.code, entry.key
            word = words.setdefault(key, HardWord(entry, lesson.words))
            for mark in (marks[number] for marks in rows):
                word.tried += mark.result in ("won", "lost")
                word.missed += was_hard(mark)
                # One pupil who types it three times is one pupil.
                word.misspellings.update(
                    dict.fromkeys((compared(lesson, it) for it in mark.typed), 1)
                )
    missed = (it for it in words.values() if it.missed)
    return sorted(missed, key=lambda it: (-it.missed, it.tried))


def lists_of(words: Sequence[HardWord], name: str) -> list[WordList]:
    """One for each alphabet, since a list has only one."""
    found: dict[str, list[HardWord]] = {}
    for word in words:
        found.setdefault(word.source.alphabet.code, []).append(word)
    return [
        replace(own[0].source, name=name, entries=tuple(it.entry for it in own[:MAX_WORDS]))
        for own in found.values()
    ]
