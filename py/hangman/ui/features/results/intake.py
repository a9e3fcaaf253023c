"""Taking in pasted results. One that is no good is named, and the rest are kept."""

from datetime import datetime, time
from typing import NamedTuple

from hangman.engine.errors import InputError
from hangman.model.lessons.grid import Grid
from hangman.model.lessons.links import Result, Unreadable
from hangman.runs.lesson import Lesson, grid_id_of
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
    """`grids` are those that it touched. `deleted` counts results that had been deleted."""

    grids: dict[str, Grid]
    added: int
    repeats: int
    refusals: list[Refusal]
    deleted: int = 0


Found = Lesson | Result | Unreadable


def lesson_ids(found: list[Found]) -> set[str]:
    """Of the grids that these belong in."""
    return {
        grid_id_of(it.id if isinstance(it, Lesson) else it.lesson_id)
        for it in found
        if not isinstance(it, Unreadable)
    }


def _grid_for(lesson: Lesson, now: int) -> Grid:
    """Dated as its link says, since it may have been set weeks ago on another computer."""
    set_at = lesson.assignment and datetime.combine(lesson.assignment.set_on, time(12))
    is_earlier = set_at and datetime(2000, 1, 1) < set_at < datetime.fromtimestamp(now)
    return Grid.for_homework(lesson, int(set_at.timestamp()) if set_at and is_earlier else now)


def take_in(found: list[Found], known: dict[str, Grid], now: int) -> Intake:
    grids, touched = dict(known), {}
    for lesson in found:
        if isinstance(lesson, Lesson):
            fresh = _grid_for(lesson, now)
            touched[fresh.id] = grids[fresh.id] = grids.get(fresh.id, fresh).merged(fresh)
    added, repeats, deleted, refusals = 0, 0, 0, []
    results = [it for it in found if isinstance(it, Result | Unreadable)]
    for place, result in enumerate(results, start=1):
        if isinstance(result, Unreadable):
            refusals.append(Refusal(place, result.name, result.error.text))
            continue
        attempt = result.attempt._replace(played_as=result.lesson_id)
        grid = grids.get(grid_id_of(result.lesson_id))
        if grid is None or result.lesson_id not in (grid.id, *grid.versions):
            refusals.append(Refusal(place, attempt.name, _OTHER_HOMEWORK))
            continue
        try:
            marks_of(grid.versions.get(result.lesson_id, grid.lesson), attempt.logs)
        except InputError as error:
            reason = tr("It doesn’t replay against the words. {cause}", cause=error.text)
            refusals.append(Refusal(place, attempt.name, reason))
            continue
        try:
            touched[grid.id] = grids[grid.id] = grid.with_attempt(attempt)
        except InputError as error:
            refusals.append(Refusal(place, attempt.name, error.text))
            continue
        if grid.correction(attempt).is_deleted:
            deleted += 1
        elif grid.holds(attempt):
            repeats += 1
        else:
            added += 1
    return Intake(touched, added, repeats, refusals, deleted)
