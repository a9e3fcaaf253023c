"""The one owner of everything stored.

A change is a function of the stored value. It runs inside a transaction, or under a lock that all
tabs share, so no tab overwrites what another has just written. Until it is stored it is laid over
every read, so play goes on whatever is wrong with storage, and a retry merges.
"""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Mapping
from contextlib import nullcontext, suppress
from typing import Any, TypeVar

from hangman.engine.errors import InputError
from hangman.storage.areas import WebArea
from hangman.storage.backends import Backends, StorageError, Texts
from hangman.storage.document import DATABASES, LOCAL, TAB, Document, Place
from hangman.storage.keys import Keys
from hangman.storage.reader import FROM_LATER, SET_ASIDE, Reader
from hangman.text import Text, tr

T = TypeVar("T")
# None is no document. It may run more than once, so it must be pure.
Change = Callable[[T | None], T | None]
Changes = Mapping[Place[Any], Change[Any]]

NOT_SAVED = tr("This browser's storage is full or blocked. You can play on, but it won't be saved.")


class MovedError(Exception):
    """A change was meant for a value that another tab has since replaced."""


def replacing(seen: T | None, value: T | None) -> Change[T]:
    def change(current: T | None) -> T | None:
        if current is not seen and current not in (seen, value):
            raise MovedError
        return value

    return change


def merging(document: Document[T], value: T) -> Change[T]:
    """Where the two can't be merged, the stored one stays."""

    def change(current: T | None) -> T | None:
        if current is None:
            return value
        return (document.merge and document.merge(current, value)) or current

    return change


