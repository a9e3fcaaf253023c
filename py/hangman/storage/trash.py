"""The one way to delete or overwrite what a user made: what was there can be brought back."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from hangman.engine.chance import Entropy
from hangman.engine.fields import Json, optional, required
from hangman.model.game import new_id
from hangman.storage.documents import DAMAGED, Documents

KEPT_DAYS = 30
# What `on_change` hears for the trash itself. For these areas it hears `AREA/`.
TRASH = "trash"
_LARGE = ("lists/", "results/")
# Each document's text, or None for no document, by its area and key: `local/counts`.
Changes = dict[str, str | None]


class Deleted(NamedTuple):
    """`name` is the user's own, if the thing has one. `texts` would put it back."""

    kind: str
    name: str
    deleted_at: int
    texts: Changes


class Outcome(NamedTuple):
    """`undo` is the id of what would reverse it, if that was kept."""

    is_stored: bool
    undo: str = ""


class TrashFullError(Exception):
    """Nothing was changed, because what would have been lost couldn't be kept."""


def _parse(data: Json) -> Deleted:
    texts = required(data, "texts", dict)
    return Deleted(
        required(data, "kind", str),
        required(data, "name", str),
        required(data, "deleted_at", int),
        {place: optional(texts, place, str) for place in texts},
    )


class Trash:
    def __init__(
        self,
        own: Documents,
        areas: Mapping[str, Documents],
        now: Callable[[], float],
        entropy: Entropy,
        on_change: Callable[[str], None],
    ) -> None:
        self._own = own
        self._areas = areas
        self._now = now
        self._entropy = entropy
        self._on_change = on_change

    async def contents(self) -> dict[str, Deleted]:
        """By id, the latest first."""
        await self._own.refresh()
        found = {}
        for key in self._own.names():
            if not key.startswith(DAMAGED) and (deleted := self._own.read(key, _parse)):
                if self._now() - deleted.deleted_at / 1000 < KEPT_DAYS * 86_400:
                    found[key] = deleted
                else:
                    self._own.put(key, None)
        await self._own.commit()
        return dict(sorted(found.items(), key=lambda item: -item[1].deleted_at))

    def _find(self, place: str) -> tuple[Documents, str]:
        area, _, key = place.partition("/")
        return self._areas[area], key

    def _areas_of(self, changes: Changes) -> set[Documents]:
        return {self._find(place)[0] for place in changes}

    async def apply(
        self, kind: str, name: str, changes: Changes, *, only_if_kept: bool = False
    ) -> Outcome:
        """Make the changes, having first kept whatever they remove or overwrite."""
        contents, before = await self.contents(), {}
        for documents in self._areas_of(changes):
            await documents.refresh()
        for place, text in changes.items():
            documents, key = self._find(place)
            if documents.text(key) != text and not documents.is_from_later(key):
                before[place] = documents.text(key)
        # A list or grid that is only added displaces nothing, and Undo must not take it away.
        before = {at: text for at, text in before.items() if text or not at.startswith(_LARGE)}
        undo = ""
        if any(before.values()):
            latest = max((deleted.deleted_at for deleted in contents.values()), default=0)
            deleted = Deleted(kind, name, max(int(self._now() * 1000), latest + 1), before)
            self._own.write(undo := new_id(self._entropy), deleted._asdict())
            if not await self._own.commit():
                self._own.put(undo, None)
                if only_if_kept:
                    raise TrashFullError
                undo = ""
        elif not before:
            # Doing it again changed nothing, so Undo still means the time that it did.
            undo = next((key for key, it in contents.items() if it[:2] == (kind, name)), "")
        return Outcome(await self._write(changes), undo)

    async def _write(self, changes: Changes) -> bool:
        results = []
        for place, text in changes.items():
            documents, key = self._find(place)
            results.append(
                documents.put(key, text) or (text is None and documents.is_from_later(key))
            )
        results += [await documents.commit() for documents in self._areas_of(changes)]
        # Once for a whole area, or restoring many lists would reread them all for each one.
        heard = (
            next((area for area in _LARGE if place.startswith(area)), self._find(place)[1])
            for place in changes
        )
        for key in dict.fromkeys(heard):
            self._on_change(key)
        self._on_change(TRASH)
        return all(results)

    async def restore(self, deleted_id: str, merge: Callable[[Deleted], Changes]) -> Outcome | None:
        """`merge` gives what to write. What that displaces is kept. None if it has gone."""
        if (deleted := (await self.contents()).get(deleted_id)) is None:
            return None
        outcome = await self.apply(deleted.kind, deleted.name, merge(deleted), only_if_kept=True)
        if outcome.is_stored:
            await self.forget([deleted_id])
        return outcome

    async def forget(self, deleted_ids: list[str]) -> bool:
        for deleted_id in deleted_ids:
            self._own.put(deleted_id, None)
        return await self._own.commit()
