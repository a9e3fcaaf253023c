"""Reading JSON that came from outside: storage, a file, a link or a peer."""

import json
from typing import Any, TypeVar, cast

from hangman.engine.errors import InputError
from hangman.text import Readable, Text, tr

Json = dict[str, Any]
T = TypeVar("T")

_MAX_DEPTH = 20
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
        raise InputError(tr("It is nested too deeply."))
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        line, column = str(error.lineno), str(error.colno)
        raise InputError(
            tr("It is not valid JSON (line {line}, column {column}).", line=line, column=column)
        ) from None
    except ValueError:  # a number with thousands of digits
        raise InputError(tr("It is not valid JSON.")) from None
    return checked(data, dict, tr("the top level"))


class _FileDecoder(json.JSONDecoder):
    """Receives the text that `json.loads` has made of the bytes."""

    def decode(self, s: str, _w: object = None) -> Json:
        return parse_object(s)


def parse_file(content: bytes) -> Json:
    """A JSON file in any Unicode encoding, with or without a byte order mark."""
    try:
        return cast(Json, json.loads(content, cls=_FileDecoder))
    except UnicodeDecodeError:
        raise InputError(tr("It is not a text file.")) from None


def _expected(kind: type, name: Readable) -> Text:
    return {
        str: tr("Expected text for {name}.", name=name),
        int: tr("Expected a whole number for {name}.", name=name),
        bool: tr("Expected true or false for {name}.", name=name),
        list: tr("Expected a list for {name}.", name=name),
        dict: tr("Expected an object for {name}.", name=name),
    }[kind]


def checked(value: object, kind: type[T], name: Readable) -> T:
    # An exact match, since to isinstance True is an int.
    if type(value) is not kind:
        raise InputError(_expected(kind, name))
    if isinstance(value, str) and not value.isascii():
        try:
            value.encode()
        except UnicodeEncodeError:
            raise InputError(tr("There is broken Unicode in {name}.", name=name)) from None
    return cast(T, value)


def check_format(data: Json, name: str, version: int) -> None:
    """Refuse a file of another kind, or one from a later release."""
    if data.get("format") != name:
        raise InputError(tr("Its “format” is not “{name}”.", name=name))
    found = checked(data.get("version"), int, "“version”")
    if not 1 <= found <= version:
        raise InputError(
            tr(
                "It has version {found}, and this release reads up to {newest}.",
                found=str(found),
                newest=version,
            )
        )


def compact(data: Json) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
