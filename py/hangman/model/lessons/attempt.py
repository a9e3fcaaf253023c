"""One pupil's go at a lesson. It holds only guesses: every result comes from replaying them."""

from typing import Annotated, NamedTuple

from hangman.engine.codec import SPARSE, most, via, within
from hangman.engine.names import plain_name
from hangman.runs.choices import MAX_WORDS
from hangman.runs.run import Run


class Attempt(NamedTuple):
    """`logs` are in the list's order, and empty for a word that wasn't played.

    `number` says which attempt it is for that pupil on their device. `unfinished` numbers the
    words that were ended for them. In a grid, `played_as` is the id of the link that they used.
    """

    # The name comes first, so that even a link that is cut off says whose it is.
    name: Annotated[str, via(Annotated[str, most(40)], str, plain_name)]
    id: Annotated[str, most(32)]
    logs: Annotated[tuple[str, ...], most(MAX_WORDS)]
    number: Annotated[int, within(1, 10**6), SPARSE] = 1
    unfinished: Annotated[tuple[int, ...], most(MAX_WORDS), SPARSE] = ()
    played_as: Annotated[str, most(40), SPARSE] = ""

    @classmethod
    def of(cls, run: Run) -> "Attempt":
        entries = enumerate(run.lesson.words.entries)
        ended = tuple(number for number, it in entries if run.of(it.key).result == "passed")
        return cls(run.name, run.id, run.logs, run.number, ended)

    def covers(self, other: "Attempt") -> bool:
        """Whether it is the same attempt, and has all that the other has."""
        pairs = zip(self.logs, other.logs, strict=False)
        return self.id == other.id and all(
            theirs in ("", mine, mine.partition("\n")[0]) for mine, theirs in pairs
        )


class AttemptCount(NamedTuple):
    """How many attempts one pupil has made at one homework, and the id of the latest."""

    latest: str
    total: int

    def with_attempt(self, attempt_id: str) -> "AttemptCount":
        """One that is taken up again after a later one comes after that."""
        return self if attempt_id == self.latest else AttemptCount(attempt_id, self.total + 1)
