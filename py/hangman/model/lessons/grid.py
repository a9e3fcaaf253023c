"""A lesson's results, pupil by word. Homework and live lessons fill the same kind."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from hangman.engine.fields import Json, listed, one_of, required, short_text
from hangman.engine.names import name_key
from hangman.engine.spelling import Entry
from hangman.model.lessons.attempt import Attempt, Mark, marks_of
from hangman.runs.lesson import Lesson

HOMEWORK, LIVE = "homework", "live"
_MOST_ATTEMPTS = 2000
# A grid is rebuilt whenever one row changes, and the other rows need no second replay.
_marks = lru_cache(maxsize=256)(marks_of)


class Row(NamedTuple):
    """`attempt` is 2 for a pupil's second, and so on."""

    name: str
    attempt: int
    marks: tuple[Mark, ...]


@dataclass(frozen=True)
class Grid:
    """Homework has its lesson's id, so that results find it. Each live lesson has its own."""

    id: str
    kind: str
    made_at: int
    lesson: Lesson
    attempts: tuple[Attempt, ...] = ()

    def holds(self, attempt: Attempt) -> bool:
        """Whether it has this attempt already, or a fuller copy of it."""
        return any(
            old.id == attempt.id
            and all(new in ("", log) for new, log in zip(attempt.logs, old.logs, strict=False))
            for old in self.attempts
        )

    def with_attempt(self, attempt: Attempt) -> "Grid":
        """A fuller copy of an attempt takes its place. One that was played afresh is another."""
        if self.holds(attempt):
            # In a live lesson, the teacher may have changed the name since.
            names = {attempt.id: attempt.name} if self.kind == LIVE else {}
            renamed = (it._replace(name=names.get(it.id, it.name)) for it in self.attempts)
            return replace(self, attempts=tuple(renamed))
        fuller = replace(self, attempts=(attempt,))
        kept = [attempt if fuller.holds(old) else old for old in self.attempts]
        return replace(self, attempts=(*kept, *[attempt] * (attempt not in kept)))

    @cached_property
    def rows(self) -> list[Row]:
        """By name, and never by score."""
        seen: Counter[str] = Counter()
        rows = []
        for attempt in sorted(self.attempts, key=lambda it: (name_key(it.name), it.number)):
            name = attempt.name.casefold()
            seen[name] = max(seen[name] + 1, attempt.number)
            rows.append(Row(attempt.name, seen[name], _marks(self.lesson, attempt)))
        return rows

    @cached_property
    def missed_by(self) -> list[int]:
        """For each word, how many attempts lost it."""
        numbers = range(self.lesson.size)
        return [sum(row.marks[n].result == "lost" for row in self.rows) for n in numbers]

    def most_missed(self, most: int) -> list[Entry]:
        counted = zip(self.missed_by, self.lesson.words.entries, strict=True)
        return [entry for times, entry in sorted(counted, key=lambda it: -it[0]) if times][:most]

    def to_json(self) -> Json:
        attempts = [attempt.to_json() for attempt in self.attempts]
        facts = {"id": self.id, "kind": self.kind, "made_at": self.made_at}
        return facts | {"lesson": self.lesson.to_json(), "attempts": attempts}

    @classmethod
    def from_json(cls, data: Json) -> "Grid":
        grid = cls(
            short_text(data, "id", 40),
            one_of(data, "kind", (HOMEWORK, LIVE)),
            required(data, "made_at", int),
            Lesson.from_json(required(data, "lesson", dict)),
            tuple(map(Attempt.from_json, listed(data, "attempts", dict, _MOST_ATTEMPTS))),
        )
        for attempt in grid.attempts:
            _marks(grid.lesson, attempt)  # refuses one that doesn't replay
        return grid
