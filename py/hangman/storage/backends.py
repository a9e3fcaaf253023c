"""What storage needs from the browser."""

from collections.abc import Callable, Collection, Mapping
from contextlib import AbstractAsyncContextManager
from typing import Protocol

# Texts by key. In a change, None removes the key.
Texts = dict[str, str]
Rewrite = Callable[[Texts], Mapping[str, str | None]]


class StorageError(Exception):
    """Storage is full or blocked."""


class KeyValues(Protocol):
    """Text by key. Any call may raise StorageError."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class Database(Protocol):
    """Like KeyValues, but roomy and slow."""

    async def names(self) -> list[str]: ...

    async def read(self, start: str) -> Texts:
        """Whatever has a key that starts so."""

    async def update(self, keys: Collection[str], rewrite: Rewrite) -> None:
        """Read these and write what `rewrite` makes of them, in one transaction: all or nothing."""


class Backends(Protocol):
    @property
    def storage(self) -> KeyValues:
        """Shared by every tab, and kept."""

    @property
    def tab_storage(self) -> KeyValues:
        """This tab's own; it survives a reload."""

    def database(self, name: str) -> Database: ...

    def storage_lock(self) -> AbstractAsyncContextManager[None]:
        """One tab at a time holds it, and a tab that dies lets go."""

    def tell_other_tabs(self, key: str) -> None:
        """Of a change to a database. The browser itself tells them of one to `storage`."""

    def entropy(self, count: int) -> bytes: ...
    def now(self) -> float: ...
