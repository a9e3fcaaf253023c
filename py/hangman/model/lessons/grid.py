"""A lesson's results, pupil by word. Homework and live lessons fill the same kind."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Annotated, NamedTuple

from hangman.engine.codec import most, one_of
from hangman.engine.errors import InputError
from hangman.engine.names import name_key
from hangman.engine.spelling import Entry
from hangman.model.lessons.attempt import Attempt
from hangman.runs.lesson import Lesson
from hangman.runs.logs import Mark, marks_of
from hangman.text import tr

HOMEWORK, LIVE = "homework", "live"
MOST_ATTEMPTS = 2000


@lru_cache(maxsize=256)  # a grid is rebuilt whenever one row changes
def _marks(lesson: Lesson, logs: tuple[str, ...]) -> tuple[Mark, ...]:
    """Each result was replayed on its way in. One that was damaged since costs only its own row."""
    try:
        return marks_of(lesson, logs)
    except InputError:
        return (Mark(),) * lesson.size


class GridHeading(NamedTuple):
    """All that a menu needs, so that it reads no grid."""

    name: str
    kind: str
    made_at: int
    results: int


class Row(NamedTuple):
    """`attempt` is 2 for a pupil's second, and so on."""

    name: str
    attempt: int
    marks: tuple[Mark, ...]


@dataclass(frozen=True)
class Grid:
    """Homework has its lesson's id, so that results find it. Each live lesson has its own."""

    id: Annotated[str, most(40)]
    kind: Annotated[str, one_of((HOMEWORK, LIVE))]
    made_at: int
    lesson: Lesson
    attempts: tuple[Attempt, ...] = ()

    @property
    def heading(self) -> GridHeading:
        return GridHeading(self.lesson.words.name, self.kind, self.made_at, len(self.attempts))

    def holds(self, attempt: Attempt) -> bool:
        """Whether it has this attempt already, or a fuller copy of it."""
        return any(old.covers(attempt) for old in self.attempts)

    def merged(self, other: "Grid") -> "Grid":
        """A fuller copy of an attempt takes its place. One that was played afresh is another."""
        copies: dict[str, list[Attempt]] = {}
        for attempt in (*self.attempts, *other.attempts):
            known = copies.setdefault(attempt.id, [])
            if self.kind == LIVE:  # the teacher may have changed the name since
                known[:] = [it._replace(name=attempt.name) for it in known]
            if not any(old.covers(attempt) for old in known):
                known[:] = [*(old for old in known if not attempt.covers(old)), attempt]
        return replace(self, attempts=tuple(it for known in copies.values() for it in known))

    def with_attempt(self, attempt: Attempt) -> "Grid":
        """For a newcomer, who is refused if there is no room."""
        grid = self.merged(replace(self, attempts=(attempt,)))
        if len(grid.attempts) > max(MOST_ATTEMPTS, len(self.attempts)):
            raise InputError(tr("This grid is full: it takes {most} results.", most=MOST_ATTEMPTS))
        return grid

    @cached_property
    def rows(self) -> list[Row]:
        """By name, and never by score."""
        seen: Counter[str] = Counter()
        rows = []
        for attempt in sorted(self.attempts, key=lambda it: (name_key(it.name), it.number)):
            name = attempt.name.casefold()
            seen[name] = max(seen[name] + 1, attempt.number)
            rows.append(Row(attempt.name, seen[name], _marks(self.lesson, attempt.logs)))
        return rows

    @cached_property
    def missed_by(self) -> list[int]:
        """For each word, how many attempts lost it."""
        numbers = range(self.lesson.size)
        return [sum(row.marks[n].result == "lost" for row in self.rows) for n in numbers]

    def most_missed(self, most: int) -> list[Entry]:
        counted = zip(self.missed_by, self.lesson.words.entries, strict=True)
        return [entry for times, entry in sorted(counted, key=lambda it: -it[0]) if times][:most]
