"""The browser's storage, with its failures turned into StorageError."""

import asyncio
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable

from hangman.browser.interop import present
from hangman.storage.backends import StorageError

_STORE = "boards"


class WebStorage:
    """localStorage or sessionStorage. Where it is blocked, even naming it throws."""

    def __init__(self, name: str) -> None:
        self._name = name

    @contextmanager
    def _area(self) -> Iterator[Any]:
        try:
            yield getattr(js, self._name)
        except (JsException, AttributeError) as error:
            raise StorageError from error

    def get(self, key: str) -> str | None:
        with self._area() as area:
            value: str | None = present(area.getItem(key))
            return value

    def set(self, key: str, value: str) -> None:
        with self._area() as area:
            area.setItem(key, value)

    def remove(self, key: str) -> None:
        with self._area() as area:
            area.removeItem(key)

    def names(self) -> list[str]:
        with self._area() as area:
            return [area.key(index) for index in range(area.length)]


class IndexedDatabase:
    """IndexedDB, for what is too large for localStorage."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._database: Any = None

    async def _outcome(self, target: Any, success: str, failure: str) -> None:
        settled: asyncio.Future[str] = asyncio.get_event_loop().create_future()
        settle = create_once_callable(lambda event: settled.set_result(event.type))
        target.addEventListener(success, settle)
        target.addEventListener(failure, settle)
        if await asyncio.shield(settled) != success:
            raise StorageError

    async def _open(self) -> Any:
        request = js.indexedDB.open(self._name, 1)
        request.onupgradeneeded = create_once_callable(
            lambda _: request.result.createObjectStore(_STORE)
        )
        await self._outcome(request, "success", "error")
        return request.result

    async def _transact(self, mode: str, ask: Callable[[Any], list[Any]]) -> list[Any]:
        try:
            self._database = self._database or await self._open()
            transaction = self._database.transaction(_STORE, mode)
            requests = ask(transaction.objectStore(_STORE))
            transaction.commit()  # now, or closing the page in the next moment would undo it
            await self._outcome(transaction, "complete", "abort")
        except (JsException, AttributeError) as error:
            self._database = None
            raise StorageError from error
        return [request.result for request in requests]

    async def everything(self) -> dict[str, str]:
        keys, texts = await self._transact(
            "readonly", lambda store: [store.getAllKeys(), store.getAll()]
        )
        return {str(key): str(text) for key, text in zip(keys, texts, strict=True)}

    async def write(self, changes: Mapping[str, str | None]) -> None:
        await self._transact(
            "readwrite",
            lambda store: [
                store.delete(key) if text is None else store.put(text, key)
                for key, text in changes.items()
            ],
        )
