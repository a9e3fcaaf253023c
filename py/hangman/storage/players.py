"""Who plays on this device, and which of them is playing in this tab."""

from contextlib import suppress

from hangman.engine.names import name_key
from hangman.model.players import Player
from hangman.storage.areas import PREFIX
from hangman.storage.backends import Backends, StorageError
from hangman.storage.documents import LAST_PLAYER, PLAYER, TABS_PLAYER
from hangman.storage.keys import FIRST_PLAYER
from hangman.storage.store import Store


def who_is_playing(backends: Backends) -> str:
    """This tab's player, or else the device's latest, unless they have been removed."""
    with suppress(StorageError):
        start = PREFIX + PLAYER.key
        known = [it.removeprefix(start) for it in backends.storage.names() if it.startswith(start)]
        wishes = (
            backends.tab_storage.get(PREFIX + TABS_PLAYER.key),
            backends.storage.get(PREFIX + LAST_PLAYER.key),
            FIRST_PLAYER,
            *sorted(known),
        )
        return next(it for it in wishes if it and (it in known or not known))
    return FIRST_PLAYER


def players(store: Store) -> dict[str, Player]:
    """By id, in the order of their names. There is none until a second is added."""
    return dict(sorted(store.all(PLAYER).items(), key=lambda it: name_key(it[1].name)))


def own_name(store: Store) -> str:
    return (store.get(PLAYER.at(store.keys.player)) or Player("")).name