class Store:
    """`on_change` hears of this tab's own changes to a database."""

    def __init__(
        self,
        backends: Backends,
        keys: Keys,
        warn: Callable[[Text], None],
        spawn: Callable[[Awaitable[object]], None],
        on_change: Callable[[Place[Any]], None],
    ) -> None:
        self._backends = backends
        self._warn = warn
        self._spawn = spawn
        self._on_change = on_change
        self._warned: set[Text] = set()
        self.keys = keys
        self.reader = Reader(backends, keys, self._warn_once)
        self._web = {LOCAL: WebArea(backends.storage), TAB: WebArea(backends.tab_storage)}
        self._databases = {area: backends.database(name) for area, name in DATABASES.items()}
        # For each place, its changes in order. One with the tag of an earlier one replaces that.
        self._unsaved: dict[Place[Any], dict[object, Change[Any]]] = {}
        self._turns = {area: asyncio.Lock() for area in DATABASES}
        self._is_flush_due = False

    def _warn_once(self, message: Text) -> None:
        if message not in self._warned:
            self._warned.add(message)
            self._warn(message)

    def _with_unsaved(self, place: Place[T], text: str | None) -> T | None:
        value: T | None = self.reader.value(place, text)
        for change in self._unsaved.get(place, {}).values():
            with suppress(MovedError, InputError):
                value = change(value)
        return value

    def _places(self, area: str, keys: Collection[str]) -> list[Place[Any]]:
        unsaved = [place for place in self._unsaved if place.document.area == area]
        return list(
            dict.fromkeys([*filter(None, (self.keys.place(area, key) for key in keys)), *unsaved])
        )

    def _writes(self, changes: Changes, texts: Texts) -> dict[str, str | None]:
        writes: dict[str, str | None] = {}
        for place, change in changes.items():
            before = texts.get(self.keys.of(place))
            value = change(self._with_unsaved(place, before))
            if self.reader.trouble(place, before) != FROM_LATER:
                writes |= self.reader.writes(place, before, value)
            elif value is not None:
                raise StorageError
        return writes

    def _keep_unsaved(self, place: Place[T], change: Change[T], tag: object = None) -> None:
        self._unsaved.setdefault(place, {})[tag or change] = change

    # Web storage, which answers at once.

    def _text(self, place: Place[Any]) -> str | None:
        with suppress(StorageError):
            key = self.keys.of(place)
            return self._web[place.document.area].texts([key]).get(key)
        return None

    def get(self, place: Place[T]) -> T | None:
        text = self._text(place)
        if self.reader.trouble(place, text) == SET_ASIDE and place not in self._unsaved:
            self.change(place, lambda value: value)
        return self._with_unsaved(place, text)

    def is_undated(self, place: Place[Any]) -> bool:
        """Whether it was stored before its kind had a lifetime."""
        text = self._text(place)
        return text is not None and self.reader.stored(place, text).written_at is None

    def ids(self, document: Document[Any]) -> list[str]:
        keys: list[str] = []
        start = self.keys.of(document.at())
        with suppress(StorageError):
            keys = [it for it in self._web[document.area].names() if it.startswith(start)]
        places = self._places(document.area, keys)
        return sorted(it.id for it in places if it == document.at(it.id))

    def all(self, document: Document[T]) -> dict[str, T]:
        found = {id: self.get(document.at(id)) for id in self.ids(document)}
        return {id: value for id, value in found.items() if value is not None}

    def _write_now(self, changes: Changes) -> bool:
        area = next(iter(changes)).document.area
        try:
            self._web[area].update(
                [*map(self.keys.of, changes)], lambda it: self._writes(changes, it)
            )
        except StorageError:
            return False
        for place in changes:
            self._unsaved.pop(place, None)
        return True

    def put(self, place: Place[T], value: T | None) -> bool:
        """At once, for a document that is only ever written whole. False if a reload undoes it."""
        if self._write_now({place: lambda _: value}):
            return True
        stored = self.reader.value(place, self._text(place))
        self._unsaved[place] = {"whole": replacing(stored, value)}
        if value is not None:
            self._say_unsaved(place)
        return False

    def _say_unsaved(self, place: Place[Any]) -> None:
        if place.document.area != TAB and not self.reader.trouble(place, self._text(place)):
            self._warn_once(NOT_SAVED)

    def change(self, place: Place[T], change: Change[T]) -> None:
        """It shows in every read from now on, and is stored as soon as this tab has the lock."""
        self._keep_unsaved(place, change)
        if not self._is_flush_due:
            self._is_flush_due = True
            self._spawn(self._flush_in_turn())

    async def _flush_in_turn(self) -> None:
        async with self._backends.storage_lock():
            self._is_flush_due = False
            self.flush()

    def flush(self) -> None:
        """Also for a page that is closing, and can't wait for the lock."""
        for place in [it for it in self._unsaved if it.document.area in self._web]:
            if not self._write_now({place: lambda value: value}):
                self._say_unsaved(place)

    # Any area.

    async def places(self, area: str) -> list[Place[Any]]:
        """A StorageError if it can't be read."""
        keys = self._web[area].names() if area in self._web else await self._databases[area].names()
        return self._places(area, keys)

    async def load(self, place: Place[T]) -> T | None:
        if place.document.area in self._web:
            return self.get(place)
        return (await self._load(place.document, place.id))[0].get(place.id)

    async def load_all(self, document: Document[T], *, is_strict: bool = False) -> dict[str, T]:
        """With `is_strict`, a StorageError if it can't be read."""
        if document.area in self._web:
            if is_strict:
                self._web[document.area].names()
            return self.all(document)
        found, was_read = await self._load(document, "")
        if is_strict and not was_read:
            raise StorageError
        return found

    async def _load(self, document: Document[T], start: str) -> tuple[dict[str, T], bool]:
        async with self._turns[document.area]:
            try:
                texts, was_read = (
                    await self._databases[document.area].read(document.key + start),
                    True,
                )
            except StorageError:
                texts, was_read = {}, False
            places = [
                it
                for it in self._places(document.area, texts)
                if it.document is document and it.id.startswith(start)
            ]
            found = {it.id: self._with_unsaved(it, texts.get(it.key)) for it in places}
        if damaged := [
            it for it in places if self.reader.trouble(it, texts.get(it.key)) == SET_ASIDE
        ]:
            await self.commit(dict.fromkeys(damaged, lambda value: value), keeps_unsaved=False)
        return {id: value for id, value in found.items() if value is not None}, was_read

    async def headings(self, document: Document[Any], kind: Document[T]) -> dict[str, T]:
        """Those of documents that were stored without one are made now."""
        found, places = await self.load_all(kind), list(self._unsaved)
        with suppress(StorageError):
            places = await self.places(document.area)
        places = [it for it in places if it.document is document]
        odd = [it for it in places if it.id not in found or it in self._unsaved]
        for place in odd:
            found.pop(place.id, None)
            if document.heading and (value := await self.load(place)):
                found[place.id] = heading = document.heading[1](value)  # type: ignore[assignment]
                if place not in self._unsaved:
                    await self._transact({kind.at(place.id): merging(kind, heading)})
        return {it.id: found[it.id] for it in places if it.id in found}

    async def _transact(self, changes: Changes) -> bool:
        """They are all of one area."""
        if (area := next(iter(changes)).document.area) in self._web:
            async with self._backends.storage_lock() if area == LOCAL else nullcontext():
                return self._write_now(changes)
        async with self._turns[area]:
            try:
                keys = [place.key for place in changes]
                await self._databases[area].update(keys, lambda it: self._writes(changes, it))
            except StorageError:
                return False
            for place in changes:
                self._unsaved.pop(place, None)
        return True

    async def commit(
        self, changes: Changes, *, keeps_unsaved: bool = True, tag: object = None
    ) -> bool:
        """Each area's changes are one transaction, which an error from any of them undoes.

        False if a reload would undo some. Those last for this visit, and are tried again.
        """
        # Whoever asked may be cancelled, but a transaction can't be, and must be seen to its end.
        return await asyncio.shield(self._commit(changes, keeps_unsaved, tag))

    async def _commit(self, changes: Changes, keeps_unsaved: bool, tag: object) -> bool:
        is_stored = True
        for area in dict.fromkeys(place.document.area for place in changes):
            own = {place: it for place, it in changes.items() if place.document.area == area}
            if await self._transact(own):
                for place in [it for it in self._unsaved if it.document.area == area]:
                    if await self._transact({place: lambda value: value}):
                        own[place] = lambda value: value
            else:
                is_stored = False
                for place, change in own.items() if keeps_unsaved else ():
                    self._keep_unsaved(place, change, tag)
            self._announce(own)
        return is_stored

    def _announce(self, places: Collection[Place[Any]]) -> None:
        # In a database, once for each kind, or restoring many would reread them all for each.
        for place in dict.fromkeys(
            it.document.at() if it.document.area in DATABASES else it for it in places
        ):
            self._on_change(place)
            if place.document.area in DATABASES:
                self._backends.tell_other_tabs(str(place))

    async def merge(self, place: Place[T], value: T, *, tag: object = None) -> bool:
        return await self.commit({place: merging(place.document, value)}, tag=tag)
