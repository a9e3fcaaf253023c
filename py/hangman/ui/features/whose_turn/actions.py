"""The player's picture in the bar, and switching to another."""

from collections.abc import Mapping
from typing import Any

from hangman.model.players import Player
from hangman.storage.document import Place
from hangman.storage.documents import PLAYER, TABS_PLAYER
from hangman.storage.players import players
from hangman.text import tr
from hangman.ui.feature import Action, Feature
from hangman.ui.switching import switch_to
from hangman.ui.views.markup import View, fill, h, marked
from hangman.ui.views.scene import Scene


class WhoseTurn(Feature):
    _shown: Player | None = None
    _was_known = False

    def actions(self) -> Mapping[str, Action]:
        return {"switch": lambda event: switch_to(self.context, self.navigation, event.value)}

    async def on_screen(self, screen: str) -> None:
        self.on_storage(PLAYER.at())

    def on_storage(self, place: Place[Any]) -> None:
        if place.document is not PLAYER:
            return
        store = self.context.store
        known = players(store)
        self._shown = known.get(store.keys.player) if len(known) > 1 else None
        if store.keys.player in known:
            store.put(TABS_PLAYER.at(), store.keys.player)
        elif known and self._was_known:  # another tab has removed them
            self.context.platform.reload()
        self._was_known = store.keys.player in known

    def view(self, scene: Scene) -> View:
        if (player := self._shown) is None:
            return {"nav-player": marked(hidden=True)}
        label = tr("{name} is playing. Change player", name=player.name)
        face = h("i", player.picture), h("bdi", player.name)
        return {
            "nav-player": fill(*face, hidden=False, aria_label=label, disabled=scene.is_in_kids)
        }


create = WhoseTurn
