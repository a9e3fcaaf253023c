"""The one way to delete or overwrite what a user made: what was there can be brought back."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from hangman.model.game import new_id
from hangman.storage.backends import Backends
from hangman.storage.document import Place
from hangman.storage.documents import DELETED, DELETED_HEADING
from hangman.storage.store import MovedError, Store, replacing
from hangman.storage.values import Deleted, DeletedHeading

# Each place's new value, or None for no document, or a function from the stored value to it.
Values = Mapping[Place[Any], Any]


class Outcome(NamedTuple):
    """`undo` is the id of what would reverse it, if that was kept."""

    is_stored: bool
    undo: str = ""
    is_change: bool = True


class TrashFullError(Exception):
    """Nothing was changed, because what would have been lost couldn't be kept."""


class Trash:
    def __init__(self, store: Store, backends: Backends) -> None:
        self._store = store
        self._backends = backends

    async def contents(self) -> dict[str, DeletedHeading]:
        """By id, the latest first. Whatever has outlasted its time goes now."""
        found = await self._store.headings(DELETED, DELETED_HEADING)
        oldest = (self._backends.now() - (DELETED.days or 0) * 86_400) * 1000
        if expired := [id for id, heading in found.items() if heading.deleted_at <= oldest]:
            await self.forget(expired)
        kept = (item for item in found.items() if item[0] not in expired)
        return dict(sorted(kept, key=lambda item: -item[1].deleted_at))

    async def apply(
        self,
        kind: str,
        name: str,
        values: Values,
        *,
        only_if_kept: bool = False,
        merges: bool = False,
    ) -> Outcome:
        """Store the values, having first kept whatever they remove or overwrite.

        With `merges`, a value joins the one that is there, if their document says how.
        """
        store, contents, undo = self._store, await self.contents(), new_id(self._backends.entropy)
        latest = max((it.deleted_at for it in contents.values()), default=0)
        heading = DeletedHeading(kind, name, max(int(self._backends.now() * 1000), latest + 1))
        lost: dict[str, str | None] = {}
        while True:  # again, if another tab changes one of them between the copy and the write
            changes, is_change = {}, False
            for place, given in values.items():
                seen, merge = await store.load(place), place.document.merge
                value = given(seen) if callable(given) else given
                both = merge(seen, value) if merges and merge and seen and value else None
                if both is None and seen is not None and seen != value:
                    where = f"{place.document.area}/{store.keys.of(place)}"
                    lost[where] = store.reader.text_of(place, seen)
                changes[place], is_change = (
                    replacing(seen, both or value),
                    is_change or seen != (both or value),
                )
            is_kept = not lost or await self._keep(undo, Deleted(heading, dict(lost)))
            if only_if_kept and not is_kept:
                raise TrashFullError
            try:
                is_stored = await store.commit(changes, keeps_unsaved=any(values.values()))
            except MovedError:
                continue
            if not (is_stored or any(values.values())) and all(
                [await store.load(it) for it in values]
            ):
                await self.forget([undo])  # nothing went
            if not is_change:  # doing it again changed nothing, so Undo means the time that it did
                return Outcome(
                    is_stored,
                    next((id for id, it in contents.items() if it[:2] == heading[:2]), ""),
                    is_change=False,
                )
            return Outcome(is_stored, undo if lost and is_kept else "")

    async def _keep(self, id: str, deleted: Deleted) -> bool:
        return await self._store.commit({DELETED.at(id): lambda _: deleted}, keeps_unsaved=False)

    async def restore(self, deleted_id: str) -> Outcome | None:
        """What it displaces is kept in its turn. None if it has gone."""
        if (deleted := await self._store.load(DELETED.at(deleted_id))) is None:
            return None
        values = {}
        for where, text in deleted.texts.items():
            area, _, key = where.partition("/")
            if text is not None and (place := self._store.keys.place(area, key)):
                values[place] = self._store.reader.stored(place, text).value
        values = {place: value for place, value in values.items() if value is not None}
        kind, name, _ = deleted.heading
        outcome = await self.apply(kind, name, values, only_if_kept=True, merges=True)
        if outcome.is_stored:
            await self.forget([deleted_id])
        return outcome._replace(undo=outcome.undo * (outcome.undo != deleted_id))

    async def forget(self, deleted_ids: list[str]) -> bool:
        places = [DELETED.at(it) for it in deleted_ids]
        return await self._store.commit(dict.fromkeys(places, lambda _: None), keeps_unsaved=False)
