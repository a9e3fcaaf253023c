"""Removing what has outlasted its lifetime, and finding all that Erase removes."""

from contextlib import suppress
from typing import Any

from hangman.engine.chance import Entropy
from hangman.engine.errors import InputError
from hangman.model.game import new_id
from hangman.storage.backends import StorageError
from hangman.storage.document import DATABASES, LOCAL, TAB, Place
from hangman.storage.documents import (
    COPYING,
    CURRENT_GAME,
    DAMAGED,
    DELETED,
    DOCUMENTS,
    DRAFT_FILE,
    GRID,
    HINT,
    LAST_PLAYER,
    OLD_ROUND,
    ROUND,
    TABS_PLAYER,
)
from hangman.storage.reader import DAY
from hangman.storage.store import Changes, Store, merging
from hangman.storage.texts import FromLaterError, decode
from hangman.storage.trash import Trash


def file_id(now: float, entropy: Entropy) -> str:
    """A file has no date inside, so its id starts with one."""
    return f"{int(now):012}-{new_id(entropy)}"


def move_old_round(store: Store) -> None:
    if old := store.get(OLD_ROUND.at()):
        store.change(ROUND.at(), merging(ROUND, old))
        store.put(OLD_ROUND.at(), None)


async def _revive_grids(store: Store) -> None:
    """Version 2 called a grid damaged once it had too many results."""
    for id, text in (await store.load_all(DAMAGED[GRID.area])).items():
        with suppress(InputError, FromLaterError):
            grid = decode(GRID.at(id), text).value
            changes: Changes = {
                GRID.at(id): merging(GRID, grid),
                DAMAGED[GRID.area].at(id): lambda _: None,
            }
            await store.commit(changes, keeps_unsaved=False)


async def sweep(store: Store, trash: Trash, now: float) -> None:
    """An expired document already reads as none, so storing what is read removes it."""
    with suppress(StorageError):
        for place in await store.places(LOCAL):
            if place.document.days and (store.get(place) is None or store.is_undated(place)):
                store.change(place, lambda value: value)
    await trash.contents()
    await _revive_grids(store)
    oldest = f"{int(now) - (DRAFT_FILE.days or 0) * DAY:012}"
    with suppress(StorageError):
        stale = [it for it in await store.places(DRAFT_FILE.area) if it.id < oldest]
        await store.commit(dict.fromkeys(stale, lambda _: None), keeps_unsaved=False)


async def everything(store: Store) -> list[Place[Any]]:
    """But for the trash, and the notes that storage keeps for itself."""
    headings = [it.heading[0] for it in DOCUMENTS if it.heading]
    places = []
    for area in (LOCAL, TAB, *DATABASES.keys() - {DELETED.area}):
        for place in await store.places(area):
            is_sound = place.document in headings or await store.load(place) is not None
            places += [place] if is_sound else [place, DAMAGED[area].at(store.keys.of(place))]
    notes = *headings, CURRENT_GAME, HINT, COPYING, LAST_PLAYER, TABS_PLAYER
    return [it for it in places if it.document not in notes]
