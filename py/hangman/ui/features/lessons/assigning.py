"""Making and changing an assignment. Its grid is kept first, since results need it to be read."""

from dataclasses import replace

from hangman.model.days import today_at
from hangman.model.game import new_id
from hangman.model.lessons.grid import HOMEWORK, Grid
from hangman.runs.lesson import Assignment, Lesson
from hangman.storage.documents import GRID, GRID_HEADING
from hangman.text import tr
from hangman.ui.classes import saved_classes, stamp_after
from hangman.ui.context import Context
from hangman.ui.views.results import NO_CLASS


async def _keep(context: Context, grid: Grid) -> Grid:
    if not await context.store.merge(GRID.at(grid.id), grid):
        context.notices.warn(
            tr("Storage is full or blocked. Keep this link, to paste with the results.")
        )
    return grid


async def _set_today(context: Context, lesson: Lesson, class_id: str) -> Grid | None:
    wanted = HOMEWORK, lesson.words.name, class_id, context.today
    for id, it in (await context.store.headings(GRID, GRID_HEADING)).items():
        if (it.kind, it.name, it.class_id, today_at(it.made_at)) == wanted:
            grid = await context.store.load(GRID.at(id))
            if grid and grid.lesson.assignment and replace(grid.lesson, assignment=None) == lesson:
                return grid
    return None


async def _set_afresh(context: Context, lesson: Lesson, class_id: str) -> Grid:
    assignment = Assignment(new_id(context.platform.entropy)[:8], context.today, lesson.due)
    grid = Grid.for_homework(replace(lesson, assignment=assignment), int(context.platform.now()))
    return await _keep(
        context, replace(grid, class_id=class_id, changed_at=stamp_after(context, 0))
    )


async def assign(context: Context, lesson: Lesson, class_id: str = "") -> Grid:
    """Setting the same again on one day gives the same link. A teacher's only class is assumed."""
    if class_id == NO_CLASS:
        class_id = ""
    elif not class_id and len(classes := await saved_classes(context)) == 1:
        [class_id] = classes
    return await _set_today(context, lesson, class_id) or await _set_afresh(
        context, lesson, class_id
    )


async def keep_change(context: Context, grid: Grid) -> Grid:
    """Once somebody has handed in, other choices make another assignment."""
    stored = await context.store.load(GRID.at(grid.id))
    if stored and stored.attempts and stored.lesson.choices != grid.lesson.choices:
        context.notices.confirm(tr("That homework has results, so this is new, with its own link."))
        return await _set_afresh(context, grid.lesson, grid.class_id)
    return await _keep(context, grid)
