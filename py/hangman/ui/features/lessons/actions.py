"""The teacher's choices, and setting homework."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from hangman.engine.codec import from_json
from hangman.model import links
from hangman.model.days import read_day
from hangman.model.lessons.grid import Grid
from hangman.runs.choices import LessonChoices
from hangman.runs.lesson import Lesson
from hangman.storage.document import Place
from hangman.storage.documents import CLASS, GRID, LESSON_CHOICES, LIST
from hangman.text import tr
from hangman.ui.classes import saved_classes, stamp_after
from hangman.ui.context import Context
from hangman.ui.feature import Action, Feature
from hangman.ui.features.lessons.assigning import assign, keep_change
from hangman.ui.features.lessons.card import CARDS, Card, card_view
from hangman.ui.features.lessons.view import LessonsState, lessons_view
from hangman.ui.lessons import PACK, lesson_from, missed_name, save_missed, teachers_choices
from hangman.ui.link_file import save_link
from hangman.ui.navigation import Navigation
from hangman.ui.ports import Event
from hangman.ui.tasks import Latest
from hangman.ui.views.markup import View
from hangman.ui.views.scene import Scene


class Lessons(Feature):
    def __init__(self, context: Context, navigation: Navigation) -> None:
        super().__init__(context, navigation)
        self._state = LessonsState(teachers_choices(context))
        self._card: Card | None = None
        self._linking = Latest()

    def actions(self) -> Mapping[str, Action]:
        return {
            "choose": self._choose,
            "topic": self._choose_topic,
            "homework": self._set_homework,
            "set-words": self._set_words,
            "keep-words": self._keep_words,
            "link": self._show_again,
            "adjust": self._adjust,
            "file": self._save_file,
            "close": lambda _: self._take_link_down(),
        }

    async def on_screen(self, screen: str) -> None:
        self._take_link_down()

    def on_storage(self, place: Place[Any]) -> None:
        if place.document in (LIST, LESSON_CHOICES):  # the link holds the words as they were
            self._take_link_down()
        elif place.document in (GRID, CLASS) and self._card:
            self.context.tasks.spawn(self._catch_up(self._card.grid.id))

    def _take_link_down(self) -> None:
        self._card = None
        self._state = LessonsState(teachers_choices(self.context), self._state.topic)

    async def _catch_up(self, grid_id: str) -> None:
        stored = await self.context.store.load(GRID.at(grid_id))
        classes = await saved_classes(self.context)
        if (card := self._card) and card.grid.id == grid_id:
            self._card = Card(stored.merged(card.grid), card.address, classes) if stored else None

    def _choose(self, event: Event) -> None:
        lives = int(event.fields["lives"]) if event.fields["lives"] else None
        ticks = {name: name in event.fields for name in ("allows_hint", "counts_capitals")}
        fields = {**event.fields, "lives": lives, **ticks}
        self._state = self._state._replace(choices=(choices := from_json(LessonChoices, fields)))
        self.context.store.put(LESSON_CHOICES.at(), choices)
        if card := self._card:
            self._change(card, replace(card.grid.lesson, choices=choices), card.grid.class_id)

    def _adjust(self, event: Event) -> None:
        if card := self._card:
            lesson, fields = card.grid.lesson, event.fields
            activity = fields.get("activity", lesson.choices.activity)
            lesson = replace(lesson, choices=lesson.choices._replace(activity=activity))
            self._state = self._state._replace(
                choices=self._state.choices._replace(activity=activity)
            )
            self.context.store.put(LESSON_CHOICES.at(), self._state.choices)
            lesson = lesson.with_due(read_day(due) if (due := fields.get("due")) else None)
            self._change(card, lesson, fields.get("class", card.grid.class_id))

    def _change(self, card: Card, lesson: Lesson, class_id: str) -> None:
        async def keep() -> None:
            kept = await keep_change(self.context, grid)
            if self._card and self._card.grid.id == grid.id != kept.id:
                self._card = self._card._replace(grid=kept)

        grid = card.grid.changed(lesson, class_id, stamp_after(self.context, card.grid.changed_at))
        self._card = card._replace(grid=grid)
        self.context.tasks.spawn(keep())

    def _choose_topic(self, event: Event) -> None:
        self._state = self._state._replace(topic=PACK + event.value)

    async def _set_homework(self, event: Event) -> None:
        with self._linking:
            await self._show(
                await assign(self.context, await lesson_from(self.context, event.value))
            )

    async def _set_words(self, event: Event) -> None:
        """Those that results have shown to be hard, for the class that found them so."""
        class_id, _, packed = event.value.partition(" ")
        words = links.decode(packed)
        words = replace(words, name=missed_name(self.context, words.name))
        with self._linking:
            lesson = Lesson(words, teachers_choices(self.context))
            await self._show(await assign(self.context, lesson, class_id))

    async def _keep_words(self, event: Event) -> None:
        words = links.decode(event.value)
        await save_missed(self.context, words, words.entries)

    async def _show_again(self, event: Event) -> None:
        if grid := await self.context.store.load(GRID.at(event.value)):
            await self._show(grid)

    async def _show(self, grid: Grid) -> None:
        context = self.context
        self._card = Card(grid, await context.shared_address(), await saved_classes(context))
        context.focus(CARDS.get(self.navigation.screen, "game"))

    def _save_file(self, _: Event) -> None:
        if card := self._card:
            title = tr("Homework: {name}", name=card.grid.lesson.words.name)
            save_link(self.context, title, card.link)

    def view(self, scene: Scene) -> View:
        view = card_view(self._card, scene.screen)
        if scene.screen != "boards":
            return view
        packs = self.context.word_files.packs_in(self.context.choices.picture_words)
        return view | lessons_view(self._state, self.context.site, packs)


create = Lessons
