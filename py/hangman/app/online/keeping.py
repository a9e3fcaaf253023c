"""Keeping a side of a room in storage, so that a reload can carry on."""

from typing import NamedTuple

from hangman.app.counts import count_game
from hangman.app.routes import ROOM_KEY
from hangman.app.session import Session
from hangman.app.store import mask, unmask
from hangman.engine.fields import Json, required
from hangman.room.guest import GuestSide
from hangman.room.side import Side

# Kept beyond the tab, by room code, so that a guest who closed it can get their seat back.
SEAT = "seat:"
_SEATS_KEPT = 10


class _Kept(NamedTuple):
    saved_at: int
    state: Json


_NOTHING = _Kept(0, {})


def _parse(data: Json) -> _Kept:
    return _Kept(required(data, "saved_at", int), unmask(data))


class Keeper:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._saved = _NOTHING

    @property
    def has_saved(self) -> bool:
        return self._saved is not _NOTHING

    def _seat(self, key: str) -> _Kept:
        return self._session.store.read(key, _parse) or _NOTHING

    def seat(self, code: str) -> Json:
        """The seat that this browser took as a guest in that room, or nothing."""
        return self._seat(SEAT + code).state

    def _latest(self, own: _Kept) -> _Kept:
        """Another tab may have played on in this seat, and then it knows better than we do."""
        if "token" not in own.state:
            return own
        seat = self._seat(f"{SEAT}{own.state.get('code')}")
        is_ours = seat.state.get("token") == own.state["token"]
        return seat if is_ours and seat.saved_at > own.saved_at else own

    def this_tabs_room(self) -> Json:
        return self._latest(self._session.tab_store.read(ROOM_KEY, _parse) or _NOTHING).state

    def is_overtaken(self) -> bool:
        return self._latest(self._saved) is not self._saved

    def _drop_old_seats(self) -> None:
        keys = sorted(self._session.store.names(SEAT), key=lambda key: self._seat(key).saved_at)
        for key in keys[:-_SEATS_KEPT]:
            self._session.store.remove(key)

    def save(self, side: Side, board_id: str) -> None:
        """`board_id` names the private board that feeds the room, if one does."""
        state, session = side.to_json() | {"board": board_id}, self._session
        if state == self._saved.state or side.failure == "replaced":
            return
        is_first = not self.has_saved
        before = self._seat(SEAT + side.code) if is_first else self._saved
        saved_at = max(int(session.platform.now() * 1000), before.saved_at + 1)
        self._saved = _Kept(saved_at, state)
        document = {"saved_at": saved_at} | mask(state, session.platform.entropy)
        session.tab_store.write(ROOM_KEY, document)
        if isinstance(side, GuestSide):
            session.store.write(SEAT + side.code, document)
            if is_first:
                self._drop_old_seats()
        if (guesser := side.guesser) and guesser.board.is_over and guesser.verdict:
            won, game_id = guesser.board.outcome == "won", f"{side.room}-{guesser.pinned.number}"
            if guesser.verdict.status != "contradicted":
                count_game(session.store, game_id, "online", won=won, hinted=False)

    def forget(self) -> None:
        self._saved = _NOTHING
        self._session.tab_store.remove(ROOM_KEY)
