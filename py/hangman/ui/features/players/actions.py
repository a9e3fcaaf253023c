"""Adding, renaming and removing players."""

from collections.abc import Mapping
from typing import Any

from hangman.engine.errors import InputError
from hangman.engine.names import name_key, plain_name
from hangman.model.game import new_id
from hangman.model.players import MOST_PLAYERS, PICTURES, Player
from hangman.storage.backends import StorageError
from hangman.storage.document import LOCAL, Place
from hangman.storage.documents import PLAYER
from hangman.storage.players import players
from hangman.text import tr
from hangman.ui.deleting import NOT_DELETED, change
from hangman.ui.feature import Action, Feature
from hangman.ui.features.players.view import Form, players_view
from hangman.ui.ports import Event
from hangman.ui.switching import switch_to
from hangman.ui.views.markup import View
from hangman.ui.views.scene import Scene


class Players(Feature):
    _known: tuple[tuple[str, Player], ...] = ()
    # The player whom the form is for, if it isn't for a new one.
    _editing = ""

    def actions(self) -> Mapping[str, Action]:
        return {
            "edit": lambda event: self._edit(event.value),
            "cancel": lambda _: self._edit(""),
            "save": self._save,
            "remove": self._remove,
        }

    async def on_screen(self, screen: str) -> None:
        if screen == "players":
            self._editing = ""
            self.on_storage(PLAYER.at())

    def on_storage(self, place: Place[Any]) -> None:
        if place.document is PLAYER:
            self._known = tuple(players(self.context.store).items())

    def _free_picture(self, taken: str = "") -> str:
        used = {taken, *(player.picture for _, player in self._known)}
        return next((it for it in PICTURES if it not in used), PICTURES[0])

    def _edit(self, id: str) -> None:
        self._editing = id
        self.context.focus("player-input" if id else "screen-players")

    async def _save(self, event: Event) -> None:
        store, fields = self.context.store, event.fields
        id = self._editing or new_id(self.context.platform.entropy)
        changed = {id: Player(plain_name(fields["name"]), fields["picture"])}
        if not self._known:  # whoever has played here until now needs a name too
            picture = self._free_picture(fields["picture"])
            own = plain_name(fields["own"]) or self.context.platform.language.say(tr("Player 1"))
            changed[store.keys.player] = Player(own, picture)
        names = [name_key(player.name) for player in (players(store) | changed).values()]
        if not all(player.name for player in changed.values()):
            raise InputError(tr("Each player needs a name."))
        if any(names.count(name_key(player.name)) > 1 for player in changed.values()):
            raise InputError(tr("Two players can’t have the same name. Add an initial."))
        if len(names) > max(MOST_PLAYERS, len(self._known)):
            raise InputError(tr("A device takes up to {most} players.", most=MOST_PLAYERS))
        changes = {PLAYER.at(id): lambda _, it=it: it for id, it in changed.items()}
        if not await store.commit(changes, keeps_unsaved=False):
            raise InputError(tr("This browser's storage is full or blocked, so that wasn’t saved."))
        if self._editing:
            self._edit("")
        else:
            await switch_to(self.context, self.navigation, id)

    async def _remove(self, event: Event) -> None:
        store, name = self.context.store, dict(self._known).get(event.value, Player("")).name
        try:
            theirs = [it for it in await store.places(LOCAL) if it.player == event.value]
        except StorageError:
            raise InputError(NOT_DELETED) from None
        gone = dict.fromkeys([PLAYER.at(event.value), *theirs])
        await change(self.context, "player", name, gone, tr("Removed {name}.", name=name))
        self._editing = ""

    def view(self, scene: Scene) -> View:
        if scene.screen != "players":
            return {}
        player = dict(self._known).get(self._editing) or Player("", self._free_picture())
        form = Form(self._editing, player)
        return players_view(self._known, self.context.store.keys.player, form)


create = Players
