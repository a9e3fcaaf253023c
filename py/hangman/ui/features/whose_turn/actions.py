"""The player's picture in the bar, and switching to another."""

from collections.abc import Mapping
from typing import Any

from hangman.engine.errors import InputError
from hangman.model.players import Player
from hangman.storage.document import Place
from hangman.storage.documents import CURRENT_HOMEWORK, LAST_PLAYER, PLAYER, TABS_PLAYER
from hangman.storage.players import players
from hangman.text import tr
from hangman.ui.addresses import SCREENS
from hangman.ui.feature import Action, Feature
from hangman.ui.ports import Event
from hangman.ui.views.markup import View, fill, h, marked
from hangman.ui.views.scene import Scene


class WhoseTurn(Feature):
    _shown: Player | None = None
    _was_known = False

    def actions(self) -> Mapping[str, Action]:
        return {"switch": self._switch}

    async def _switch(self, event: Event) -> None:
        """The page starts again, so that nothing of one player's is left in it for the next."""
        store, platform, navigation = self.context.store, self.context.platform, self.navigation
        if event.value == store.keys.player:
            store.put(LAST_PLAYER.at(), event.value)
            await (navigation.once_known or (lambda: navigation.go("home")))()
        elif self.current.is_free():
            if not store.put(TABS_PLAYER.at(), event.value):
                raise InputError(
                    tr("This browser's storage is full or blocked, so the player can’t change.")
                )
            store.put(LAST_PLAYER.at(), event.value)
            store.put(CURRENT_HOMEWORK.at(), None)
            if navigation.once_known:
                platform.set_address("", platform.address().fragment)
            else:
                platform.set_address("kids=1" if navigation.kids.inside else SCREENS["home"])
            platform.reload()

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
