"""Deleting or overwriting through the trash, and saying truly what came of it."""

from collections.abc import Callable

from hangman.model.offer import Offer
from hangman.storage.trash import TrashFullError, Values
from hangman.text import Text, tr
from hangman.ui.context import Context

NOT_STORED = tr(
    "This browser's storage is full or blocked, so this will be gone when the page closes."
)
NOT_DELETED = tr("This browser's storage is blocked, so that couldn’t be deleted.")


async def change(
    context: Context,
    kind: str,
    name: str,
    changes: Values,
    done: Text,
    then: Callable[[], None] = lambda: None,
    *,
    is_warning: bool = False,
) -> None:
    """Make the changes and say `done`, with an Undo. If the trash has no room, ask first."""
    is_deletion, notices = not any(changes.values()), context.notices

    async def attempt(only_if_kept: bool = False) -> None:
        is_stored, undo, _ = await context.trash.apply(
            kind, name, changes, only_if_kept=only_if_kept
        )
        offer = Offer(tr("Undo"), "deleted:restore", undo) if undo else None
        if is_stored:
            (notices.warn if is_warning else notices.confirm)(done, offer)
        else:
            notices.warn(NOT_DELETED if is_deletion else NOT_STORED, None if is_deletion else offer)
        if is_deletion:  # the control that was pressed has gone with it
            context.focus("notice-offer" if is_stored and offer else "game")
        then()

    try:
        await attempt(only_if_kept=True)
    except TrashFullError:
        question = tr("This browser's storage is full or blocked, so this couldn’t be undone.")
        notices.ask(question, tr("Delete for good") if is_deletion else tr("Replace it"), attempt)
        context.focus("notice-offer")
