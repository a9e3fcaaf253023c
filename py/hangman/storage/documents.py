"""Versioned documents, and the one treatment of damaged, newer and unsaved ones."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from hangman.engine.errors import InputError
from hangman.engine.fields import Json, compact, parse_object, required
from hangman.storage.backends import Database, KeyValues, StorageError
from hangman.text import Text, tr

T = TypeVar("T")

VERSION = 2
PREFIX = "hangman:"
DAMAGED = "damaged:"

NOT_SAVED = tr("This browser's storage is full or blocked. You can play on, but it won't be saved.")
FROM_LATER = tr(
    "Some saved data is from a newer version of the game, so it has been left untouched."
)
SET_ASIDE = tr("Some saved data was damaged and has been set aside. You can play on.")


def document_text(data: Json) -> str:
    return compact({"version": VERSION} | data)


def _is_from_later(data: Json) -> bool:
    return required(data, "version", int) > VERSION


class Documents:
    """Whatever is wrong with storage, play goes on: what can't be stored lasts for this visit."""

    def __init__(
        self, storage: KeyValues, warn: Callable[[Text], None], prefix: str = PREFIX
    ) -> None:
        self._storage = storage
        self._warn = warn
        self._prefix = prefix
        self._warned: set[Text] = set()
        self._unsaved: dict[str, str] = {}
        # By key: a text known to be of this version, its reader, and what that made of it.
        self._known: dict[str, tuple[str, object, Any]] = {}

    def _warn_once(self, message: Text) -> None:
        if message not in self._warned:
            self._warned.add(message)
            self._warn(message)

    def _stored(self, key: str) -> str | None:
        try:
            return self._storage.get(self._prefix + key)
        except StorageError:
            return None

    def names(self, start: str = "") -> list[str]:
        names = {self._prefix + key for key in self._unsaved}
        with suppress(StorageError):
            names.update(self._storage.names())
        return sorted(n[len(self._prefix) :] for n in names if n.startswith(self._prefix + start))

    def text(self, key: str) -> str | None:
        return self._unsaved.get(key) or self._stored(key)

    def read(self, key: str, parse: Callable[[Json], T]) -> T | None:
        if (text := self.text(key)) is None:
            return None
        if self._known.get(key, ())[:2] != (text, parse):
            try:
                if _is_from_later(data := parse_object(text)):
                    self._warn_once(FROM_LATER)
                    return None
                self._known[key] = text, parse, parse(data)
            except InputError:
                self._warn_once(SET_ASIDE)
                if self.put(DAMAGED + key, text):
                    self.put(key, None)
                return None
        value: T = self._known[key][2]
        return value

    def write(self, key: str, data: Json, read_as: tuple[object, object] = (None, None)) -> bool:
        """`read_as` is a reader and what it would give, which spares the next read its work."""
        is_stored = self.put(key, text := document_text(data))
        self._known[key] = text, *read_as
        return is_stored

    def is_from_later(self, key: str) -> bool:
        text = self._stored(key)
        with suppress(InputError):
            if text and text != self._known.get(key, ("",))[0]:
                return _is_from_later(parse_object(text))
        return False

    def put(self, key: str, text: str | None) -> bool:
        """Store a document's text or, with None, remove it. False if a reload would undo that."""
        is_from_later = self.is_from_later(key)
        self._unsaved.pop(key, None)
        self._known.pop(key, None)
        if not is_from_later:
            with suppress(StorageError):
                if text is None:
                    self._storage.remove(self._prefix + key)
                else:
                    self._storage.set(self._prefix + key, text)
                return True
        if text is not None:
            self._unsaved[key] = text
            self._warn_once(FROM_LATER if is_from_later else NOT_SAVED)
        return False

    async def refresh(self) -> bool:
        """Catch up with other tabs. False if storage can't be read."""
        return True

    async def commit(self) -> bool:
        """Finish storing what was put. False if a reload would undo it."""
        return True


class _WorkingCopy:
    """A database's contents in memory, under the changes that it has yet to be sent."""

    def __init__(self) -> None:
        self.stored: dict[str, str | None] = {}
        self.changes: dict[str, str | None] = {}

    def get(self, key: str) -> str | None:
        return self.changes.get(key, self.stored.get(key))

    def set(self, key: str, value: str) -> None:
        self.changes[key] = value

    def remove(self, key: str) -> None:
        self.changes[key] = None

    def names(self) -> list[str]:
        return [key for key, text in (self.stored | self.changes).items() if text is not None]


class LargeDocuments(Documents):
    """Documents in a database. Call `refresh` before reading, and `commit` after writing."""

    def __init__(self, database: Database, warn: Callable[[Text], None]) -> None:
        self._database = database
        self._copy = _WorkingCopy()
        super().__init__(self._copy, warn, prefix="")

    async def refresh(self) -> bool:
        try:
            self._copy.stored = dict(await self._database.everything())
        except StorageError:
            return False
        return True

    async def commit(self) -> bool:
        changes, self._copy.changes = self._copy.changes, {}
        try:
            if changes:
                await self._database.write(changes)
        except StorageError:
            self._unsaved |= {key: text for key, text in changes.items() if text is not None}
            return False
        self._copy.stored |= changes
        return True
