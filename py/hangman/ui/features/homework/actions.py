"""Starting homework, playing each word once, and handing it in."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from hangman.engine.errors import InputError
from hangman.engine.names import name_key, plain_name
from hangman.model import modes
from hangman.model.game import new_id
from hangman.model.lessons.attempt import Attempt, AttemptCount
from hangman.model.lessons.links import Result, links_in, read_homework, result_fragment
from hangman.model.snapshot import Snapshot
from hangman.model.sources import LessonWords
from hangman.proof.commitment import sha256
from hangman.runs.lesson import Lesson, grid_id_of
from hangman.runs.run import Run
from hangman.storage.document import Place
from hangman.storage.documents import ATTEMPTS, CURRENT_HOMEWORK, HOMEWORK
from hangman.storage.players import own_name
from hangman.storage.values import Pointer
from hangman.text import tr
from hangman.ui.addresses import PLAY, parameters
from hangman.ui.deleting import change
from hangman.ui.feature import Action, Feature
from hangman.ui.features.homework.view import Page, homework_view
from hangman.ui.lessons import go_on, own_homework, practise
from hangman.ui.link_file import save_link
from hangman.ui.ports import Event
from hangman.ui.views.markup import View
from hangman.ui.views.scene import Scene

SCREEN = "homework"


class Homework(Feature):
    _page: Page | None = None

    def actions(self) -> Mapping[str, Action]:
        return {
            "start": self._start,
            "next": lambda _: self._go_on(),
            "resume": self._resume,
            "again": self._start_again,
            "copy": self._copy,
            "file": self._save_file,
            "practise": self._practise,
        }

    @property
    def _place(self) -> Place[Run]:
        """That of the word on the stage, or else of the link that this tab last opened."""
        return HOMEWORK.at((self.context.store.get(CURRENT_HOMEWORK.at()) or Pointer("")).id)

    def _turn_to(self, lesson_id: str) -> None:
        if self._place.id != lesson_id:
            self.context.store.put(CURRENT_HOMEWORK.at(), Pointer(lesson_id))

    def on_game(self, before: Snapshot | None, after: Snapshot | None) -> None:
        if after and after.mode is modes.HOMEWORK and isinstance(after.source, LessonWords):
            self._turn_to(after.source.id)

    async def open_link(self, fragment: str) -> None:
        lesson = read_homework(parameters(fragment)[SCREEN])
        self._turn_to(lesson.id)
        self._drop_earlier_links(lesson)
        # Only its due date can differ.
        self.context.store.change(self._place, lambda run: replace(run or Run(), lesson=lesson))
        await self.navigation.go(SCREEN, push=False)

    def _drop_earlier_links(self, lesson: Lesson) -> None:
        """Of the same homework with other choices, if they were only opened."""
        for id in self.context.store.ids(HOMEWORK):
            if id != lesson.id and grid_id_of(id) == grid_id_of(lesson.id):
                self.context.store.change(HOMEWORK.at(id), lambda it: it if it and it.id else None)

    async def _page_of_link(self) -> Page | None:
        """For a result in the address: an earlier attempt's, or another player's."""
        result = next(links_in(self.context.platform.address().fragment), None)
        if not isinstance(result, Result):
            return None
        attempt = result.attempt
        if (own := await own_homework(self.context, result.lesson_id, attempt.name)) is None:
            return None
        summary = Run.of_logs(own.lesson, attempt.logs).summary
        link = f"{await self.context.shared_address()}#{result_fragment(result)}"
        return Page(attempt.name, attempt.number, own.lesson.size, summary, link, is_current=False)

    def _note_taken(self) -> None:
        if self._page and self._page.is_current:
            self.context.store.change(self._place, lambda it: it and replace(it, is_taken=True))

    async def _copy(self, event: Event) -> None:
        if await self.context.copy(event.value):
            self._note_taken()

    async def _resume(self, event: Event) -> None:
        self._turn_to(event.value)
        await self.navigation.go(SCREEN)

    async def on_screen(self, screen: str) -> None:
        self._page = None
        if screen == PLAY:
            self.on_game(None, self.current.snapshot)
        if screen != SCREEN:
            return
        if page := await self._page_of_link():
            self._page = page
            return
        if (run := self.context.store.get(self._place)) is None:
            self.context.notices.warn(tr("Open your teacher’s homework link again."))
            await self.navigation.go(PLAY)
            return
        link = ""
        if run.name and run.is_over:
            fragment = result_fragment(Result(Attempt.of(run), self._place.id))
            link = f"{await self.context.shared_address()}#{fragment}"
        self._page = Page(run.name, run.number, run.lesson.size, run.summary, link, run.lesson.due)
        self._page = self._page._replace(has_two_parts=run.lesson.choices.activity == "both")
        if not run.name and (name := own_name(self.context.store)):
            self._page = self._page._replace(suggested=name)
        self.context.focus("homework-onward" if run.name else "pupil-name")

    async def _start(self, event: Event) -> None:
        if not (name := plain_name(event.fields["name"])):
            self.context.focus("pupil-name")
            raise InputError(tr("Type your name first, so that your teacher knows it is yours."))
        id = new_id(self.context.platform.entropy)
        self.context.store.change(
            self._place, lambda run: replace(run, id=id, name=name) if run and not run.id else run
        )
        await self._go_on()

    def _count_attempt(self, run: Run) -> None:
        """Apart from the run, so that a second attempt can't pass for a first. No name is kept."""
        store, pupil = self.context.store, f"{grid_id_of(self._place.id)} {name_key(run.name)}"
        place, none = ATTEMPTS.at((sha256(pupil) or self._place.id)[:16]), AttemptCount("", 0)
        store.change(place, lambda count: (count or none).with_attempt(run.id))
        number = (store.get(place) or none).total
        store.change(
            self._place, lambda it: replace(it, number=number) if it and it.id == run.id else it
        )

    async def _go_on(self) -> None:
        run = self.context.store.get(self._place)
        if not (run and run.id) or run.is_over:
            await self.navigation.go(SCREEN)
        elif self.current.is_free():
            self._count_attempt(run)
            await go_on(self.context, self.navigation, modes.HOMEWORK, self._place)

    async def _start_again(self, _: Event) -> None:
        """For a second attempt, or for another pupil at the same computer."""
        if (run := self.context.store.get(self._place)) and run.id:
            fresh = {self._place: Run(run.lesson)}
            await change(self.context, "homework", run.name, fresh, tr("Starting afresh."))

    def on_storage(self, place: Place[Any]) -> None:
        if place == self._place and self.navigation.screen == SCREEN:
            self.context.tasks.spawn(self.on_screen(SCREEN))

    def _save_file(self, _: Event) -> None:
        self._note_taken()
        if page := self._page:
            title = tr("Results of {name}", name=f"{page.name}, {page.summary.missed.name}")
            save_link(self.context, title, page.link)

    async def _practise(self, _: Event) -> None:
        if self._page:
            await practise(self.context, self.navigation, self._page.summary.missed)

    def view(self, scene: Scene) -> View:
        return homework_view(self._page) if self._page else {}


create = Homework
