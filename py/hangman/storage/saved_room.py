"""One side of a room in storage, so that a reload can carry on."""

from collections.abc import Callable
from typing import NamedTuple

from hangman.engine.chance import Entropy
from hangman.engine.fields import Json, required
from hangman.storage.documents import Documents
from hangman.storage.masking import mask, unmask

ROOM_KEY = "room"
# Stored beyond the tab, by room code, so that a guest who closed it can get their seat back.
SEAT = "seat:"
_MOST_SEATS = 10


class _Save(NamedTuple):
    saved_at: int
    state: Json


_NOTHING = _Save(0, {})


def _parse(data: Json) -> _Save:
    return _Save(required(data, "saved_at", int), unmask(data))


class SavedRoom:
    """For one stay in one room. A state is a side's `to_json`; a guest's has a `token`."""

    def __init__(
        self, local: Documents, tab: Documents, now: Callable[[], float], entropy: Entropy
    ) -> None:
        self._local, self._tab, self._now, self._entropy = local, tab, now, entropy
        self._last = _NOTHING

    def _seat(self, key: str) -> _Save:
        return self._local.read(key, _parse) or _NOTHING

    def seat(self, code: str) -> Json:
        """The seat that this browser took as a guest in that room, or nothing."""
        return self._seat(SEAT + code).state

    def _latest(self, own: _Save) -> _Save:
        """Another tab may have played on in this seat, and then it knows better than we do."""
        if "token" not in own.state:
            return own
        seat = self._seat(f"{SEAT}{own.state.get('code')}")
        is_ours = seat.state.get("token") == own.state["token"]
        return seat if is_ours and seat.saved_at > own.saved_at else own

    def this_tabs_room(self) -> Json:
        return self._latest(self._tab.read(ROOM_KEY, _parse) or _NOTHING).state

    def is_overtaken(self) -> bool:
        return self._latest(self._last) is not self._last

    def save(self, state: Json) -> None:
        if state == self._last.state:
            return
        key, is_first = SEAT + state["code"], self._last is _NOTHING
        before = self._seat(key) if is_first else self._last
        self._last = _Save(max(int(self._now() * 1000), before.saved_at + 1), state)
        document = {"saved_at": self._last.saved_at} | mask(state, self._entropy)
        self._tab.write(ROOM_KEY, document)
        if "token" in state:
            self._local.write(key, document, (_parse, self._last))
            if is_first:
                keys = sorted(self._local.names(SEAT), key=lambda key: self._seat(key).saved_at)
                for old in keys[:-_MOST_SEATS]:
                    self._local.put(old, None)

    def forget(self) -> None:
        """A reload no longer returns to the room. A guest's seat stays."""
        self._tab.put(ROOM_KEY, None)
