"""The one message that the page shows above every screen."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from hangman.model.offer import Offer
from hangman.text import Readable, Text

Step = Callable[[], Awaitable[None]]


class Notice(NamedTuple):
    """`number` tells two alike apart, so that the second is shown and spoken afresh."""

    number: int
    text: Readable
    offer: Offer | None
    fades: bool
    on_accept: Step | None = None


class Notices:
    def __init__(self) -> None:
        self.current: Notice | None = None
        self._count = 0

    def warn(self, text: Readable, offer: Offer | None = None) -> None:
        """It stays until it is dismissed, or the player does something else."""
        self._count += 1
        self.current = Notice(self._count, text, offer, fades=False)

    def confirm(self, text: Readable, offer: Offer | None = None) -> None:
        """Say that something worked. It fades, unless it offers something."""
        self._count += 1
        self.current = Notice(self._count, text, offer, fades=offer is None)

    def ask(self, question: Text, answer: Text, on_accept: Step) -> None:
        """Nothing happens unless the player presses `answer`."""
        self._count += 1
        self.current = Notice(self._count, question, Offer(answer, "accept"), False, on_accept)

    def withdraw_question(self) -> None:
        """The player has played on without answering it."""
        if self.current and self.current.on_accept:
            self.dismiss()

    def dismiss(self) -> None:
        self.current = None
