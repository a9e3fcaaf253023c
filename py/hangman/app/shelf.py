"""Saved games. Each has its own key, so two tabs can't overwrite each other's."""

from hangman.app.game import Game, game_from_json, game_to_json
from hangman.app.ports import Platform
from hangman.app.store import Store
from hangman.engine.fields import Json, required

GAME = "game:"
# A few finished and untouched games are kept, since another tab may still be showing them.
KEPT = {"begun": 50, "untouched": 8, "finished": 3}


def _dated(data: Json) -> tuple[int, Game]:
    return required(data, "saved_at", int), game_from_json(data)


class Shelf:
    def __init__(self, store: Store, platform: Platform) -> None:
        self._store = store
        self._platform = platform
        self._games: dict[str, tuple[int, Game]] = {}
        for key in store.names(GAME):
            self.reload(key.removeprefix(GAME))

    def reload(self, game_id: str) -> Game | None:
        """The game as it is stored now; another tab may have moved it on."""
        if game_id in self._games and self._store.is_as_written(GAME + game_id):
            return self._games[game_id][1]
        self._games.pop(game_id, None)
        dated = self._store.read(GAME + game_id, _dated)
        if dated is None:
            return None
        self._games[game_id] = dated
        return dated[1]

    def _newest_first(self) -> list[Game]:
        return [game for _, game in sorted(self._games.values(), key=lambda dated: -dated[0])]

    @property
    def unfinished(self) -> list[Game]:
        return [game for game in self._newest_first() if not game.board.is_over]

    @property
    def last_finished(self) -> Game | None:
        return next((game for game in self._newest_first() if game.board.is_over), None)

    @property
    def latest_id(self) -> str | None:
        return next((game.id for game in self._newest_first()), None)

    def save(self, game: Game) -> None:
        latest = max((saved_at for saved_at, _ in self._games.values()), default=0)
        saved_at = max(int(self._platform.now() * 1000), latest + 1)
        self._games[game.id] = saved_at, game
        saved = game_to_json(game, self._platform.entropy)
        self._store.write(GAME + game.id, saved | {"saved_at": saved_at})

    def discard(self, game_id: str) -> None:
        self._games.pop(game_id, None)
        self._store.remove(GAME + game_id)

    def tidy(self) -> None:
        """Drop the oldest games past the limit for their kind."""
        room = dict(KEPT)
        for game in self._newest_first():
            kind = "finished" if game.board.is_over else "begun" if game.is_begun else "untouched"
            room[kind] -= 1
            if room[kind] < 0:
                self.discard(game.id)
