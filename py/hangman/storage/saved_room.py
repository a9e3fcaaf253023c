"""One side of a room in storage, so that a reload or a new tab can carry on."""

from collections.abc import Callable

from hangman.engine.fields import Json
from hangman.storage.document import Place
from hangman.storage.documents import CURRENT_ROOM, HOSTED, SEAT
from hangman.storage.store import Store
from hangman.storage.values import RoomSave

RoomPlace = Place[RoomSave]

_MOST_KEPT = 10
# Seconds for which a seat's save says something about the room as it is now.
_RECENT = 60 * 60
_NOTHING = RoomSave(0, {})


def _read(store: Store, place: RoomPlace) -> RoomSave:
    return store.get(place) or _NOTHING


def _shared_place(state: Json) -> RoomPlace:
    """Beyond the tab, so that whoever closed it can get their place back."""
    return (SEAT if "token" in state else HOSTED).at(str(state.get("code")))


def _identity(state: Json) -> object:
    return state.get("token", state.get("room"))


def _is_recent(save: RoomSave, now: float) -> bool:
    return now - save.saved_at / 1000 < _RECENT


def rooms_to_reopen(store: Store, now: float) -> list[RoomPlace]:
    """Rooms that this browser never closed, and seats that it never left, latest first."""
    saves = {HOSTED.at(code): it for code, it in store.all(HOSTED).items()} | {
        SEAT.at(code): it
        for code, it in store.all(SEAT).items()
        if _is_recent(it, now) and not it.state.get("ending")
    }
    return sorted(saves, key=lambda place: -saves[place].saved_at)


def recent_ending(store: Store, code: str, now: float) -> str | None:
    """If that room has told this browser that it is over for everyone."""
    save = _read(store, SEAT.at(code))
    ending = save.state.get("ending")
    return ending if ending in ("closed", "finished") and _is_recent(save, now) else None


def is_hosted(store: Store, code: str) -> bool:
    return store.get(HOSTED.at(code)) is not None


def hosted_lessons(store: Store) -> dict[str, str]:
    """The codes of lessons that were never ended, each with the id of its grid."""
    return {code: it.state["grid"] for code, it in store.all(HOSTED).items() if "grid" in it.state}


def forget_hosted(store: Store, code: str) -> None:
    store.put(HOSTED.at(code), None)


class SavedRoom:
    """For one stay in one room. A state is a side's save as JSON; a guest's has a `token`."""

    def __init__(self, store: Store, now: Callable[[], float]) -> None:
        self._store, self._now = store, now
        self._last = _NOTHING
        self._written: tuple[Json, bool] = {}, False

    def seat(self, code: str) -> Json:
        """The seat that this browser took as a guest in that room, or nothing."""
        return _read(self._store, SEAT.at(code)).state

    def hosted(self, code: str) -> Json:
        self._last = _read(self._store, HOSTED.at(code))
        return self._last.state

    def _shared(self, own: RoomSave) -> RoomSave:
        shared = _read(self._store, _shared_place(own.state)) if own.state else _NOTHING
        return shared if _identity(shared.state) == _identity(own.state) else _NOTHING

    def _latest(self, own: RoomSave) -> RoomSave:
        """Another tab may have played on in our place, and then it knows better than we do."""
        shared = self._shared(own)
        return shared if shared.saved_at > own.saved_at else own

    def this_tabs_room(self) -> Json:
        latest = self._latest(_read(self._store, CURRENT_ROOM.at()))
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
        place, is_first = _shared_place(state), is_shared and not self._written[1]
        saved_at = self._last.saved_at
        if is_shared:
            before = _read(self._store, place).saved_at if is_first else 0
            saved_at = max(int(self._now() * 1000), saved_at + 1, before + 1)
        self._last, self._written = RoomSave(saved_at, state), (state, is_shared)
        self._store.put(CURRENT_ROOM.at(), self._last)
        if is_shared:
            self._store.put(place, self._last)
        if is_first:
            saves = self._store.all(place.document)
            for old in sorted(saves, key=lambda code: saves[code].saved_at)[:-_MOST_KEPT]:
                self._store.put(place.document.at(old), None)

    def give_up_seat(self, state: Json) -> None:
        """From now on no name is kept, and other tabs know only how the room ended."""
        place, ending = _shared_place(state), state.get("ending")
        if self._shared(RoomSave(0, state)).state or (ending and not self._store.get(place)):
            note = RoomSave(int(self._now() * 1000), {"ending": ending})
            self._store.put(place, note if ending else None)
        self.save(state | {"name": ""}, is_shared=False)

    def forget(self) -> None:
        """A reload no longer returns to the room. What other tabs can see of it stays."""
        self._store.put(CURRENT_ROOM.at(), None)
