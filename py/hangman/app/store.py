"""Versioned documents in storage. Whatever is wrong with storage, play goes on."""

import base64
import binascii
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from hangman.app.ports import Storage, StorageError
from hangman.engine.chance import Entropy
from hangman.engine.errors import InputError
from hangman.engine.fields import Json, compact, parse_object, required

T = TypeVar("T")

VERSION = 1
PREFIX = "hangman:"
DAMAGED = "damaged:"
_PAD_BYTES = 32

NOT_SAVED = "This browser's storage is full or blocked. You can play on, but it won't be saved."
FROM_LATER = "Some saved data is from a newer version of the game, so it has been left untouched."
SET_ASIDE = "Some saved data was damaged and has been set aside. You can play on."


def _xor(content: bytes, pad: bytes) -> bytes:
    stream = (pad * (len(content) // len(pad) + 1))[: len(content)]
    return (int.from_bytes(content) ^ int.from_bytes(stream)).to_bytes(len(content))


def mask(data: Json, entropy: Entropy) -> Json:
    """A document's `masked` field. It stops a casual look, no more: the pad is stored alongside."""
    pad = entropy(_PAD_BYTES)
    return {"masked": base64.b64encode(pad + _xor(compact(data).encode(), pad)).decode()}


def unmask(document: Json) -> Json:
    masked = required(document, "masked", str)
    try:
        raw = base64.b64decode(masked)
        return parse_object(_xor(raw[_PAD_BYTES:], raw[:_PAD_BYTES]).decode())
    except (binascii.Error, ValueError, ZeroDivisionError):
        raise InputError("The masked part is damaged.") from None


def current_document(text: str) -> Json | None:
    """None if a later version of the game wrote it."""
    data = parse_object(text)
    return data if required(data, "version", int) <= VERSION else None


def _is_from_later(text: str | None) -> bool:
    try:
        return text is not None and current_document(text) is None
    except InputError:
        return False


class Store:
    def __init__(self, storage: Storage, warn: Callable[[str], None]) -> None:
        self._storage = storage
        self._warn = warn
        self._warned: set[str] = set()
        # What could not be stored still lasts for this visit.
        self._unsaved: dict[str, str] = {}
        self._last_written = "", ""

    def _warn_once(self, message: str) -> None:
        if message not in self._warned:
            self._warned.add(message)
            self._warn(message)

    def _stored(self, key: str) -> str | None:
        try:
            return self._storage.get(PREFIX + key)
        except StorageError:
            return None

    def names(self, start: str = "") -> list[str]:
        names = set(self._unsaved)
        with suppress(StorageError):
            names |= {n.removeprefix(PREFIX) for n in self._storage.names() if n.startswith(PREFIX)}
        return sorted(name for name in names if name.startswith(start))

    def is_as_written(self, key: str) -> bool:
        """Whether our latest write was to this key, and no other tab has changed it since."""
        return self._last_written == (key, self._stored(key))

    def read(self, key: str, parse: Callable[[Json], T]) -> T | None:
        text = self._unsaved.get(key) or self._stored(key)
        if text is None:
            return None
        try:
            if (data := current_document(text)) is None:
                self._warn_once(FROM_LATER)
                return None
            return parse(data)
        except InputError:
            self._warn_once(SET_ASIDE)
            self._unsaved.pop(key, None)
            with suppress(StorageError):
                self._storage.set(PREFIX + DAMAGED + key, text)
                self._storage.remove(PREFIX + key)
            return None

    def write(self, key: str, data: Json) -> None:
        self._unsaved[key] = text = compact({"version": VERSION} | data)
        if not self.is_as_written(key) and _is_from_later(self._stored(key)):
            self._warn_once(FROM_LATER)
            return
        try:
            self._storage.set(PREFIX + key, text)
            self._last_written = key, self._unsaved.pop(key)
        except StorageError:
            self._warn_once(NOT_SAVED)

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        if not _is_from_later(self._stored(key)):
            with suppress(StorageError):
                self._storage.remove(PREFIX + key)
