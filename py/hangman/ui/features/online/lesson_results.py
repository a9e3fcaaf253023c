"""Keeping a live lesson's grid up to date."""

from collections.abc import Callable

from hangman.engine.names import plain_name
from hangman.model.lessons.attempt import Attempt
from hangman.model.lessons.grid import LIVE, Grid
from hangman.room.course import Course
from hangman.storage.documents import GRID
from hangman.ui.context import Context
from hangman.ui.deleting import NOT_STORED


class LessonResults:
    def __init__(self, context: Context, grid_id: str, made_at: int) -> None:
        self._context, self.grid_id, self.made_at = context, grid_id, made_at
        self._latest: tuple[Attempt, ...] = ()
        self._written: tuple[Attempt, ...] = ()
        self._is_writing = self._has_failed = False

    @property
    def exist(self) -> bool:
        return bool(self._written)

    def follow(self, course: Course, on_stored: Callable[[], None]) -> None:
        """`on_stored` is called if, or as soon as, the grid holds all that there is."""
        self._latest = tuple(map(Attempt.of, course.results()))
        if self._is_writing:
            return
        if self._latest != self._written:
            self._is_writing = True
            self._context.tasks.spawn(self._write(course, on_stored))
        elif not self._has_failed:
            on_stored()

    async def _write(self, course: Course, on_stored: Callable[[], None]) -> None:
        try:
            while self._latest != self._written:
                self._written = self._latest
                attempts = tuple(it._replace(name=plain_name(it.name)) for it in self._written)
                grid = Grid(self.grid_id, LIVE, self.made_at, course.lesson, attempts)
                has_failed = not await self._context.store.merge(GRID.at(grid.id), grid, tag=self)
                if has_failed and not self._has_failed:
                    self._context.notices.warn(NOT_STORED)
                self._has_failed = has_failed
        finally:
            self._is_writing = False
        if not self._has_failed:
            on_stored()
