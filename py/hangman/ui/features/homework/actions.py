"""Starting homework, playing each word once, and handing it in."""

from collections.abc import Mapping
from dataclasses import replace

from hangman.engine.errors import InputError
from hangman.engine.fields import Json, required
from hangman.engine.names import plain_name
from hangman.model.game import new_id
from hangman.model.lessons.attempt import Attempt, board_of, log_of, marks_of
from hangman.model.lessons.links import Result, read_homework, result_fragment
from hangman.model.settings import HOMEWORK_MODE
from hangman.model.snapshot import Snapshot
from hangman.storage.documents import document_text
from hangman.text import tr
from hangman.ui.addresses import PLAY, parameters
from hangman.ui.deleting import change
from hangman.ui.feature import Action, Feature
from hangman.ui.features.homework.attempts import numbered
from hangman.ui.features.homework.progress import (
    HOMEWORK,
    Progress,
    progress_json,
    read_progress,
    write_progress,
)
from hangman.ui.features.homework.view import Page, homework_view
from hangman.ui.lessons import practise
from hangman.ui.ports import Event
from hangman.ui.views.markup import View
from hangman.ui.views.scene import Scene

SCREEN = "homework"


def _parse_id(data: Json) -> str:
    return required(data, "id", str)


class Homework(Feature):
    _page: Page | None = None

    def actions(self) -> Mapping[str, Action]:
        return {
            "start": self._start,
            "next": lambda _: self._go_on(),
            "again": self._start_again,
            "practise": self._practise,
        }

    def _progress(self) -> Progress | None:
        """That of the word on the stage, or else of the link that this tab last opened."""
        game, context = self.navigation.snapshot, self.context
        if self.navigation.screen == PLAY and game and game.settings and game.mode == HOMEWORK_MODE:
            context.tab.write(SCREEN, {"id": game.settings.pack})
        return read_progress(context.local, context.tab.read(SCREEN, _parse_id) or "")

    def _keep(self, progress: Progress) -> None:
        write_progress(self.context.local, progress, self.context.platform.entropy)

    async def open_link(self, fragment: str) -> None:
        lesson = read_homework(parameters(fragment)[SCREEN])
        self.context.tab.write(SCREEN, {"id": lesson.id})
        if read_progress(self.context.local, lesson.id) is None:
            self._keep(Progress(lesson))
        await self.navigation.go(SCREEN, push=False)

    async def on_screen(self, screen: str) -> None:
        self._page = None
        if screen != SCREEN:
            return
        if (progress := self._progress()) is None:
            self.context.notices.warn(tr("Open your teacher’s homework link again."))
            await self.navigation.go(PLAY)
            return
        lesson, attempt = progress.lesson, progress.attempt
        link = ""
        if attempt and progress.next_number is None:
            fragment = result_fragment(Result(lesson.id, attempt))
            link = f"{await self.context.shared_address()}#{fragment}"
        marks = marks_of(lesson, attempt) if attempt else ()
        self._page = Page(
            lesson.words,
            attempt.name if attempt else "",
            marks,
            link,
            attempt.number if attempt else 1,
        )
        self.context.focus("pupil-name" if attempt is None else "homework-onward")

    async def _start(self, event: Event) -> None:
        if not (name := plain_name(event.fields["name"])):
            self.context.focus("pupil-name")
            raise InputError(tr("Type your name first, so that your teacher knows it is yours."))
        if (progress := self._progress()) and progress.attempt is None:
            attempt = Attempt(
                new_id(self.context.platform.entropy), name, ("",) * progress.lesson.size
            )
            self._keep(progress._replace(attempt=attempt))
        await self._go_on()

    async def _go_on(self) -> None:
        progress, context = self._progress(), self.context
        if not (progress and progress.attempt) or (number := progress.next_number) is None:
            await self.navigation.go(SCREEN)
        elif self.navigation.is_free():
            place, game = progress.attempt.played + 1, context.games.find(progress.game_id)
            if game is None or game.place[:1] != (place,):
                game = progress.lesson.game(HOMEWORK_MODE, number, place, context.platform.entropy)
                board, is_helped = (
                    board_of(progress.lesson, number, progress.log),
                    "*" in progress.log,
                )
                game = replace(game, board=board, hinted=is_helped)
            attempt = numbered(context.local, progress.lesson.id, progress.attempt)
            self._keep(progress._replace(attempt=attempt, game_id=game.id))
            await self.navigation.play(game)

    def on_game(self, before: Snapshot | None, after: Snapshot | None) -> None:
        if not (after and after.settings and after.mode == HOMEWORK_MODE):
            return
        progress = read_progress(self.context.local, after.settings.pack)
        if not (progress and progress.attempt and progress.game_id == after.game_id):
            return
        log = log_of(after.board, is_helped=after.is_helped)
        if not after.is_finished:
            self._keep(progress._replace(log=log))
        elif (number := progress.next_number) is not None:
            attempt = numbered(self.context.local, progress.lesson.id, progress.attempt)
            self._keep(Progress(progress.lesson, attempt.with_log(number, log)))

    async def _start_again(self, _: Event) -> None:
        """For a second attempt, or for another pupil at the same computer."""
        if (progress := self._progress()) and progress.attempt:
            fresh = progress_json(Progress(progress.lesson), self.context.platform.entropy)
            changes: dict[str, str | None] = {
                f"local/{HOMEWORK}{progress.lesson.id}": document_text(fresh)
            }
            await change(
                self.context, "homework", progress.attempt.name, changes, tr("Starting afresh.")
            )

    def on_storage(self, key: str) -> None:
        if key.startswith(HOMEWORK) and self.navigation.screen == SCREEN:
            self.context.tasks.spawn(self.on_screen(SCREEN))

    async def _practise(self, _: Event) -> None:
        if self._page:
            await practise(self.context, self.navigation, self._page.words, self._page.missed)

    def view(self, scene: Scene) -> View:
        return homework_view(self._page) if self._page else {}


create = Homework
