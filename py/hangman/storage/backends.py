"""What storage needs from the browser."""

from collections.abc import Mapping
from typing import Protocol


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

    async def everything(self) -> dict[str, str]: ...

    async def write(self, changes: Mapping[str, str | None]) -> None:
        """All of them or none. None removes a key."""
