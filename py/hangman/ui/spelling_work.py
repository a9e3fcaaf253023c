"""What Spell it needs of whatever it is played from: a stored run, or a live lesson."""

from collections.abc import Awaitable
from typing import NamedTuple, Protocol

from hangman.engine.spelling import Entry
from hangman.runs.lesson import Lesson
from hangman.runs.spelling import outcome_of
from hangman.text import Readable


class Live(NamedTuple):
    """What a live lesson adds. Its timer can make the `outcome` lost, and its teacher `passed`.

    `letters` are those of the whole list. `onward` names the way on, if there is one yet.
    """

    outcome: str
    is_copied: bool
    letters: str
    timer: Readable
    status: Readable
    onward: Readable


class Task(NamedTuple):
    """One word. `place` is which word this is, and of how many.

    The `lesson` gives the choices, the alphabet and the list's name, and may hold no other word.
    """

    lesson: Lesson
    entry: Entry
    tries: tuple[str, ...]
    place: tuple[int, int]
    live: Live | None = None

    @property
    def outcome(self) -> str:
        return self.live.outcome if self.live else outcome_of(self.lesson, self.entry, self.tries)


class SpellingWork(Protocol):
    def task(self) -> Task | None:
        """A word that is over stays the task until `onward`."""

    def attempt(self, typed: str) -> None:
        """The next `task` has it among its tries."""

    def note_copy(self) -> None:
        """The word that was missed has been copied."""

    def onward(self) -> Awaitable[object] | None: ...
