"""A guest's place in a room, as its owner keeps it."""

from collections.abc import Collection
from dataclasses import dataclass

from hangman.engine.fields import Json, optional, required
from hangman.room.blocked_names import is_fit
from hangman.room.events import Link
from hangman.room.messages import FromOwner
from hangman.room.snapshot import Presence
from hangman.room.timing import NEVER, presence
from hangman.text import Readable, tr

CLASS_SIZE = 40


@dataclass
class Seat:
    """It waits for its guest while they are away.

    `unnamed` numbers, from 1, the guests who gave no name, and `number` all of them.
    `level`, `caught_up` and `unchecked` are from the guest's latest message.
    """

    name: str
    unnamed: int = 0
    has_left: bool = False
    number: int = 1
    # The owner has said that the name may be shown, whatever the blocklists say.
    is_accepted: bool = False
    link: Link | None = None
    visit: str = ""
    level: int = 1
    caught_up: int | None = None
    unchecked: int = 0
    heard_at: float = NEVER
    sent: FromOwner | None = None
    sent_at: float = NEVER

    @classmethod
    def among(cls, others: Collection["Seat"], given: str) -> "Seat":
        """A new one, whose name none of the others has."""
        taken, name = {seat.name for seat in others}, given or "Guest"
        names = (name, *(f"{name} {number}" for number in range(2, CLASS_SIZE + 2)))
        number, free = next(pair for pair in enumerate(names, start=1) if pair[1] not in taken)
        latest = max((seat.number for seat in others), default=0)
        return cls(free, 0 if given else number, number=latest + 1)

    @property
    def is_held_back(self) -> bool:
        return not (self.is_accepted or is_fit(self.name))

    @property
    def shown_name(self) -> Readable:
        if self.is_held_back:
            return tr("Player {number}", number=self.number)
        if self.unnamed > 1:
            return tr("Guest {number}", number=self.unnamed)
        return tr("Guest") if self.unnamed else self.name

    def presence(self, now: float) -> Presence:
        is_linked = self.link is not None
        return "left" if self.has_left else presence(now - self.heard_at, is_linked=is_linked)

    def to_json(self) -> Json:
        names = ("name", "unnamed", "has_left", "number", "is_accepted")
        return {name: getattr(self, name) for name in names}

    @classmethod
    def from_json(cls, data: Json, now: float, place: int) -> "Seat":
        name, unnamed = required(data, "name", str), optional(data, "unnamed", int) or 0
        number, is_accepted = optional(data, "number", int), optional(data, "is_accepted", bool)
        has_left = required(data, "has_left", bool)
        return cls(name, unnamed, has_left, number or place, bool(is_accepted), heard_at=now)
