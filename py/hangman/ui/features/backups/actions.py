"""Exporting, importing and erasing, and saying when a copy is overdue."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from hangman.engine.errors import InputError
from hangman.storage import backup
from hangman.storage.backends import StorageError
from hangman.storage.document import Place
from hangman.storage.documents import COPYING, DOCUMENTS, TRASH_DAYS
from hangman.storage.reader import DAY
from hangman.storage.upkeep import everything
from hangman.storage.values import Copying
from hangman.text import Readable, Text, joined, tr, tr_count
from hangman.ui.deleting import NOT_DELETED, NOT_STORED, change
from hangman.ui.feature import Action, Feature
from hangman.ui.ports import Event
from hangman.ui.views.markup import View, button, fill, h
from hangman.ui.views.scene import Scene

_MOST_NAMED = 5
_OVERDUE_DAYS = 14
_REMINDED_ON = ("boards", "results", "classes")
_AT_RISK = tr(
    "This browser may clear your lists and results if you stay away for a week, or it runs short "
    "of room. Keep a copy."
)
_OVERDUE = tr("Your latest lists or results are in no backup yet.")


def _imported(left_out: list[Text]) -> Text:
    if not left_out:
        return tr("Backup imported.")
    more = len(left_out) - _MOST_NAMED
    rest = tr_count("and {count} more", "and {count} more", more) if more > 0 else None
    names = joined(", ", [*left_out[:_MOST_NAMED], rest])
    return tr("Backup imported, except for what is damaged: {names}.", names=names)


class Backups(Feature):
    _reminder: Readable = ""

    def actions(self) -> Mapping[str, Action]:
        return {"export": self._export, "import": self._import, "erase": self._erase}

    async def on_screen(self, screen: str) -> None:
        self.on_storage(COPYING.at())

    def on_storage(self, place: Place[Any]) -> None:
        if place.document is COPYING and self.navigation.screen in _REMINDED_ON:
            self.context.tasks.spawn(self._consider_reminding())

    async def _has_precious(self) -> bool:
        with suppress(StorageError):
            for document in (it for it in DOCUMENTS if it.is_precious):
                if any(
                    it.document is document for it in await self.context.store.places(document.area)
                ):
                    return True
        return False

    async def _consider_reminding(self) -> None:
        """What was stored before copies were noted is overdue."""
        platform, since = (
            self.context.platform,
            (self.context.store.get(COPYING.at()) or Copying(1)).changed_at,
        )
        if not (since and await self._has_precious()):
            self._reminder = ""
        elif not await platform.is_storage_kept(ask=False):
            self._reminder = _AT_RISK
        else:
            self._reminder = _OVERDUE if platform.now() - since > _OVERDUE_DAYS * DAY else ""

    async def _export(self, _: Event) -> None:
        context = self.context
        files, is_whole = await backup.write_backup(context.store, context.platform.entropy)
        context.save_files("hangman-backup", "json", files)
        if is_whole:
            context.store.put(COPYING.at(), Copying(0))
            self._reminder = ""
        else:
            context.notices.warn(
                tr("Storage can't be read, so this backup is missing what was saved.")
            )

    async def _import(self, event: Event) -> None:
        async def take_the_backups() -> None:
            await change(context, "statistics", "", undecided, tr("The backup’s are now in use."))

        context, entropy = self.context, self.context.platform.entropy
        if event.file is None:
            return
        try:
            backup.refuse_if_oversized(event.file.size)
            found = backup.read_backup(await event.file.read(), entropy)
        except InputError as error:
            raise InputError(
                tr("That is no backup I can read. {cause} Nothing was changed.", cause=error.text)
            ) from None
        is_stored, undecided = await backup.restore(context.store, found, entropy)
        if not is_stored:
            context.notices.warn(NOT_STORED)
        elif undecided:
            question = tr(
                "{done} Some of its settings or progress differ from those here, which were kept.",
                done=_imported(found.left_out),
            )
            context.notices.ask(question, tr("Use the backup’s"), take_the_backups)
        else:
            (context.notices.warn if found.left_out else context.notices.confirm)(
                _imported(found.left_out)
            )

    async def _erase(self, _: Event) -> None:
        if not self.current.is_free():
            return
        try:
            places = await everything(self.context.store)
        except StorageError:
            raise InputError(NOT_DELETED) from None
        done = tr(
            "Erased. Recently deleted keeps it all for {days} days, unless you empty that.",
            days=TRASH_DAYS,
        )
        await change(
            self.context, "everything", "", dict.fromkeys(places), done, self.navigation.forget_game
        )

    def view(self, scene: Scene) -> View:
        if not (self._reminder and scene.screen in _REMINDED_ON):
            return {"copy-reminder": fill(hidden=True)}
        export = button(tr("Export backup"), "backups:export", class_="small")
        return {"copy-reminder": fill(h("p", self._reminder), export, hidden=False)}


create = Backups
