"""Typed values to JSON and back, by their annotations: for storage, links, records and rooms.

A dataclass or named tuple is an object, a tuple is a list, and a Literal is a choice. Notes in
`Annotated` add limits and names. A field may be missing only if it may be None, or a note says so.
Reading trusts nothing, and raises an InputError that names the field.
"""

import dataclasses
from collections.abc import Callable, Collection
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

from hangman.engine.errors import InputError
from hangman.engine.fields import Json, checked
from hangman.text import Readable, tr, tr_count

T = TypeVar("T")

# Notes on a field. Its own fields stand beside its neighbours.
FLAT = "flat"
# It may be missing, as from an earlier version, and then has its default.
LATER = "later"
# Likewise, and its default is not written.
SPARSE = "sparse"
# It is neither written nor read.
UNSAVED = "unsaved"


@dataclasses.dataclass(frozen=True)
class Note:
    """Made by the functions below."""

    name: str
    value: Any


def named(key: str) -> Note:
    """The field's key in JSON, if that differs from its name."""
    return Note("key", key)


def most(size: int) -> Note:
    """Of characters or items."""
    return Note("most", size)


def one_of(choices: Collection[str]) -> Note:
    return Note("choices", tuple(choices))


def within(low: int, high: int) -> Note:
    return Note("range", range(low, high + 1))


def tagged(*tags: str) -> Note:
    """For a union of classes: what the `type` field says for each, in order."""
    return Note("tags", tags)


def via(form: Any, pack: Callable[[Any], Any], unpack: Callable[[Any], Any]) -> Note:
    """The value is written as one of type `form`. `unpack` may refuse that with an InputError."""
    return Note("via", (form, pack, unpack))


_USUAL_FORMS: dict[type, Note] = {}


def always(kind: type, note: Note) -> None:
    """Say `via` once, beside a class, for wherever it stands."""
    _USUAL_FORMS[kind] = note


class _Codec(NamedTuple):
    write: Callable[[Any], Any]
    # It is given the JSON, and what to call it in an error.
    read: Callable[[Any, Readable], Any]


def _same(value: T) -> T:
    return value


def _plain(kind: type, notes: Json) -> _Codec:
    size, choices, numbers = notes.get("most"), notes.get("choices"), notes.get("range")

    def read(data: Any, name: Readable) -> Any:
        checked(data, kind, name)
        if size and len(data) > size:
            raise InputError(
                tr_count(
                    "{name} is longer than {count} character.",
                    "{name} is longer than {count} characters.",
                    size,
                    name=name,
                )
            )
        if choices and data not in choices:
            listed = ", ".join(choices)
            raise InputError(tr("{name} must be one of: {choices}.", name=name, choices=listed))
        if numbers and data not in numbers:
            raise InputError(tr("{name} is out of range.", name=name))
        return data

    return _Codec(_same, read)


def _sized(data: Any, kind: type, size: int | None, name: Readable) -> Any:
    if size and len(checked(data, kind, name)) > size:
        raise InputError(
            tr_count(
                "{name} has more than {count} item.",
                "{name} has more than {count} items.",
                size,
                name=name,
            )
        )
    return checked(data, kind, name)


def _sequence(kind: type, item: _Codec, size: int | None) -> _Codec:
    def read(data: Any, name: Readable) -> Any:
        each = tr("each of {name}", name=name)
        return kind([item.read(it, each) for it in _sized(data, list, size, name)])

    return _Codec(list if item.write is _same else lambda items: [*map(item.write, items)], read)


def _mapping(item: _Codec, size: int | None) -> _Codec:
    def read(data: Any, name: Readable) -> Any:
        each, items = tr("each of {name}", name=name), _sized(data, dict, size, name).items()
        return {checked(key, str, name): item.read(it, each) for key, it in items}

    return _Codec(lambda items: {key: item.write(it) for key, it in items.items()}, read)


def _optional(inner: _Codec) -> _Codec:
    return _Codec(
        lambda value: None if value is None else inner.write(value),
        lambda data, name: None if data is None else inner.read(data, name),
    )


