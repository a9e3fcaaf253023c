"""A lesson: a frozen copy of some words, and how they are to be played."""

import zlib
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import Annotated, NamedTuple

from hangman.engine.board import Board
from hangman.engine.codec import SPARSE, most, named, to_json, via, within
from hangman.engine.errors import InputError
from hangman.engine.fields import compact
from hangman.engine.secret import shape_of
from hangman.engine.spelling import Entry, marks_of
from hangman.proof.commitment import sha256
from hangman.runs.choices import MAX_WORDS, LessonChoices
from hangman.runs.rule_choice import RuleChoice
from hangman.runs.word_list import WordList
from hangman.text import tr

_DayNumber = Annotated[int, within(1, date.max.toordinal())]
_Day = Annotated[date, via(_DayNumber, date.toordinal, date.fromordinal)]


class Assignment(NamedTuple):
    """One setting of some words as homework. `serial` tells it from any other of that day."""

    serial: Annotated[str, most(16)]
    set_on: _Day
    due: Annotated[_Day | None, SPARSE] = None


def _digest(value: object) -> str:
    text = compact(to_json(value))
    return (sha256(text) or f"{zlib.crc32(text.encode()):012x}")[:12]


def grid_id_of(lesson_id: str) -> str:
    return lesson_id.partition("-")[0]


@dataclass(frozen=True)
class Lesson:
    """Editing or deleting the list that it came from doesn't touch it."""

    words: Annotated[WordList, named("list")] = field(default_factory=WordList)
    choices: LessonChoices = field(default_factory=LessonChoices)
    assignment: Annotated[Assignment | None, SPARSE] = None

    @cached_property
    def id(self) -> str:
        """The same words and choices always have the same one, so a new field must be SPARSE.

        An assignment's begins with its grid's, which no change of choices or due date alters.
        """
        if self.assignment is None:
            return _digest(self)
        setting = Lesson(self.words, assignment=self.assignment._replace(due=None))
        return f"{_digest(setting)}-{_digest(self.choices)[:8]}"

    @property
    def due(self) -> date | None:
        return self.assignment.due if self.assignment else None

    def with_due(self, due: date | None) -> "Lesson":
        return replace(self, assignment=self.assignment and self.assignment._replace(due=due))

    @property
    def size(self) -> int:
        return len(self.words.entries)

    @property
    def rules(self) -> RuleChoice:
        return self.words.rules._replace(lives=self.choices.lives or self.words.rules.lives)

    def order(self, seed: str) -> list[int]:
        """The words' numbers, for a class that must agree on their order beforehand."""
        numbers = list(range(self.size))
        if self.choices.order == "shuffled":
            numbers.sort(key=lambda number: sha256(f"{seed}:{number}") or "")
        return numbers

    def start(self, entry: Entry) -> Board:
        shape, marks = shape_of(entry.word), marks_of(entry.written)
        return Board(shape, self.rules.for_shape(shape), self.words.alphabet, marks=marks)

    def checked(self) -> "Lesson":
        """For one from a link or a file."""
        if self.size > MAX_WORDS:
            raise InputError(tr("A lesson can have up to {most} words.", most=MAX_WORDS))
        self.words.checked()
        return self
