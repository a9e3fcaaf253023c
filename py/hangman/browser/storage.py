"""The browser's storage, with its failures turned into StorageError."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable

from hangman.browser.interop import present
from hangman.storage.backends import Rewrite, StorageError, Texts

_STORE = "boards"
_LOCK = "hangman"
_SPREAD_SECONDS = 0.01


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


@asynccontextmanager
async def storage_lock() -> AsyncIterator[None]:
    """Plain http has no locks, and blocked storage refuses them. Then tabs go unguarded."""
    loop = asyncio.get_event_loop()
    held: asyncio.Future[None] = loop.create_future()
    done: asyncio.Future[None] = loop.create_future()

    def hold(_: object) -> Awaitable[None]:
        if not held.done():
            held.set_result(None)
        return done

    try:
        if hasattr(js.navigator, "locks"):
            request = js.navigator.locks.request(_LOCK, create_once_callable(hold))
            await asyncio.wait(
                [held, asked := asyncio.ensure_future(request)], return_when=asyncio.FIRST_COMPLETED
            )
            asked.add_done_callback(lambda it: it.exception())  # seen, so that it isn't logged
        yield
    finally:
        # A write reaches the other tabs' copies of localStorage a moment after it is made.
        loop.call_later(_SPREAD_SECONDS, done.set_result, None)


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
            await self._outcome(transaction, "complete", "abort")
        except (JsException, AttributeError) as error:
            self._database = None
            raise StorageError from error
        return [request.result for request in requests]

    async def names(self) -> list[str]:
        [keys] = await self._transact("readonly", lambda store: [store.getAllKeys()])
        return [*map(str, keys.to_py())]

    async def read(self, start: str) -> Texts:
        def ask(store: Any) -> list[Any]:
            keys = js.IDBKeyRange.bound(start, start + "\uffff")
            return [store.getAllKeys(keys), store.getAll(keys)]

        keys, texts = await self._transact("readonly", ask)
        return dict(zip(map(str, keys.to_py()), map(str, texts.to_py()), strict=True))

    async def update(self, keys: Collection[str], rewrite: Rewrite) -> None:
        errors: list[Exception] = []

        def write(store: Any, reads: dict[str, Any]) -> None:
            """Inside the last read's event: a transaction ends if it is kept waiting."""
            try:
                found = {key: read.result for key, read in reads.items()}
                for key, text in rewrite(
                    {key: str(it) for key, it in found.items() if it is not None}
                ).items():
                    store.delete(key) if text is None else store.put(text, key)
                store.transaction.commit()
            except Exception as error:
                errors.append(error)
                store.transaction.abort()

        def ask(store: Any) -> list[Any]:
            reads = {key: store.get(key) for key in keys}
            next(reversed(reads.values())).onsuccess = create_once_callable(
                lambda _: write(store, reads)
            )
            return []

        try:
            await self._transact("readwrite", ask)
        except StorageError:
            if errors and not isinstance(errors[0], JsException):
                raise errors[0] from None
            raise
