"""The backup file: every document that a person would miss."""

from typing import Any, NamedTuple

from hangman.engine.chance import Entropy
from hangman.engine.errors import InputError
from hangman.engine.fields import Json, check_format, checked, compact, parse_file
from hangman.model.game import new_id
from hangman.runs.word_list import MAX_NAME
from hangman.storage.backends import StorageError
from hangman.storage.document import Document, Place
from hangman.storage.documents import DOCUMENTS, GRID, LIST
from hangman.storage.store import Store, merging
from hangman.storage.texts import VERSION, body_of, value_in
from hangman.text import Text, tr

FORMAT = "honest-hangman-backup"
_MAX_MEGABYTES = 100
_BACKED_UP = [it for it in DOCUMENTS if it.backup]


def _file(contents: Json) -> bytes:
    return compact({"format": FORMAT, "version": VERSION} | contents).encode()


def _empty() -> Json:
    return {it.backup: [] if it.has_ids else None for it in _BACKED_UP}


async def write_backup(store: Store, entropy: Entropy) -> tuple[list[bytes], bool]:
    """As many files as keep each small enough to import, and whether they hold everything."""
    files, size, is_whole = [_empty()], len(_file(_empty())), True
    for document in _BACKED_UP:
        try:
            found = await store.load_all(document, is_strict=True)
        except StorageError:
            found, is_whole = await store.load_all(document), False
        for id, value in found.items():
            if document is not LIST and document.admit and not document.admit(value, []):
                continue
            body = ({"key": id} if document.has_ids else {}) | body_of(document, value, entropy)
            size += (needed := len(compact(body).encode()) + 1)
            if size > _MAX_MEGABYTES * 10**6:
                files.append(_empty())
                size = len(_file(files[-1])) + needed
            if document.has_ids:
                files[-1][document.backup].append(body)
            else:
                files[-1][document.backup] = body
    return [*map(_file, files)], is_whole


def refuse_if_oversized(size: int) -> None:
    if size > _MAX_MEGABYTES * 10**6:
        raise InputError(tr("It is over {size} MB.", size=_MAX_MEGABYTES))


class Backup(NamedTuple):
    """`left_out` names whatever is damaged."""

    values: dict[Place[Any], Any]
    left_out: list[Text]


def _read(
    document: Document[Any], body: Json, version: int, entropy: Entropy, into: Backup
) -> None:
    id = str(body.get("key") or new_id(entropy))[:80] if document.has_ids else ""
    if document is LIST and LIST.at(id) in into.values:
        id = new_id(entropy)
    value = value_in(document.at(id), body, version)
    if value := document.admit(value, into.left_out) if document.admit else value:
        into.values[document.at(value.id if document is GRID else id)] = value


def read_backup(content: bytes, entropy: Entropy) -> Backup:
    """Of many documents of one kind, a damaged one costs only itself."""
    data, backup = parse_file(content), Backup({}, [])
    check_format(data, FORMAT, VERSION)
    for document in _BACKED_UP:
        if (found := data.get(document.backup)) is None:
            continue
        name = f"“{document.backup}”"
        if not document.has_ids:
            _read(document, checked(found, dict, name), data["version"], entropy, backup)
            continue
        for number, body in enumerate(checked(found, list, name), start=1):
            try:
                _read(document, checked(body, dict, name), data["version"], entropy, backup)
            except InputError:
                own = isinstance(body, dict) and body.get("name")
                title = str(own or f"{document.backup} {number}")[:MAX_NAME]
                backup.left_out.append(tr("“{word}”", word=title))
    return backup


async def _with_own_list_ids(
    store: Store, backup: Backup, entropy: Entropy
) -> dict[Place[Any], Any]:
    """A list never overwrites one, and a second copy of one is not made. Its runs follow it."""
    own = await store.load_all(LIST)
    id_of, renamed = {word_list: id for id, word_list in own.items()}, {}
    for place, value in backup.values.items():
        if place.document is LIST:
            renamed[place.id] = id_of.setdefault(
                value, new_id(entropy) if place.id in own else place.id
            )
    values = {}
    for place, value in backup.values.items():
        start, dash, id = place.id.rpartition("-")
        values[place.document.at(start + dash + renamed.get(id, id))] = value
    return values


async def restore(
    store: Store, backup: Backup, entropy: Entropy
) -> tuple[bool, dict[Place[Any], Any]]:
    """Merge it in. Returns whether that is stored, and what only a person can choose between."""
    values, undecided = await _with_own_list_ids(store, backup, entropy), {}
    is_stored = await store.commit({at: merging(at.document, it) for at, it in values.items()})
    for place, value in values.items():
        if place.document.is_precious:  # those always merge
            continue
        own, merge = await store.load(place), place.document.merge
        if own not in (None, value) and not (merge and merge(own, value)):
            undecided[place] = value
    return is_stored, undecided
