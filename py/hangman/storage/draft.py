"""The editor's unsaved work, kept so that a reload loses nothing typed or chosen."""

import base64
from collections.abc import Collection, Mapping
from contextlib import suppress
from types import MappingProxyType
from typing import NamedTuple

from hangman.engine.chance import Entropy
from hangman.engine.fields import Json, listed, optional, required
from hangman.model.game import new_id
from hangman.runs.rule_choice import RuleChoice
from hangman.storage.backends import Database, StorageError
from hangman.storage.documents import Documents
from hangman.storage.masking import mask, unmask
from hangman.storage.trash import KEPT_DAYS

DRAFT = "draft"
_TEXT_FIELDS = ("board_id", "name", "alphabet", "text")
_MOST_ITEMS = 200_000


class Layout(NamedTuple):
    """What the list's owner has said about a source. The reader works out whatever is None."""

    word_column: int | None = None
    description_column: int | None = None
    has_header: bool | None = None
    sheet: str | None = None


class Source(NamedTuple):
    """A file among the `DraftFiles`. One with no name is a long text that was pasted."""

    key: str
    name: str
    layout: Layout = Layout()


class RowId(NamedTuple):
    """A row goes by the word that it came with, so an edit follows it when lines move."""

    source: str
    word: str
    nth: int = 0


class Edit(NamedTuple):
    """Whatever is None is as the row came. `replaces` is the description that was typed over."""

    word: str | None = None
    description: str | None = None
    replaces: str = ""
    is_dropped: bool = False


class Heading(NamedTuple):
    name: str
    alphabet: str
    rules: RuleChoice


class Draft(NamedTuple):
    """Of a saved list it holds only the changes, and in `opened` the heading that they began at."""

    list_id: str
    name: str = ""
    alphabet: str = ""
    text: str = ""
    rules: RuleChoice = RuleChoice()
    layout: Layout = Layout()
    files: tuple[Source, ...] = ()
    edits: Mapping[RowId, Edit] = MappingProxyType({})
    opened: Heading | None = None


def _layout(data: Json) -> Layout:
    return Layout(
        optional(data, "word_column", int),
        optional(data, "description_column", int),
        optional(data, "has_header", bool),
        optional(data, "sheet", str),
    )


def _edit(data: Json) -> tuple[RowId, Edit]:
    row = RowId(required(data, "in", str), required(data, "was", str), required(data, "nth", int))
    return row, Edit(
        optional(data, "word", str),
        optional(data, "description", str),
        required(data, "replaces", str),
        required(data, "is_dropped", bool),
    )


def _heading(data: Json) -> Heading:
    name, alphabet = required(data, "name", str), required(data, "alphabet", str)
    return Heading(name, alphabet, RuleChoice.from_json(data))


def _parse(data: Json) -> Draft:
    saved: Json = {"files": [], "edits": []} | unmask(data)
    list_id, name, alphabet, text = (required(saved, key, str) for key in _TEXT_FIELDS)
    lives = required(saved, "lives", str)
    rules = RuleChoice.from_json(saved | {"lives": int(lives) if lives.isdecimal() else None})
    files = tuple(
        Source(required(it, "key", str), required(it, "name", str), _layout(it))
        for it in listed(saved, "files", dict, _MOST_ITEMS)
    )
    edits = dict(map(_edit, listed(saved, "edits", dict, _MOST_ITEMS)))
    opened = _heading(heading) if (heading := optional(saved, "opened", dict)) else None
    return Draft(list_id, name, alphabet, text, rules, _layout(saved), files, edits, opened)


def read_draft(tab: Documents) -> Draft | None:
    return tab.read(DRAFT, _parse)


def write_draft(tab: Documents, draft: Draft, entropy: Entropy) -> bool:
    saved: Json = dict(zip(_TEXT_FIELDS, draft, strict=False))
    saved |= draft.rules.to_json() | draft.layout._asdict()
    saved["lives"] = str(draft.rules.lives or "")
    saved["files"] = [{"key": it.key, "name": it.name} | it.layout._asdict() for it in draft.files]
    saved["edits"] = [
        {"in": row.source, "was": row.word, "nth": row.nth} | edit._asdict()
        for row, edit in draft.edits.items()
    ]
    if opened := draft.opened:
        saved["opened"] = {"name": opened.name, "alphabet": opened.alphabet}
        saved["opened"] |= opened.rules.to_json()
    return tab.write(DRAFT, mask(saved, entropy))


def file_key(now: float, entropy: Entropy) -> str:
    """It starts with the time, which says when a file that nobody came back for may go."""
    return f"{int(now):012}-{new_id(entropy)}"


class DraftFiles:
    """The contents of drafts' files, which are too large for a tab's own storage."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def keep(self, key: str, content: bytes) -> bool:
        try:
            await self._database.write({key: base64.b64encode(content).decode()})
        except StorageError:
            return False
        return True

    async def find(self, keys: Collection[str]) -> dict[str, bytes]:
        """Those that are still here."""
        with suppress(StorageError, ValueError):
            stored = await self._database.everything()
            return {key: base64.b64decode(stored[key]) for key in keys if key in stored}
        return {}

    async def discard(self, keys: Collection[str], now: float) -> None:
        """These, and any that have outlasted the trash."""
        oldest = f"{int(now) - KEPT_DAYS * 86_400:012}"
        with suppress(StorageError):
            await self._database.write(dict.fromkeys(keys))
            if stale := [key for key in await self._database.everything() if key < oldest]:
                await self._database.write(dict.fromkeys(stale))
