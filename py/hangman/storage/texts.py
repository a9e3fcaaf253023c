"""A document as stored text: its version, its date and its mask."""

import base64
from typing import Any, NamedTuple, TypeVar

from hangman.engine.chance import Entropy
from hangman.engine.codec import from_json, to_json
from hangman.engine.errors import InputError
from hangman.engine.fields import Json, checked, compact, parse_object
from hangman.storage.document import Document, Place
from hangman.text import tr

T = TypeVar("T")
VERSION = 3
_PAD_BYTES = 32


class FromLaterError(Exception):
    """A later release wrote it, so it is neither read nor overwritten."""


def _xor(content: bytes, pad: bytes) -> bytes:
    stream = (pad * (len(content) // len(pad) + 1))[: len(content)]
    return (int.from_bytes(content) ^ int.from_bytes(stream)).to_bytes(len(content))


def unmasked(data: Json) -> Json:
    """A mask hides a secret from a casual look, and no more: the pad is stored alongside."""
    if "masked" not in data:
        return data
    try:
        raw = base64.b64decode(checked(data["masked"], str, "“masked”"))
        hidden = parse_object(_xor(raw[_PAD_BYTES:], raw[:_PAD_BYTES]).decode())
    except (ValueError, ZeroDivisionError):
        raise InputError(tr("The masked part is damaged.")) from None
    return {name: it for name, it in data.items() if name != "masked"} | hidden


def body_of(document: Document[T], value: T, entropy: Entropy) -> Json:
    if not document.is_masked:
        return to_json(value)
    pad, content = entropy(_PAD_BYTES), compact(to_json(value)).encode()
    return {"masked": base64.b64encode(pad + _xor(content, pad)).decode()}


def value_in(place: Place[T], body: Json, version: int) -> T:
    document, data = place.document, unmasked(body)
    if version < VERSION and document.upgrade:
        value = document.upgrade(data, place.id)
    else:
        value = from_json(document.type, data)
    if document.check:
        document.check(value)
    return value


class Stored(NamedTuple):
    """`written_at` is in seconds. It is None if there is no lifetime, or none was begun."""

    text: str
    value: Any
    written_at: float | None = None


def encode(place: Place[T], value: T, now: float, entropy: Entropy) -> Stored:
    if (document := place.document).is_text:
        return Stored(str(value), value)
    dated = {"written_at": int(now)} if document.days else {}
    text = compact({"version": VERSION} | dated | body_of(document, value, entropy))
    return Stored(text, value, dated.get("written_at"))


def decode(place: Place[Any], text: str) -> Stored:
    """An InputError if it is damaged."""
    if place.document.is_text:
        return Stored(text, text)
    data = parse_object(text)
    if (version := checked(data.get("version"), int, "“version”")) > VERSION:
        raise FromLaterError
    written_at = data.get("written_at")
    # Before version 3, those that had a date had it in milliseconds, under their own name.
    if written_at is None and isinstance(old := data.get("saved_at", data.get("deleted_at")), int):
        written_at = old // 1000
    written_at = written_at if isinstance(written_at, int) else None
    return Stored(text, value_in(place, data, version), written_at)
