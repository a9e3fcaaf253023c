"""The guests' places in a room, as its owner keeps them, and who may take one."""

from dataclasses import dataclass, field
from typing import Annotated

from hangman.engine.codec import LATER, UNSAVED, most, named, via
from hangman.room.blocked_names import is_fit
from hangman.room.events import Link
from hangman.room.messages import FromGuest, FromOwner
from hangman.room.snapshot import Player, Presence
from hangman.room.timing import ABSENCE, NEVER, Contact, presence
from hangman.text import Readable, tr

CLASS_SIZE = 40
_MOST_BANNED = 200


@dataclass
class Seat:
    """It waits for its guest while they are away.

    `unnamed` numbers, from 1, the guests who gave no name, and `number` all of them.
    """

    token: str
    name: str
    number: int
    unnamed: Annotated[int, LATER] = 0
    has_left: bool = False
    # The owner has said that the name may be shown, whatever the blocklists say.
    is_accepted: Annotated[bool, LATER] = False
    link: Annotated[Link | None, UNSAVED] = None
    heard: Annotated[FromGuest | None, UNSAVED] = None
    heard_at: Annotated[float, UNSAVED] = NEVER
    sent: Annotated[FromOwner | None, UNSAVED] = None
    sent_at: Annotated[float, UNSAVED] = NEVER

    def presence(self, now: float) -> Presence:
        is_linked = self.link is not None
        return "left" if self.has_left else presence(now - self.heard_at, is_linked=is_linked)

    def player(self, now: float, stand_in: Readable) -> Player:
        is_held_back = not (self.is_accepted or is_fit(self.name))
        name = stand_in if is_held_back else self.name
        if self.unnamed:
            name = tr("Guest {number}", number=self.unnamed) if self.unnamed > 1 else tr("Guest")
        return Player(self.token, name, self.presence(now), is_held_back=is_held_back)


_AS_A_LIST = via(
    Annotated[list[Seat], most(CLASS_SIZE)],
    lambda seats: [*seats.values()],
    lambda seats: {seat.token: seat for seat in seats},
)


@dataclass
class Seats:
    taken: Annotated[dict[str, Seat], _AS_A_LIST, named("members")] = field(default_factory=dict)
    banned: Annotated[list[str], most(_MOST_BANNED)] = field(default_factory=list)
    is_class: bool = False
    is_locked: bool = False

    @property
    def can_swap(self) -> bool:
        return len(self.taken) == 1 and not self.is_class

    @property
    def _capacity(self) -> int:
        return CLASS_SIZE if self.is_class else 1

    def refusal(self, token: str) -> str | None:
        """Why somebody who has no seat can't have one."""
        if token in self.banned:
            return "removed"
        if self.is_locked:
            return "locked"
        if sum(not seat.has_left for seat in self.taken.values()) >= self._capacity:
            return "full" if self.is_class else "busy"
        return None

    def to_clear(self) -> list[str]:
        """To make way for a newcomer. Someone who has left keeps their seat only until then."""
        left = [seat.token for seat in self.taken.values() if seat.has_left]
        return left[: max(0, len(self.taken) + 1 - self._capacity)]

    def _free_name(self, token: str, name: str) -> tuple[int, str]:
        used = {seat.name for seat in self.taken.values() if seat.token != token}
        names = (name, *(f"{name} {number}" for number in range(2, CLASS_SIZE + 2)))
        return next(pair for pair in enumerate(names, start=1) if pair[1] not in used)

    def add(self, token: str, given: str) -> None:
        nth, name = self._free_name(token, given or "Guest")
        latest = max((seat.number for seat in self.taken.values()), default=0)
        self.taken[token] = Seat(token, name, latest + 1, 0 if given else nth)

    def accept_name(self, token: str, other: str) -> None:
        if seat := self.taken.get(token):
            seat.name, seat.is_accepted = self._free_name(token, other or seat.name)[1], True

    def remove(self, token: str) -> Seat | None:
        seat = self.taken.pop(token, None)
        if seat and not seat.has_left:
            self.banned = [*self.banned, token][-_MOST_BANNED:]
        return seat

    def awaited(self, contact: Contact) -> list[str]:
        """The guests who have neither left nor been silent for long while others were heard."""
        return [
            seat.token
            for seat in self.taken.values()
            if not seat.has_left and contact.time_after(seat.heard_at) <= ABSENCE
        ]
