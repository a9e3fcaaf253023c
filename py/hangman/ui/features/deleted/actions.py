"""Bringing things back from the trash, or deleting them for good."""

from collections.abc import Mapping
from typing import Any

from hangman.engine.errors import InputError
from hangman.storage.document import Place
from hangman.storage.documents import DELETED
from hangman.storage.trash import TrashFullError
from hangman.storage.values import DeletedHeading
from hangman.text import tr
from hangman.ui.deleting import NOT_DELETED, NOT_STORED
from hangman.ui.feature import Action, Feature
from hangman.ui.features.deleted.view import deleted_view
from hangman.ui.ports import Event
from hangman.ui.views.markup import View
from hangman.ui.views.scene import Scene

_KINDS_SHOWN = {
    "options": None,
    "boards": ("list", "list-edit", "draft"),
    "results": ("results", "edit"),
    "classes": ("class", "edit"),
}


class RecentlyDeleted(Feature):
    _contents: tuple[tuple[str, DeletedHeading], ...] = ()

    def actions(self) -> Mapping[str, Action]:
        return {"restore": self._restore, "empty": self._ask}

    async def _read(self) -> None:
        self._contents = tuple((await self.context.trash.contents()).items())

    def _shown(self, screen: str) -> list[tuple[str, DeletedHeading]]:
        kinds = _KINDS_SHOWN.get(screen, ())
        return [item for item in self._contents if kinds is None or item[1].kind in kinds]

    async def on_screen(self, screen: str) -> None:
        if screen in _KINDS_SHOWN:
            self.context.tasks.spawn(self._read())

    def on_storage(self, place: Place[Any]) -> None:
        if place.document is DELETED:
            self.context.tasks.spawn(self._read())

    async def _restore(self, event: Event) -> None:
        notices = self.context.notices
        try:
            outcome = await self.context.trash.restore(event.value)
        except TrashFullError:
            raise InputError(
                tr("This browser's storage is too full to keep what that would replace.")
            ) from None
        finally:
            await self._read()
        if outcome is None:
            notices.warn(tr("That has already been brought back, or deleted for good."))
        elif not outcome.is_stored:
            notices.warn(NOT_STORED)
        elif not outcome.is_change:
            notices.warn(
                tr("Nothing changed: it is here already, or a later change has replaced it.")
            )
        elif outcome.undo:
            notices.confirm(tr("It is back. What it replaced is under Recently deleted."))
        else:
            notices.confirm(tr("It is back."))

    def _ask(self, _: Event) -> None:
        shown = [deleted_id for deleted_id, _ in self._shown(self.navigation.screen)]

        async def empty() -> None:
            if not await self.context.trash.forget(shown):
                raise InputError(NOT_DELETED)
            await self._read()

        question = tr("These can’t be brought back afterwards.")
        self.context.notices.ask(question, tr("Delete for good"), empty)
        self.context.focus("notice-offer")

    def view(self, scene: Scene) -> View:
        return deleted_view(self._shown(scene.screen))


create = RecentlyDeleted
