"""Web storage, made to look like a database, so that every area is changed in one way."""

from collections.abc import Collection
from contextlib import suppress

from hangman.storage.backends import KeyValues, Rewrite, StorageError, Texts

PREFIX = "hangman:"


class WebArea:
    """Unlike a database it answers at once, and it has no transactions: its caller holds a lock."""

    def __init__(self, storage: KeyValues) -> None:
        self._storage = storage

    def names(self) -> list[str]:
        return [it.removeprefix(PREFIX) for it in self._storage.names() if it.startswith(PREFIX)]

    def texts(self, keys: Collection[str]) -> Texts:
        found = {key: self._storage.get(PREFIX + key) for key in keys}
        return {key: text for key, text in found.items() if text is not None}

    def _write(self, key: str, text: str | None) -> None:
        if text is None:
            self._storage.remove(PREFIX + key)
        else:
            self._storage.set(PREFIX + key, text)

    def update(self, keys: Collection[str], rewrite: Rewrite) -> None:
        """If one write fails, those before it are put back."""
        changes, written = rewrite(before := self.texts(keys)), []
        try:
            for key, text in changes.items():
                self._write(key, text)
                written.append(key)
        except StorageError:
            for key in reversed(written):
                with suppress(StorageError):
                    self._write(key, before.get(key))
            raise
