"""The teacher's side of a live lesson, tied to the network, to storage and to its grid."""

from hangman.engine.codec import from_json, to_json
from hangman.engine.fields import Json, required, short_text
from hangman.engine.names import plain_name
from hangman.model.game import new_id
from hangman.model.lessons.attempt import Attempt
from hangman.model.lessons.grid import LIVE, Grid
from hangman.room.events import Send
from hangman.room.lesson.overview import Overview
from hangman.room.lesson.teacher import TeacherSide
from hangman.room.lesson_news import ENDED
from hangman.room.transport import Link
from hangman.runs.lesson import Lesson
from hangman.storage.documents import GRID, HOSTED
from hangman.storage.saved_room import forget_hosted
from hangman.ui.deleting import NOT_STORED
from hangman.ui.features.online.connection import AnySide, Connection
from hangman.ui.features.online.lesson_terms import plan_of


class LessonConnection(Connection):
    """`grid` has no attempts: they are added to the stored one as they change."""

    _side: TeacherSide
    grid: Grid
    overview: Overview
    _is_writing = _has_left = _is_forgotten = _has_failed = _was_shared = False

    def _prepare(self, grid: Grid) -> TeacherSide:
        self.grid, platform = grid, self._context.platform
        self._own = {"grid": grid.id, "made_at": grid.made_at, "lesson": to_json(grid.lesson)}
        self._written: set[tuple[str, str, tuple[str, ...]]] = set()
        return TeacherSide(platform.now, platform.entropy, plan_of(grid.lesson))

    def side_for(self, lesson: Lesson) -> TeacherSide:
        platform = self._context.platform
        return self._prepare(Grid(new_id(platform.entropy), LIVE, int(platform.now()), lesson))

    def side_from(self, saved: Json) -> AnySide:
        lesson = from_json(Lesson, saved.get("lesson"))
        grid = Grid(short_text(saved, "grid", 40), LIVE, required(saved, "made_at", int), lesson)
        side = self._prepare(grid)
        side.resume(saved)
        self._was_shared = self._is_shared(side.snapshot().code)
        return side

    def _is_shared(self, code: str) -> bool:
        return self._context.store.get(HOSTED.at(code)) is not None

    def on_text(self, link: Link, text: str) -> None:
        """A guess is answered at once. Saving and drawing wait for the tick, and serve them all."""
        events = self._side.on_text(link, text)
        if all(isinstance(event, Send) for event in events):
            self._carry_out(events)
        else:
            self._hear(lambda _: events)

    def tick(self) -> None:
        if self._was_shared and not (self._has_held_code or self._is_shared(self.code)):
            self._hear(lambda side: side.on_replaced())  # the tab that we waited for has ended it
        else:
            super().tick()

    def _look(self) -> None:
        super()._look()
        self.overview = self._side.overview()

    @property
    def is_live(self) -> bool:
        return super().is_live and self.overview.phase != ENDED

    @property
    def has_results(self) -> bool:
        return bool(self._written)

    def _save(self) -> None:
        if self._is_forgotten:
            return
        if self.room.ending == "replaced":
            self._is_forgotten = True
            self.saved.forget()
            return
        self.saved.save(self._side.to_json() | self._own, is_shared=self._has_held_code)
        is_due = not self._written.issuperset(self._side.results())
        if (is_due or not (self.is_live or self._has_failed)) and not self._is_writing:
            self._is_writing = True
            self._context.tasks.spawn(self._write_results())

    async def _write_results(self) -> None:
        """Once the lesson is over and its grid is safe, the saved room goes with its names."""
        try:
            while not self._written.issuperset(self._side.results()):
                self._written = set(self._side.results())
                attempts = tuple(
                    Attempt(plain_name(name), key, logs) for key, name, logs in self._side.results()
                )
                grid = Grid(self.grid.id, LIVE, self.grid.made_at, self.grid.lesson, attempts)
                has_failed = not await self._context.store.merge(GRID.at(grid.id), grid, tag=self)
                if has_failed and not self._has_failed:
                    self._context.notices.warn(NOT_STORED)
                self._has_failed = has_failed
        finally:
            self._is_writing = False
        if not (self.is_live or self._has_failed or self._is_forgotten):
            self._is_forgotten = True
            if not self._has_left:  # after that, the tab may be in another room
                self.saved.forget()
            if self.room.listing != "taken":
                forget_hosted(self._context.store, self.code)

    def leave(self) -> None:
        if self.room.listing == "taken":  # the lesson is another tab's to end
            self.take(lambda side: side.on_replaced())
        elif self.room.ending is None:
            self.take(lambda side: side.leave())
        self._has_left = True
        self.saved.forget()
