"""Deleting or overwriting through the trash, and saying truly what came of it."""

from hangman.model.snapshot import Offer
from hangman.storage.trash import Changes, TrashFullError
from hangman.text import Text, tr
from hangman.ui.context import Context
from hangman.ui.ports import Event

_FOR_GOOD = " for-good"
NOT_STORED = tr(
    "This browser's storage is full or blocked, so this will be gone when the page closes."
)


def target_of(event: Event) -> str:
    """The id that a delete button carries, whether or not it was then confirmed."""
    return event.value.removesuffix(_FOR_GOOD)


async def change(
    context: Context,
    kind: str,
    name: str,
    changes: Changes,
    done: Text,
    again: tuple[str, Event] | None = None,
) -> None:
    """Make the changes and say `done`, with an Undo.

    `again` is the action that asked, and its event. With it, if the trash has no room, nothing
    changes until the player confirms.
    """
    must_keep = again is not None and not again[1].value.endswith(_FOR_GOOD)
    try:
        is_stored, undo = await context.trash.apply(kind, name, changes, only_if_kept=must_keep)
    except TrashFullError:
        assert again is not None
        context.notices.warn(
            tr("This browser's storage is full or blocked, so this couldn’t be undone."),
            Offer(tr("Delete for good"), again[0], again[1].value + _FOR_GOOD),
        )
        return
    offer = Offer(tr("Undo"), "deleted:restore", undo) if undo else None
    if is_stored:
        context.notices.confirm(done, offer)
    elif any(changes.values()):
        context.notices.warn(NOT_STORED, offer)
    else:
        context.notices.warn(tr("This browser's storage is blocked, so nothing was deleted."))