def _choice(kinds: tuple[type, ...], tags: tuple[str, ...]) -> _Codec:
    tag_of, kind_of = dict(zip(kinds, tags, strict=True)), dict(zip(tags, kinds, strict=True))
    read_tag = _plain(str, {"choices": tags}).read

    def read(data: Any, name: Readable) -> Any:
        tag = read_tag(checked(data, dict, name).get("type"), "“type”")
        return _codec(kind_of[tag]).read(data, name)

    return _Codec(lambda value: {"type": tag_of[type(value)]} | to_json(value), read)


def _notes(hint: Any) -> tuple[Any, Json]:
    if get_origin(hint) is not Annotated:
        return hint, {}
    kind, *notes = get_args(hint)
    return kind, dict((it.name, it.value) if isinstance(it, Note) else (it, True) for it in notes)


def _defaults(kind: Any) -> Json:
    if not dataclasses.is_dataclass(kind):
        return dict(kind._field_defaults)
    return {
        it.name: it.default if it.default_factory is dataclasses.MISSING else it.default_factory()
        for it in dataclasses.fields(kind)
    }


def _object(kind: type) -> _Codec:
    fields, defaults = [], _defaults(kind)
    for field, hint in get_type_hints(kind, include_extras=True).items():
        if UNSAVED not in (notes := _notes(hint)[1]):
            may_be_none = NoneType in get_args(_notes(hint)[0])
            fields.append((field, notes.get("key", field), _codec(hint), notes, may_be_none))

    def write(value: Any) -> Json:
        data: Json = {}
        for field, key, codec, notes, _ in fields:
            part = getattr(value, field)
            if FLAT in notes:
                data |= codec.write(part)
            elif SPARSE not in notes or part != defaults[field]:
                data[key] = codec.write(part)
        return data

    def read(data: Any, name: Readable) -> Any:
        checked(data, dict, name)
        values = {}
        for field, key, codec, notes, may_be_none in fields:
            if FLAT in notes:
                values[field] = codec.read(data, name)
            elif LATER in notes or SPARSE in notes:
                if data.get(key) is not None:
                    values[field] = codec.read(data[key], f"“{key}”")
            elif key in data or may_be_none:
                values[field] = codec.read(data.get(key), f"“{key}”")
            else:
                raise InputError(tr("“{name}” is missing.", name=key))
        return kind(**values)

    return _Codec(write, read)


def _built(kind: Any, notes: Json) -> _Codec:
    if "via" not in notes and kind in _USUAL_FORMS:
        notes = notes | {"via": _USUAL_FORMS[kind].value}
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType) and NoneType in parts:
        [inner, more] = _notes(next(it for it in parts if it is not NoneType))
        return _optional(_built(inner, notes | more))
    if "via" in notes:
        form, pack, unpack = notes["via"]
        codec = _codec(form)
        return _Codec(lambda it: codec.write(pack(it)), lambda *it: unpack(codec.read(*it)))
    if origin in (Union, UnionType):
        return _choice(parts, notes["tags"])
    if origin is Literal:
        return _plain(str, {"choices": parts})
    if origin in (tuple, list):
        return _sequence(origin, _codec(parts[0]), notes.get("most"))
    if origin is dict:
        return _mapping(_codec(parts[1]), notes.get("most"))
    if kind is Any:
        return _Codec(_same, lambda data, _: data)
    return _plain(kind, notes) if kind in (str, int, bool) else _object(kind)


_codec: Callable[[Any], _Codec] = cache(lambda hint: _built(*_notes(hint)))


def prepare(kind: Any) -> None:
    """Read its annotations now, and not at first use."""
    _codec(kind)


def to_json(value: object, kind: Any = None) -> Json:
    """`kind` is needed only where the value's own class doesn't say it all."""
    return cast(Json, _codec(kind or type(value)).write(value))


def from_json(kind: type[T], data: object) -> T:
    return cast(T, _codec(kind).read(data, tr("the top level")))
