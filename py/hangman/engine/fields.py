"""Reading JSON that came from outside: storage, a file, a link or a peer."""

import json
from typing import Any, TypeVar, cast

from hangman.engine.errors import InputError

Json = dict[str, Any]
T = TypeVar("T")

_MAX_DEPTH = 20
_KINDS = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}
_NOT_BRACKETS = bytes(code for code in range(256) if code not in b'[]{}"')


def _nests_too_deep(text: str) -> bool:
    unescaped = text.replace("\\\\", "").replace('\\"', "").encode(errors="replace")
    outside_strings = b"".join(unescaped.translate(None, _NOT_BRACKETS).split(b'"')[::2])
    depth = 0
    for bracket in outside_strings:
        depth += 1 if bracket in b"[{" else -1
        if depth > _MAX_DEPTH:
            return True
    return False


def parse_object(text: str) -> Json:
    # In WebAssembly, deep nesting can overflow the stack before Python raises RecursionError.
    if _nests_too_deep(text):
        raise InputError("It is nested too deeply.")
    try:
        data = json.loads(text)
    except ValueError as error:
        raise InputError(f"It is not valid JSON ({str(error)[:80]}).") from None
    return checked(data, dict, "the top level")


def parse_file(content: bytes) -> Json:
    """A JSON file in any Unicode encoding, with or without a byte order mark."""
    try:
        return parse_object(content.decode(json.detect_encoding(content)))
    except UnicodeDecodeError:
        raise InputError("It is not a text file.") from None


def checked(value: object, kind: type[T], name: str) -> T:
    # An exact match, since to isinstance True is an int.
    if type(value) is not kind:
        raise InputError(f"Expected {_KINDS[kind]} for {name}.")
    if isinstance(value, str) and not value.isascii():
        try:
            value.encode()
        except UnicodeEncodeError:
            raise InputError(f"There is broken Unicode in {name}.") from None
    return cast(T, value)


def required(data: Json, name: str, kind: type[T]) -> T:
    if name not in data:
        raise InputError(f"“{name}” is missing.")
    return checked(data[name], kind, f"“{name}”")


def optional(data: Json, name: str, kind: type[T]) -> T | None:
    return None if data.get(name) is None else required(data, name, kind)


def listed(data: Json, name: str, kind: type[T], most: int) -> list[T]:
    items = required(data, name, list)
    if len(items) > most:
        raise InputError(f"“{name}” has more than {most:,} items.")
    return [checked(item, kind, f"each of “{name}”") for item in items]


def short_text(data: Json, name: str, most: int) -> str:
    text = required(data, name, str)
    if len(text) > most:
        raise InputError(f"“{name}” is longer than {most:,} characters.")
    return text


def one_of(data: Json, name: str, choices: tuple[str, ...]) -> str:
    text = required(data, name, str)
    if text not in choices:
        raise InputError(f"“{name}” must be one of: {', '.join(choices)}.")
    return text


def check_format(data: Json, name: str, version: int) -> None:
    """Refuse a file of another kind, or one from a later release."""
    if data.get("format") != name:
        raise InputError(f"Its “format” is not “{name}”.")
    found = required(data, "version", int)
    if not 1 <= found <= version:
        raise InputError(f"It has version {found}, and this release reads up to {version}.")


def compact(data: Json) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
