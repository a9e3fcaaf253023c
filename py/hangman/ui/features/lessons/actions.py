"""The teacher's choices, and setting homework."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from hangman.engine.codec import from_json
from hangman.model.lessons.grid import HOMEWORK, Grid
from hangman.model.lessons.links import homework_fragment
from hangman.runs.choices import LessonChoices
from hangman.runs.lesson import Lesson
from hangman.storage.document import Place
from hangman.storage.documents import GRID, LESSON_CHOICES, LIST
from hangman.text import tr
from hangman.ui.context import Context
from hangman.ui.feature import Action, Feature
from hangman.ui.features.lessons.view import LessonsState, lessons_view
from hangman.ui.lessons import PACK, lesson_from, teachers_choices
from hangman.ui.navigation import Navigation
from hangman.ui.ports import Event
from hangman.ui.tasks import Latest
from hangman.ui.views.markup import View
from hangman.ui.views.scene import Scene


class Lessons(Feature):
    def __init__(self, context: Context, navigation: Navigation) -> None:
        super().__init__(context, navigation)
        self._state = LessonsState()
        self._homework: Lesson | None = None
        self._linking = Latest()

    def actions(self) -> Mapping[str, Action]:
        return {"choose": self._choose, "topic": self._choose_topic, "homework": self._set_homework}

    async def on_screen(self, screen: str) -> None:
        self._take_link_down()

    def on_storage(self, place: Place[Any]) -> None:
        if place.document in (LIST, LESSON_CHOICES):  # the link holds the words as they were
            self._take_link_down()

    def _take_link_down(self) -> None:
        self._homework = None
        self._state = LessonsState(teachers_choices(self.context), self._state.topic)

    def _choose(self, event: Event) -> None:
        lives = int(event.fields["lives"]) if event.fields["lives"] else None
        ticks = {name: name in event.fields for name in ("allows_hint", "counts_capitals")}
        fields = {**event.fields, "lives": lives, **ticks}
        self._state = self._state._replace(choices=(choices := from_json(LessonChoices, fields)))
        self.context.store.put(LESSON_CHOICES.at(), choices)
        if self._homework:
            work = self._show_link(replace(self._homework, choices=choices))
            self.context.tasks.spawn(work, self._linking)

    def _choose_topic(self, event: Event) -> None:
        self._state = self._state._replace(topic=PACK + event.value)

    async def _set_homework(self, event: Event) -> None:
        with self._linking:
            await self._show_link(await lesson_from(self.context, event.value))
        self.context.focus("homework-link")

    async def _show_link(self, lesson: Lesson) -> None:
        """The lesson is kept first, since its results can't be read without it."""
        context, fragment = self.context, homework_fragment(lesson)
        grid = Grid(lesson.id, HOMEWORK, int(context.platform.now()), lesson)
        if not await context.store.merge(GRID.at(grid.id), grid):
            context.notices.warn(
                tr("Storage is full or blocked. Keep this link, to paste with the results.")
            )
        link = f"{await context.shared_address()}#{fragment}"
        self._homework = lesson
        self._state = self._state._replace(homework_name=lesson.words.name, homework_link=link)

    def view(self, scene: Scene) -> View:
        if scene.screen != "boards":
            return {}
        packs = self.context.word_files.packs_in(self.context.choices.picture_words)
        return lessons_view(self._state, self.context.site, packs)


create = Lessons
