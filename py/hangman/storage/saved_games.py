"""Saved games. Each has its own key, so two tabs can't overwrite each other's."""

from collections.abc import Callable

from hangman.model.game import Game
from hangman.storage.documents import CURRENT_GAME, GAME
from hangman.storage.store import Store
from hangman.storage.values import Pointer, SavedGame

# A few finished and untouched games are kept, since another tab may still be showing them.
_KEPT = {"begun": 50, "untouched": 8, "finished": 3}


class SavedGames:
    def __init__(self, store: Store, now: Callable[[], float]) -> None:
        self._store = store
        self._now = now
        self._latest_time = 0

    def find(self, game_id: str) -> Game | None:
        """The game as it is stored now; another tab may have moved it on."""
        saved = self._store.get(GAME.at(game_id))
        return saved and saved.game

    def newest_first(self) -> list[Game]:
        saved = sorted(self._store.all(GAME).values(), key=lambda it: -it.saved_at)
        self._latest_time = saved[0].saved_at if saved else 0
        return [it.game for it in saved]

    @property
    def this_tabs_id(self) -> str:
        return (self._store.get(CURRENT_GAME.at()) or Pointer("")).id

    def in_progress(self, will_do: Callable[[Game], bool]) -> Game | None:
        """This tab's game if it will do, or else the latest that will."""
        own = self.this_tabs_id
        fitting = (game for game in self.newest_first() if not game.is_over and will_do(game))
        return min(fitting, key=lambda game: game.id != own, default=None)

    def save(self, game: Game) -> None:
        self._latest_time = max(int(self._now() * 1000), self._latest_time + 1)
        self._store.put(GAME.at(game.id), SavedGame(self._latest_time, game))

    def make_current(self, game: Game) -> list[Game]:
        """Save it as this tab's game. Returns the begun games past the limit, for the trash."""
        others = [other for other in self.newest_first() if other.id != game.id]
        self.save(game)
        self._store.put(CURRENT_GAME.at(), Pointer(game.id))
        left, surplus = dict(_KEPT), []
        for each in (game, *others):
            kind = "finished" if each.is_over else "begun" if each.is_begun else "untouched"
            left[kind] -= 1
            if left[kind] < 0 and kind == "begun":
                surplus.append(each)
            elif left[kind] < 0:
                self._store.put(GAME.at(each.id), None)
        return surplus
