"""Resuming and deleting saved games."""

from collections.abc import Mapping
from typing import Any

from hangman.model import modes
from hangman.model.game_snapshot import category_of, title_of
from hangman.model.screening import label_of
from hangman.model.snapshot import Snapshot
from hangman.storage.document import Place
from hangman.storage.documents import GAME, HOMEWORK, PROJECTOR
from hangman.storage.saved_runs import run_place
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

    def actions(self) -> Mapping[str, Action]:
        return {"resume": self._resume, "delete": self._delete, "delete-run": self._delete_run}

    async def _resume(self, event: Event) -> None:
        if game := self.context.games.find(event.value):
            await self.navigation.play(game)

    async def _delete(self, event: Event) -> None:
        if game := self.context.games.find(event.value):
            done = tr("Deleted that game.")
            await change(self.context, "game", label_of(game), {GAME.at(game.id): None}, done)

    async def _delete_run(self, event: Event) -> None:
        name, _, id = event.value.partition(" ")
        if run := self.context.store.get(place := _LESSONS[modes.MODES[name]].at(id)):
            games = [GAME.at(it.game_id) for it in run.played.values() if it.game_id]
            title = run.name or run.lesson.words.name
            await change(
                self.context, name, title, dict.fromkeys([place, *games]), tr("Deleted that game.")
            )

    def _lesson_rows(self) -> list[Row]:
        game = self.current.snapshot
        current = run_place(game.settings) if game and game.settings else None
        return [
            lesson_row(mode, id, run)
            for mode, document in _LESSONS.items()
            for id, run in self.context.store.all(document).items()
            if run.id and run.remaining and document.at(id) != current
        ]

    def _read(self) -> None:
        games, files = self.context.games.newest_first(), self.context.word_files
        current = self.current.snapshot and self.current.snapshot.game_id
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
                if game.is_begun
                and not (game.is_over or game.id == current or game.settings.lesson)
            ),
        )
        self._last_finished = next((game.id for game in games if game.is_over), "")

    def on_game(self, before: Snapshot | None, after: Snapshot | None) -> None:
        if (before and before.game_id) != (after and after.game_id):
            self._read()

    def on_storage(self, place: Place[Any]) -> None:
        if place.document in (GAME, *_LESSONS.values()):
            self._read()

    def view(self, scene: Scene) -> View:
        game = scene.snapshot
        is_untouched = bool(game and game.settings and not game.board.clues)
        return unfinished_view(self._rows, self._last_finished * is_untouched)


create = Unfinished
