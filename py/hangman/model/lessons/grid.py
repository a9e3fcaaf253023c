"""A lesson's results, pupil by word. Homework and live lessons fill the same kind."""

from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Annotated, NamedTuple

from hangman.engine.codec import SPARSE, most, one_of
from hangman.engine.errors import InputError
from hangman.model.lessons.attempt import Attempt
from hangman.model.lessons.stamps import latest_of, stamped
from hangman.runs.choices import LessonChoices
from hangman.runs.lesson import Lesson, grid_id_of
from hangman.runs.logs import Mark, marks_of
from hangman.text import tr

HOMEWORK, LIVE = "homework", "live"
MOST_ATTEMPTS = 2000


@lru_cache(maxsize=1024)  # a grid is rebuilt whenever one row changes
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
    class_id: Annotated[str, SPARSE] = ""


class Correction(NamedTuple):
    """What the teacher has said of one attempt. Those with the same `row` are one pupil's."""

    name: Annotated[str, most(40), SPARSE] = ""
    pupil: Annotated[str, SPARSE] = ""
    row: Annotated[str, SPARSE] = ""
    is_deleted: Annotated[bool, SPARSE] = False
    at: int = 0


# By the attempt's id, so that they apply to any copy of it that arrives later.
Corrections = dict[str, Correction]


class Row(NamedTuple):
    """`ids` are of its attempts, and `attempt` says which the first was on the pupil's device.

    `pupil` is empty unless the teacher has said whose it is.
    """

    key: str
    ids: tuple[str, ...]
    name: str
    pupil: str
    attempt: int
    marks: tuple[Mark, ...]
    had_other_choices: bool


def _first_played(marks: tuple[Mark, ...]) -> Mark:
    return min(marks, key=lambda it: (it.result not in ("won", "lost"), it.result == "unplayed"))


@dataclass(frozen=True)
class Grid:
    """Homework has its lesson's id, so that results find it. Each live lesson has its own.

    `earlier` are the choices of links that may have been sent before the teacher changed them.
    `changed_at` stamps the lesson and the class.
    """

    id: Annotated[str, most(40)]
    kind: Annotated[str, one_of((HOMEWORK, LIVE))]
    made_at: int
    lesson: Lesson
    attempts: tuple[Attempt, ...] = ()
    class_id: Annotated[str, SPARSE] = ""
    earlier: Annotated[tuple[LessonChoices, ...], SPARSE] = ()
    changed_at: Annotated[int, SPARSE] = 0
    corrections: Annotated[Corrections, SPARSE] = field(default_factory=dict)

    @classmethod
    def for_homework(cls, lesson: Lesson, made_at: int) -> "Grid":
        return cls(grid_id_of(lesson.id), HOMEWORK, made_at, lesson)

    @property
    def heading(self) -> GridHeading:
        name = self.lesson.words.name
        return GridHeading(name, self.kind, self.made_at, len(self.attempts), self.class_id)

    @cached_property
    def versions(self) -> dict[str, Lesson]:
        """The lesson of each link that it takes results from, by id."""
        lessons = (self.lesson, *(replace(self.lesson, choices=it) for it in self.earlier))
        return {it.id: it for it in lessons}

    def changed(self, lesson: Lesson, class_id: str, at: int) -> "Grid":
        return self.merged(replace(self, lesson=lesson, class_id=class_id, changed_at=at))

    def holds(self, attempt: Attempt) -> bool:
        """Whether it has this attempt already, or a fuller copy of it."""
        return any(old.covers(attempt) for old in self.attempts)

    def correction(self, attempt: Attempt) -> Correction:
        return self.corrections.get(attempt.id, Correction())

    def _attempts_with(self, other: "Grid") -> tuple[Attempt, ...]:
        """A fuller copy of an attempt takes its place. One that was played afresh is another."""
        copies: dict[str, list[Attempt]] = {}
        for arrival in (*self.attempts, *other.attempts):
            known, attempt = copies.setdefault(arrival.id, []), arrival
            if self.kind == LIVE:  # the name may have changed since, or more words been ended
                ended = tuple(sorted({n for it in (*known, arrival) for n in it.unfinished}))
                attempt = arrival._replace(unfinished=ended)
                known[:] = [it._replace(name=attempt.name, unfinished=ended) for it in known]
            if not any(old.covers(attempt) for old in known):
                known[:] = [*(old for old in known if not attempt.covers(old)), attempt]
        return tuple(it for known in copies.values() for it in known)

    def _corrected(self, attempts: tuple[Attempt, ...], corrections: Corrections) -> "Grid":
        gone = {id for id, it in corrections.items() if it.is_deleted}
        kept = tuple(it for it in attempts if it.id not in gone)
        return replace(self, attempts=kept, corrections=corrections)

    def merged(self, other: "Grid") -> "Grid":
        later = other if other.changed_at > self.changed_at else self
        seen = (*self.earlier, self.lesson.choices, *other.earlier, other.lesson.choices)
        earlier = tuple(it for it in dict.fromkeys(seen) if it != later.lesson.choices)
        corrections = latest_of(self.corrections, other.corrections)
        return replace(later, earlier=earlier)._corrected(self._attempts_with(other), corrections)

    @property
    def stamp(self) -> int:
        return max((it.at for it in self.corrections.values()), default=0)

    def edited(self, edit: Corrections, at: int) -> "Grid":
        return self._corrected(self.attempts, stamped(self.corrections, edit, at))

    def reverse_of(self, edit: Corrections) -> Corrections:
        return {id: self.corrections.get(id, Correction()) for id in edit}

    def with_attempt(self, attempt: Attempt) -> "Grid":
        """For a newcomer, who is refused if there is no room."""
        grid = self.merged(replace(self, attempts=(attempt,)))
        if len(grid.attempts) > max(MOST_ATTEMPTS, len(self.attempts)):
            raise InputError(tr("This grid is full: it takes {most} results.", most=MOST_ATTEMPTS))
        return grid

    def _lesson_of(self, attempt: Attempt) -> Lesson:
        return self.versions.get(attempt.played_as, self.lesson) if self.earlier else self.lesson

    def _marks_of(self, attempt: Attempt) -> list[Mark]:
        return [
            mark._replace(result="unfinished")
            if mark.result == "unplayed" and number in attempt.unfinished
            else mark
            for number, mark in enumerate(_marks(self._lesson_of(attempt), attempt.logs))
        ]

    def _row(self, key: str, attempts: list[Attempt]) -> Row:
        """Of several attempts, each word is from the first that played it."""
        attempts = sorted(attempts, key=lambda it: it.number)
        first, said = attempts[0], self.correction(attempts[0])
        marks = tuple(map(_first_played, zip(*map(self._marks_of, attempts), strict=True)))
        differs = self._lesson_of(first).choices != self.lesson.choices
        ids = tuple(it.id for it in attempts)
        return Row(key, ids, said.name or first.name, said.pupil, first.number, marks, differs)

    @cached_property
    def rows(self) -> list[Row]:
        """In the order in which they came."""
        groups: dict[str, list[Attempt]] = {}
        for attempt in self.attempts:
            if not (key := self.correction(attempt).row):
                key = attempt.id
                while key in groups:  # two copies of one attempt that went different ways
                    key += "+"
            groups.setdefault(key, []).append(attempt)
        return [self._row(key, attempts) for key, attempts in groups.items()]
