"""Taking in pasted results. One that is no good is named, and the rest are kept."""

from typing import NamedTuple

from hangman.engine.errors import InputError
from hangman.model.lessons.grid import HOMEWORK, Grid
from hangman.model.lessons.links import Result, Unreadable
from hangman.runs.lesson import Lesson
from hangman.runs.logs import marks_of
from hangman.text import Readable, tr

_OTHER_HOMEWORK = tr(
    "It belongs to other homework, which wasn’t set in this browser. Paste that homework’s link "
    "along with it."
)


class Refusal(NamedTuple):
    """`place` counts the pasted results from 1."""

    place: int
    name: str
    reason: Readable


class Intake(NamedTuple):
    """`grids` are those that it touched, with the results in them."""

    grids: dict[str, Grid]
    added: int
    repeats: int
    refusals: list[Refusal]


Found = Lesson | Result | Unreadable


def lesson_ids(found: list[Found]) -> set[str]:
    """Of the grids that these belong in."""
    return {
        it.id if isinstance(it, Lesson) else it.lesson_id
        for it in found
        if not isinstance(it, Unreadable)
    }


def take_in(found: list[Found], known: dict[str, Grid], now: int) -> Intake:
    grids, touched = dict(known), {}
    for lesson in found:
        if isinstance(lesson, Lesson):
            touched[lesson.id] = grids.setdefault(lesson.id, Grid(lesson.id, HOMEWORK, now, lesson))
    added, repeats, refusals = 0, 0, []
    results = [it for it in found if isinstance(it, Result | Unreadable)]
    for place, result in enumerate(results, start=1):
        if isinstance(result, Unreadable):
            refusals.append(Refusal(place, result.name, result.error.text))
            continue
        attempt, grid = result.attempt, grids.get(result.lesson_id)
        if grid is None:
            refusals.append(Refusal(place, attempt.name, _OTHER_HOMEWORK))
            continue
        try:
            marks_of(grid.lesson, attempt.logs)
        except InputError as error:
            reason = tr("It doesn’t replay against the words. {cause}", cause=error.text)
            refusals.append(Refusal(place, attempt.name, reason))
            continue
        try:
            touched[grid.id] = grids[grid.id] = grid.with_attempt(attempt)
        except InputError as error:
            refusals.append(Refusal(place, attempt.name, error.text))
            continue
        is_repeat = grid.holds(attempt)
        added, repeats = added + (not is_repeat), repeats + is_repeat
    return Intake(touched, added, repeats, refusals)
