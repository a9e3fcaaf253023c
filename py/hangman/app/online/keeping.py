"""Keeping a side of a room in storage, so that a reload can carry on."""

from hangman.app.counts import count_game
from hangman.app.routes import ROOM_KEY
from hangman.app.session import Session
from hangman.app.store import mask, unmask
from hangman.engine.fields import Json, required
from hangman.room.guest import GuestSide
from hangman.room.side import Side

# Kept beyond the tab, so that a guest who closed it can get their seat back.
SEAT_KEY = "seat"


def _unmasked(data: Json) -> Json:
    return unmask(required(data, "masked", str))


class Keeper:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._saved: Json | None = None

    @property
    def has_saved(self) -> bool:
        return self._saved is not None

    def seat(self) -> Json:
        """The latest seat that this browser took as a guest, or nothing."""
        return self._session.store.read(SEAT_KEY, _unmasked) or {}

    def _latest(self, saved: Json) -> Json:
        """Another tab may have played on in this seat, and then it knows better than we do."""
        seat = self.seat() if "token" in saved else {}
        return seat if seat and seat.get("token") == saved["token"] else saved

    def this_tabs_room(self) -> Json:
        return self._latest(self._session.tab_store.read(ROOM_KEY, _unmasked) or {})

    def is_overtaken(self) -> bool:
        return self._saved is not None and self._latest(self._saved) != self._saved

    def save(self, side: Side, board_id: str) -> None:
        """`board_id` names the private board that feeds the room, if one does."""
        state, session = side.to_json() | {"board": board_id}, self._session
        if state == self._saved or side.failure == "replaced":
            return
        self._saved = state
        masked = {"masked": mask(state, session.platform.entropy)}
        session.tab_store.write(ROOM_KEY, masked)
        if isinstance(side, GuestSide):
            session.store.write(SEAT_KEY, masked)
        if (guesser := side.guesser) and guesser.board.is_over and guesser.verdict:
            won, game_id = guesser.board.outcome == "won", f"{side.room}-{guesser.pinned.number}"
            if guesser.verdict.status != "contradicted":
                count_game(session.store, game_id, "online", won=won, hinted=False)

    def forget(self) -> None:
        self._saved = None
        self._session.tab_store.remove(ROOM_KEY)
