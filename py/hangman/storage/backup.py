"""The backup file: every document that a person would miss."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from hangman.engine.chance import Entropy
from hangman.engine.errors import InputError
from hangman.engine.fields import Json, check_format, checked, compact, parse_file
from hangman.engine.names import name_key
from hangman.model.game import new_id
from hangman.runs.word_list import MAX_NAME
from hangman.storage.backends import StorageError
from hangman.storage.document import LOCAL, Document, Place
from hangman.storage.documents import DOCUMENTS, GRID, LIST, PLAYER
from hangman.storage.keys import FIRST_PLAYER
from hangman.storage.players import players
from hangman.storage.store import Store, merging
from hangman.storage.texts import VERSION, body_of, value_in
from hangman.text import Text, tr

FORMAT = "honest-hangman-backup"
_MAX_MEGABYTES = 100
_ROOM_FOR_A_LABEL = 60
# The players come first, so that every file of a long backup can name them.
_BACKED_UP = sorted((it for it in DOCUMENTS if it.backup), key=lambda it: it is not PLAYER)


def _file(contents: Json) -> bytes:
    return compact({"format": FORMAT, "version": VERSION} | contents).encode()


def _empty(store: Store) -> Json:
    """What belongs to the `player` who made it stands by name. The rest is under `others`."""
    own: Json = {it.backup: [] if it.has_ids else None for it in _BACKED_UP}
    return own | {"player": store.keys.player, "others": []}


async def _contents(store: Store) -> tuple[dict[Place[Any], Any], bool]:
    values: dict[Place[Any], Any] = {}
    is_whole = True
    for document in _BACKED_UP:
        try:
            found = await store.load_all(document, is_strict=True)
        except StorageError:
            found, is_whole = await store.load_all(document), False
        values |= {document.at(id): value for id, value in found.items()}
    with suppress(StorageError):
        others = (it for it in await store.places(LOCAL) if it.player and it.document.backup)
        values |= {place: value for place in others if (value := store.get(place))}
    return values, is_whole


async def write_backup(store: Store, entropy: Entropy) -> tuple[list[bytes], bool]:
    """As many files as keep each small enough to import, and whether they hold everything."""
    files, (values, is_whole) = [_empty(store)], await _contents(store)
    size = len(_file(files[0]))
    for place, value in values.items():
        document = place.document
        if document is not LIST and document.admit and not document.admit(value, []):
            continue
        body = ({"key": place.id} if document.has_ids else {}) | body_of(document, value, entropy)
        size += (needed := len(compact(body).encode()) + _ROOM_FOR_A_LABEL)
        if size > _MAX_MEGABYTES * 10**6:
            files.append(_empty(store) | {PLAYER.backup: files[0][PLAYER.backup]})
            size = len(_file(files[-1])) + needed
        if place.player:
            files[-1]["others"].append({"player": place.player, document.backup: body})
        elif document.has_ids:
            files[-1][document.backup].append(body)
        else:
            files[-1][document.backup] = body
    return [*map(_file, files)], is_whole


def refuse_if_oversized(size: int) -> None:
    if size > _MAX_MEGABYTES * 10**6:
        raise InputError(tr("It is over {size} MB.", size=_MAX_MEGABYTES))


class Backup(NamedTuple):
    """`left_out` names whatever is damaged. A place with no player is that of its `player`."""

    values: dict[Place[Any], Any]
    left_out: list[Text]
    player: str


def _read(
    document: Document[Any],
    body: Json,
    version: int,
    entropy: Entropy,
    into: Backup,
    player: str = "",
) -> None:
    id = str(body.get("key") or new_id(entropy))[:80] if document.has_ids else ""
    if document is LIST and LIST.at(id) in into.values:
        id = new_id(entropy)
    value = value_in(document.at(id), body, version)
    if value := document.admit(value, into.left_out) if document.admit else value:
        into.values[Place(document, value.id if document is GRID else id, player)] = value


def read_backup(content: bytes, entropy: Entropy) -> Backup:
    """Of many documents of one kind, a damaged one costs only itself."""
    check_format(data := parse_file(content), FORMAT, VERSION)
    backup = Backup({}, [], str(data.get("player", "")))
    for number, other in enumerate(checked(data.get("others", []), list, "“others”"), start=1):
        try:
            player = checked(checked(other, dict, "“others”").get("player"), str, "“player”")
            for document in (
                it for it in _BACKED_UP if it.owner == "player" and it.backup in other
            ):
                body = checked(other[document.backup], dict, f"“{document.backup}”")
                _read(document, body, data["version"], entropy, backup, player)
        except InputError:
            backup.left_out.append(tr("“{word}”", word=f"others {number}"))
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
        values[replace(place, id=start + dash + renamed.get(id, id))] = value
    return values


def _with_own_player_ids(store: Store, backup: Backup, entropy: Entropy) -> Backup:
    """Players are matched by name, since every device's first player has the same id."""
    own, me = players(store), store.keys.player
    by_name = {name_key(player.name): id for id, player in own.items()}
    theirs = {at.id: it for at, it in backup.values.items() if at.document is PLAYER}
    first = FIRST_PLAYER if FIRST_PLAYER in theirs else backup.player

    def id_here(id: str) -> str:
        if id not in theirs or (id == first and not own):
            return me
        is_fit = id.isalnum() and id != FIRST_PLAYER and (own or id != me)
        return by_name.get(name_key(theirs[id].name)) or (id if is_fit else new_id(entropy))

    ids, values = {id: id_here(id) for id in (*theirs, backup.player)}, {}
    for place, value in backup.values.items():
        if place.document is PLAYER:
            values[PLAYER.at(ids[place.id])] = value
        elif owner := ids.get(place.player or backup.player):
            values[store.keys.owned(place, owner)] = value
    return backup._replace(values=values)


async def restore(
    store: Store, backup: Backup, entropy: Entropy
) -> tuple[bool, dict[Place[Any], Any]]:
    """Merge it in. Returns whether that is stored, and what only a person can choose between."""
    backup = _with_own_player_ids(store, backup, entropy)
    values, undecided = await _with_own_list_ids(store, backup, entropy), {}
    is_stored = await store.commit({at: merging(at.document, it) for at, it in values.items()})
    for place, value in values.items():
        if place.document.is_precious:  # those always merge
            continue
        own, merge = await store.load(place), place.document.merge
        if own not in (None, value) and not (merge and merge(own, value)):
            undecided[place] = value
    return is_stored, undecided
