"""One side of a room in storage, so that a reload or a new tab can carry on."""

from collections.abc import Callable
from typing import NamedTuple

from hangman.engine.chance import Entropy
from hangman.engine.fields import Json, required
from hangman.storage.documents import Documents
from hangman.storage.masking import mask, unmask

ROOM_KEY = "room"
# Stored beyond the tab, by room code, so that a guest who closed it can get their seat back.
SEAT = "seat:"
# Likewise for an owner, until the room is closed. It holds guests' names, so it isn't kept long.
HOSTED = "hosted:"
_HOSTED_MILLISECONDS = 24 * 60 * 60 * 1000
_MOST_KEPT = 10


class _Save(NamedTuple):
    saved_at: int
    state: Json


_NOTHING = _Save(0, {})


def _parse(data: Json) -> _Save:
    return _Save(required(data, "saved_at", int), unmask(data))


def _read(documents: Documents, key: str) -> _Save:
    return documents.read(key, _parse) or _NOTHING


def _shared_key(state: Json) -> str:
    return f"{SEAT if 'token' in state else HOSTED}{state.get('code')}"


def _identity(state: Json) -> object:
    return state.get("token", state.get("room"))


def rooms_to_reopen(local: Documents, now: float) -> list[str]:
    """The codes of rooms that this browser hosted and never closed, latest first."""
    saved_at = {key: _read(local, key).saved_at for key in local.names(HOSTED)}
    for key in list(saved_at):
        if now * 1000 - saved_at[key] > _HOSTED_MILLISECONDS:
            local.put(key, None)
            del saved_at[key]
    return [key.removeprefix(HOSTED) for key in sorted(saved_at, key=lambda key: -saved_at[key])]


def forget_old_lessons(local: Documents, now: float) -> None:
    """A pupil who closed the tab before the end has left a seat with their name in it."""
    for key in local.names(SEAT):
        saved_at, state = _read(local, key)
        if "pupil" in state and now * 1000 - saved_at > _HOSTED_MILLISECONDS:
            local.put(key, None)


def hosted_lessons(local: Documents) -> dict[str, str]:
    """The keys of lessons that were never ended, each with the id of its grid."""
    states = {key: _read(local, key).state for key in local.names(HOSTED)}
    return {key: state["grid"] for key, state in states.items() if "grid" in state}


def forget_hosted(local: Documents, code: str) -> None:
    local.put(HOSTED + code, None)


class SavedRoom:
    """For one stay in one room. A state is a side's `to_json`; a guest's has a `token`."""

    def __init__(
        self, local: Documents, tab: Documents, now: Callable[[], float], entropy: Entropy
    ) -> None:
        self._local, self._tab, self._now, self._entropy = local, tab, now, entropy
        self._last = _NOTHING
        self._written: tuple[Json, bool] = {}, False

    def seat(self, code: str) -> Json:
        """The seat that this browser took as a guest in that room, or nothing."""
        return _read(self._local, SEAT + code).state

    def hosted(self, code: str) -> Json:
        self._last = _read(self._local, HOSTED + code)
        return self._last.state

    def _shared(self, own: _Save) -> _Save:
        shared = _read(self._local, _shared_key(own.state)) if own.state else _NOTHING
        return shared if _identity(shared.state) == _identity(own.state) else _NOTHING

    def _latest(self, own: _Save) -> _Save:
        """Another tab may have played on in our place, and then it knows better than we do."""
        shared = self._shared(own)
        return shared if shared.saved_at > own.saved_at else own

    def this_tabs_room(self) -> Json:
        latest = self._latest(_read(self._tab, ROOM_KEY))
        if "token" not in latest.state:  # a guest takes the seat over, but an owner waits its turn
            self._last = latest
        return latest.state

    def newer(self) -> Json:
        """What another tab has saved in our place since we last looked, or nothing."""
        before, self._last = self._last, self._latest(self._last)
        return {} if self._last is before else self._last.state

    def save(self, state: Json, *, is_shared: bool) -> None:
        """Unless `is_shared` it is only for this tab, and never passes for newer than another's."""
        if (state, is_shared) == self._written:
            return
        key, is_first = _shared_key(state), is_shared and not self._written[1]
        saved_at = self._last.saved_at
        if is_shared:
            before = _read(self._local, key).saved_at if is_first else 0
            saved_at = max(int(self._now() * 1000), saved_at + 1, before + 1)
        self._last, self._written = _Save(saved_at, state), (state, is_shared)
        document = {"saved_at": saved_at} | mask(state, self._entropy)
        self._tab.write(ROOM_KEY, document)
        if is_shared:
            self._local.write(key, document, (_parse, self._last))
        if is_first:
            keys = self._local.names(SEAT if "token" in state else HOSTED)
            for old in sorted(keys, key=lambda it: _read(self._local, it).saved_at)[:-_MOST_KEPT]:
                self._local.put(old, None)

    def give_up_seat(self, state: Json) -> None:
        """From now on only this tab remembers the room, and not the guest's name."""
        if self._shared(_Save(0, state)).state:
            self._local.put(_shared_key(state), None)
        self.save(state | {"name": ""}, is_shared=False)

    def forget(self) -> None:
        """A reload no longer returns to the room. What other tabs can see of it stays."""
        self._tab.put(ROOM_KEY, None)
