"""Resuming and deleting saved games."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from hangman.model import modes
from hangman.model.game_snapshot import category_of, title_of
from hangman.model.screening import label_of
from hangman.storage.document import Place
from hangman.storage.documents import GAME, HOMEWORK, PROJECTOR, TRICKY
from hangman.storage.saved_tricky import due_words
from hangman.text import tr
from hangman.ui.deleting import change
from hangman.ui.feature import Action, Feature
from hangman.ui.features.unfinished.view import Row, game_row, lesson_row, unfinished_view
from hangman.ui.ports import Event
from hangman.ui.views.markup import View
from hangman.ui.views.scene import Scene

_LESSONS = {modes.HOMEWORK: HOMEWORK, modes.PROJECTOR: PROJECTOR}


class Unfinished(Feature):
    _rows: tuple[Row, ...] = ()
    _last_finished = ""
    _due = 0

    def actions(self) -> Mapping[str, Action]:
        return {"resume": self._resume, "delete": self._delete, "delete-run": self._delete_run}

    async def _resume(self, event: Event) -> None:
        if game := self.context.games.find(event.value):
            await self.navigation.play(game)

    async def _delete(self, event: Event) -> None:
        if game := self.context.games.find(event.value):
            done = tr("Deleted that game.")
            await change(
                self.context,
                "game",
                label_of(game),
                {GAME.at(game.id): None},
                done,
                self.navigation.forget_game,
            )

    async def _delete_run(self, event: Event) -> None:
        name, _, id = event.value.partition(" ")
        if run := self.context.store.get(place := _LESSONS[modes.MODES[name]].at(id)):
            games = [GAME.at(it.game_id) for it in run.played.values() if it.game_id]
            title = run.name or run.lesson.words.name
            gone: dict[Place[Any], None] = {place: None} | dict.fromkeys(games)
            done = tr("Deleted that game.")
            await change(self.context, name, title, gone, done, self.navigation.forget_game)

    def _lesson_rows(self) -> list[Row]:
        """Homework waits from its opening until its link is taken. The soonest due is first."""
        runs = [
            (mode, id, run)
            for mode, document in _LESSONS.items()
            for id, run in self.context.store.all(document).items()
            if (not run.is_taken if document is HOMEWORK else run.id and not run.is_over)
        ]
        return [lesson_row(*it) for it in sorted(runs, key=lambda it: it[2].lesson.due or date.max)]

    def _read(self) -> None:
        games, files = self.context.games.newest_first(), self.context.word_files
        self._due = len(due_words(self.context.store, self.context.today))
        self._rows = (
            *self._lesson_rows(),
            *(
                game_row(
                    game.id,
                    category_of(game, files) or title_of(game.settings),
                    label_of(game),
                    game.board,
                )
                for game in games
                if game.is_begun and not (game.is_over or game.settings.lesson)
            ),
        )
        self._last_finished = next(
            (game.id for game in games if game.is_over and not game.mode.is_for_children), ""
        )

    async def on_screen(self, screen: str) -> None:
        if screen == "home":
            self._read()

    def on_storage(self, place: Place[Any]) -> None:
        if (
            place.document in (GAME, TRICKY, *_LESSONS.values())
            and self.navigation.screen == "home"
        ):
            self._read()

    def on_new_day(self) -> None:
        self._read()

    def view(self, scene: Scene) -> View:
        if scene.screen != "home":
            return {}
        return unfinished_view(self._rows, self._last_finished, self._due)


create = Unfinished
