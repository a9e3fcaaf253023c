"""What the features that use classes share: reading them, and edits that can be undone."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from hangman.engine.errors import InputError
from hangman.engine.names import name_key
from hangman.model.game import new_id
from hangman.model.lessons.school_class import MOST_PUPILS, Pupil, SchoolClass, Title
from hangman.storage.document import Place
from hangman.storage.documents import CLASS
from hangman.text import Text, tr
from hangman.ui.context import Context
from hangman.ui.deleting import NOT_STORED, change


def stamp_after(context: Context, latest: int) -> int:
    """Later than that and than its undoing, even if the clock has gone back."""
    return max(int(context.platform.now() * 1000), latest + 2)


async def saved_classes(context: Context) -> dict[str, SchoolClass]:
    """By name."""
    found = await context.store.load_all(CLASS)
    return dict(sorted(found.items(), key=lambda it: name_key(it[1].name)))


def new_pupils(context: Context, names: list[str], into: SchoolClass) -> dict[str, Pupil]:
    if len(into.register) + len(names) > MOST_PUPILS:
        raise InputError(tr("A class can have up to {most} pupils.", most=MOST_PUPILS))
    start, now = new_id(context.platform.entropy)[:8], int(context.platform.now())
    return {f"{start}{number:03}": Pupil(name, now) for number, name in enumerate(names)}


async def make_class(context: Context, title: str, names: list[str]) -> str:
    """Returns its id."""
    id, pupils = new_id(context.platform.entropy), new_pupils(context, names, SchoolClass())
    if not await context.store.merge(CLASS.at(id), SchoolClass(Title(title), pupils)):
        context.notices.warn(NOT_STORED)
    return id


def _edited(edit: Any, at: int, value: Any) -> Any:
    return value and value.edited(edit, at)


def _reaffirmed(edit: Any, at: int, value: Any) -> Any:
    return value and value.edited(value.reverse_of(edit), at)


async def apply_edits(
    context: Context, name: str, edits: Mapping[Place[Any], Any], done: Text, kind: str = "edit"
) -> None:
    """To grids and classes, where the later stamp wins a merge.

    Undo merges the trash's copy back in. So that it wins, and undoes nothing else, whatever the
    edits replace is first stamped as later than they are.
    """
    values = [await context.store.load(place) for place in edits]
    at = stamp_after(context, max((it.stamp for it in values if it), default=0))
    before = {place: partial(_reaffirmed, edit, at + 1) for place, edit in edits.items()}
    await context.store.commit(before, keeps_unsaved=False)
    after = {place: partial(_edited, edit, at) for place, edit in edits.items()}
    await change(context, kind, name, after, done)
