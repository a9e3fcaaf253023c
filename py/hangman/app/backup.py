"""Counts and settings: shown, exported with the boards, imported and erased."""

import json
from collections.abc import Awaitable, Callable, Mapping
from typing import TYPE_CHECKING

from hangman.app import counts, panel, preferences
from hangman.app.markup import View
from hangman.app.ports import Action, Event
from hangman.app.session import Session
from hangman.app.settings import Settings
from hangman.app.store import DAMAGED
from hangman.app.table import Offer
from hangman.app.view.counts import counts_view
from hangman.engine.errors import InputError
from hangman.engine.fields import Json, check_format, listed, optional, parse_file

if TYPE_CHECKING:
    from hangman.app.boards.boards import Boards

FORMAT = "honest-hangman-backup"
VERSION = 1
MAX_BYTES = 100_000_000

# Each document of a backup, with the reader that checks it.
_DOCUMENTS: dict[str, Callable[[Json], Json]] = {
    counts.KEY: lambda data: counts.Counts.from_json(data).to_json(),
    panel.KEY: lambda data: Settings.from_json(data).to_json(),
    preferences.KEY: lambda data: preferences.Preferences.from_json(data).to_json(),
}
Documents = dict[str, Json | None]


def read_backup(content: bytes) -> Json:
    data = parse_file(content)
    check_format(data, FORMAT, VERSION)
    return data


def documents_in(backup: Json) -> Documents:
    found = {key: optional(backup, key, dict) for key in _DOCUMENTS}
    return {key: None if data is None else _DOCUMENTS[key](data) for key, data in found.items()}


class Backup:
    def __init__(
        self,
        session: Session,
        reload: Callable[[], None],
        boards: Callable[[], Awaitable["Boards"]],
    ) -> None:
        self._session = session
        self._reload = reload
        self._boards = boards
        self._before: Documents = {}

    def actions(self) -> Mapping[str, Action]:
        return {
            "export-backup": self._export,
            "import-backup": self._import,
            "erase": self._erase,
            "undo-backup": self._undo,
        }

    def _stored(self) -> Documents:
        return {key: self._session.store.read(key, check) for key, check in _DOCUMENTS.items()}

    def _replace(self, documents: Documents) -> None:
        self._before = self._stored()
        for key, data in documents.items():
            if data is None:
                self._session.store.remove(key)
            else:
                self._session.store.write(key, data)
        self._reload()

    async def _export(self, _: Event) -> None:
        backup: Json = {"format": FORMAT, "version": VERSION} | self._stored()
        backup["boards"] = await (await self._boards()).cabinet.export()
        content = json.dumps(backup, ensure_ascii=False, indent=1).encode()
        self._session.platform.save_file("hangman-backup.json", content)

    async def _import(self, event: Event) -> None:
        if event.file is None:
            return
        try:
            if event.file.size > MAX_BYTES:
                raise InputError(f"It is over {MAX_BYTES // 10**6} MB.")
            backup = read_backup(await event.file.read())
            documents = documents_in(backup)
            await (await self._boards()).cabinet.restore(listed(backup, "boards", dict, MAX_BYTES))
        except InputError as error:
            raise InputError(
                f"That is no backup I can read. {error} Nothing was changed."
            ) from None
        if self._session.notice is None:  # a warning that boards weren't kept matters more
            self._session.notify("Backup imported.", Offer("Undo", "undo-backup"))
        self._replace(documents)

    def _erase(self, _: Event) -> None:
        store = self._session.store
        self._session.notify("Counts and settings erased.", Offer("Undo", "undo-backup"))
        self._replace(dict.fromkeys(_DOCUMENTS))
        for key in store.names(DAMAGED):
            store.remove(key)

    def _undo(self, _: Event) -> None:
        self._session.notify("Your counts and settings are back as they were.")
        self._replace(self._before)

    def view(self) -> View:
        if self._session.screen != "options":
            return {}
        return counts_view(counts.read_counts(self._session.store))
