"""The browser's storage, with its failures turned into StorageError."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import js
from pyodide.ffi import JsException

from hangman.app.ports import StorageError
from hangman.web.interop import present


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
