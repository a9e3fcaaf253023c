"""The host's say over who is in the room."""

from collections.abc import Callable, Mapping

from hangman.app.ports import Action
from hangman.app.session import Session
from hangman.app.table import Offer
from hangman.room.host import HostSide

HostStep = Callable[[HostSide], None]


class Doors:
    """`as_host` takes a step in the room, if this page is its host."""

    def __init__(self, session: Session, as_host: Callable[[HostStep], None]) -> None:
        self._session = session
        self._as_host = as_host
        self._removed = ""

    def actions(self) -> Mapping[str, Action]:
        return {
            "rooms:doors": lambda event: self._set(
                "class" in event.fields, "locked" in event.fields
            ),
            "rooms:open-up": lambda _: self._set(is_class=True, is_locked=False),
            "rooms:remove": lambda event: self._as_host(
                lambda side: self._remove(side, event.value)
            ),
            "rooms:readmit": lambda _: self._as_host(self._readmit),
        }

    def report_knock(self, side: HostSide) -> None:
        if side.turned_away is not None:
            who, side.turned_away = side.turned_away or "Someone", None
            offer = Offer("Make room for more", "rooms:open-up")
            self._session.notify(f"{who} tried to join, but this room takes one guest.", offer)

    def _set(self, is_class: bool, is_locked: bool) -> None:
        self._as_host(lambda side: side.set_door(is_class=is_class, is_locked=is_locked))

    def _remove(self, side: HostSide, token: str) -> None:
        if member := side.members.get(token):
            side.remove(token)
            self._removed = token
            self._session.notify(f"Removed {member.name}.", Offer("Undo", "rooms:readmit"))

    def _readmit(self, side: HostSide) -> None:
        side.readmit(self._removed)
        self._session.notify("They can now join again with the same code.")
