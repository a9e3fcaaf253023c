"""The one owner of which game this tab is playing: one on this screen, or a room's."""

from collections.abc import Callable
from typing import Protocol

from hangman.engine.board import Guess
from hangman.model.offer import Offer
from hangman.model.snapshot import Snapshot
from hangman.text import tr
from hangman.ui.addresses import PLAY
from hangman.ui.local_game.solo import SoloGame
from hangman.ui.notices import Notices
from hangman.ui.spelling_work import SpellingWork

BACK_TO_THE_ROOM = Offer(tr("Back to the room"), "open", PLAY)


class OnlineGame(Protocol):
    """A room that this tab is in. It calls `CurrentGame.changed` whenever it changes."""

    is_hint_showing: bool

    @property
    def code(self) -> str: ...

    @property
    def is_guest(self) -> bool: ...

    @property
    def is_live(self) -> bool:
        """False once it has ended for this tab, so that leaving it loses nothing."""

    @property
    def spelling(self) -> SpellingWork | None:
        """While a lesson has this pupil in Spell it. There is no snapshot then."""

    def snapshot(self) -> Snapshot | None: ...
    def guess(self, guess: Guess) -> None: ...
    def show_description(self) -> None: ...
    def note_hint(self) -> None: ...

    def leave(self) -> None:
        """Say goodbye and hang up. Only `CurrentGame` calls this."""


class CurrentGame:
    """A game on this screen waits behind a room. `on_change` gets the old and new snapshots."""

    def __init__(
        self, notices: Notices, on_change: Callable[[Snapshot | None, Snapshot | None], None]
    ) -> None:
        self._notices = notices
        self._on_change = on_change
        self._solo: SoloGame | None = None
        self.room: OnlineGame | None = None
        self.snapshot: Snapshot | None = None

    @property
    def solo(self) -> SoloGame | None:
        return None if self.room else self._solo

    @property
    def game(self) -> OnlineGame | SoloGame | None:
        return self.room or self._solo

    def changed(self) -> None:
        before, self.snapshot = self.snapshot, self.game.snapshot() if self.game else None
        if before != self.snapshot:
            self._on_change(before, self.snapshot)

    def begin(self, solo: SoloGame | None) -> None:
        self._solo = solo
        self.changed()

    def join(self, room: OnlineGame) -> None:
        self.room = room
        self.changed()

    def is_free(self) -> bool:
        """Whether another game may start. A live room is never left without asking."""
        if self.room and self.room.is_live:
            warning = tr("You are in room {code}. Leave it first.", code=self.room.code)
            self._notices.warn(warning, BACK_TO_THE_ROOM)
            return False
        self.leave_room()
        return True

    def leave_ended_room(self) -> None:
        if self.room and not self.room.is_live:
            self.leave_room()

    def leave_room(self) -> None:
        """Follow it with `Navigation.go`, or with another game."""
        if room := self.room:
            self.room = None
            room.leave()
            self.changed()
