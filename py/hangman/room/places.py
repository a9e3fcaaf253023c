"""A live lesson's turns, counted from 1. With both activities, each word has two."""

from typing import NamedTuple

from hangman.runs.choices import LessonChoices


class Places(NamedTuple):
    """How many are played in hangman, and then how many in Spell it."""

    hangman: int
    spelling: int

    @classmethod
    def of(cls, choices: LessonChoices, size: int) -> "Places":
        return cls(size * (choices.activity != "spell"), size * (choices.activity != "hangman"))

    @property
    def last(self) -> int:
        return self.hangman + self.spelling

    def is_spelling(self, place: int) -> bool:
        return place > self.hangman

    def within_activity(self, place: int) -> int:
        """As people count it."""
        return place - self.hangman * self.is_spelling(place)
