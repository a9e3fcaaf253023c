"""What Spell it needs of whatever it is played from: a stored run, or a live lesson."""

from collections.abc import Awaitable
from typing import NamedTuple, Protocol

from hangman.engine.spelling import Entry
from hangman.runs.lesson import Lesson


class Task(NamedTuple):
    """One word. `place` is which word this is, and of how many.

    The `lesson` gives the choices, the alphabet and the list's name, and may hold no other word.
    """

    lesson: Lesson
    entry: Entry
    tries: tuple[str, ...]
    place: tuple[int, int]


class SpellingWork(Protocol):
    def task(self) -> Task | None:
        """A word that is over stays the task until `onward`."""

    def attempt(self, typed: str) -> None:
        """The next `task` has it among its tries."""

    def onward(self) -> Awaitable[object] | None: ...
