"""Resuming and deleting saved games."""

from collections.abc import Mapping

from hangman.model.game_snapshot import category_of, title_of
from hangman.model.screening import label_of
from hangman.model.snapshot import Snapshot
from hangman.storage.saved_games import GAME
from hangman.text import tr
from hangman.ui.deleting import change
from hangman.ui.feature import Action, Feature
from hangman.ui.features.unfinished.view import Row, unfinished_view
from hangman.ui.ports import Event
from hangman.ui.views.markup import View
from hangman.ui.views.scene import Scene


class Unfinished(Feature):
    _rows: tuple[Row, ...] = ()
    _last_finished = ""

    def actions(self) -> Mapping[str, Action]:
        return {"resume": self._resume, "delete": self._delete}

    async def _resume(self, event: Event) -> None:
        if game := self.context.games.find(event.value):
            await self.navigation.play(game)

    async def _delete(self, event: Event) -> None:
        if game := self.context.games.find(event.value):
            changes: dict[str, str | None] = {f"local/{GAME}{game.id}": None}
            done = tr("Deleted that game.")
            await change(self.context, "game", label_of(game), changes, done)

    def _read(self) -> None:
        games, files = self.context.games.newest_first(), self.context.word_files
        current = self.navigation.snapshot and self.navigation.snapshot.game_id
        self._rows = tuple(
            Row(
                game.id,
                category_of(game, files) or title_of(game.settings),
                label_of(game),
                game.board,
            )
            for game in games
            if game.is_begun and not game.is_over and game.id != current
        )
        self._last_finished = next((game.id for game in games if game.is_over), "")

    def on_game(self, before: Snapshot | None, after: Snapshot | None) -> None:
        if (before and before.game_id) != (after and after.game_id):
            self._read()

    def on_storage(self, key: str) -> None:
        if key.startswith(GAME):
            self._read()

    def view(self, scene: Scene) -> View:
        game = scene.snapshot
        is_untouched = bool(game and game.settings and not game.board.clues)
        return unfinished_view(self._rows, self._last_finished * is_untouched)


create = Unfinished
