"""One side of a room, tied to the network and to storage."""

from collections.abc import Callable

from hangman.engine.board import Guess
from hangman.engine.fields import Json, optional
from hangman.model.snapshot import Snapshot
from hangman.room.events import Event, Opened
from hangman.room.guest import GuestSide
from hangman.room.messages import OWNER
from hangman.room.owner import OwnerSide
from hangman.room.side import round_id
from hangman.room.snapshot import RoomSnapshot
from hangman.room.transport import BrokerNews, Link, Transport, carry_out
from hangman.storage.saved_room import SavedRoom, forget_hosted
from hangman.ui.context import Context
from hangman.ui.features.online.game_snapshot import game_snapshot

AnySide = OwnerSide | GuestSide
Step = Callable[[AnySide], list[Event]]


class Connection:
    """The transport's Listener and Navigation's OnlineGame. `on_step` gets each step's events.

    `list_id` names the word list that feeds the room, if one does. `helped_in` is the id of the
    latest round in which the player asked for the description.
    """

    _side: AnySide
    _transport: Transport
    room: RoomSnapshot
    is_hint_showing = False

    def __init__(
        self, context: Context, on_step: Callable[["Connection", list[Event]], None]
    ) -> None:
        self._context = context
        self._on_step = on_step
        self._has_opened = False
        # An owner's page may be a second one, waiting for the first to let go of the code.
        self._has_held_code = self._warns_before_leaving = False
        platform = context.platform
        self.saved = SavedRoom(context.store, platform.now)
        self.site = self.list_id = self.helped_in = ""

    def restore(self, saved: Json) -> None:
        """The page's own part of a saved state."""
        self.list_id = optional(saved, "board", str) or ""
        self.helped_in = optional(saved, "helped_in", str) or ""

    def side_from(self, saved: Json) -> AnySide:
        platform = self._context.platform
        kind = OwnerSide if saved.get("role") == OWNER else GuestSide
        side: AnySide = kind(platform.now, platform.entropy)
        side.resume(saved)
        self.restore(saved)
        return side

    async def connect(self, make: Callable[[], AnySide]) -> None:
        """The side is made after the downloads, which must not count against its patience."""
        self.site = await self._context.shared_address()
        self._transport = await self._context.platform.connect(self)
        try:
            self._side = make()
        except Exception:
            self._transport.stop()
            raise
        self._look()

    def _look(self) -> None:
        self.room = self._side.snapshot()

    def take(self, step: Step) -> None:
        side, events = self._side, []
        if newer := self.saved.newer():
            if self.is_guest or self._has_held_code:
                events += side.on_replaced()
            else:
                side.resume(newer)
                self.restore(newer)
        if not events:
            events += step(side)
        self._look()
        self._has_opened |= Opened() in events
        self._has_held_code |= self.room.listing == "listed"
        if self._has_opened:
            self._save()
        self._warn_before_leaving(self._has_opened and self.is_live and not self.is_guest)
        self._carry_out(events)
        self._on_step(self, events)

    def _save(self) -> None:
        if self.room.ending == "replaced":  # a place that another tab has taken is its to save
            return
        state = self._side.to_json() | {"board": self.list_id, "helped_in": self.helped_in}
        if self._has_summary or (self.room.pupil and self.room.ending == "closed"):
            self.saved.give_up_seat(state)
        else:
            self.saved.save(state, is_shared=self.is_guest or self._has_held_code)

    def _carry_out(self, events: list[Event]) -> None:
        for event in events:
            carry_out(event, self._transport, self._side.on_dialled)

    @property
    def _has_summary(self) -> bool:
        return bool(self.room.pupil and self.room.pupil.lesson.summary)

    def is_helped_in(self, game_id: str) -> bool:
        pupil = self.room.pupil
        return game_id in (self.helped_in, pupil and round_id(self.room.room_id, pupil.helped))

    def move_on(self) -> None:
        self.take(lambda side: side.move_on() if isinstance(side, GuestSide) else [])

    def _warn_before_leaving(self, is_on: bool) -> None:
        if is_on != self._warns_before_leaving:
            self._warns_before_leaving = is_on
            self._context.platform.warn_before_leaving(is_on)

    # For the transport.

    def _hear(self, step: Step) -> None:
        self._context.tasks.run(lambda: self.take(step))

    def on_broker(self, news: BrokerNews) -> None:
        self._hear(lambda side: side.on_broker(news))

    def on_open(self, link: Link) -> None:
        self._hear(lambda side: side.on_open(link))

    def on_text(self, link: Link, text: str) -> None:
        self._hear(lambda side: side.on_text(link, text))

    def on_close(self, link: Link) -> None:
        self._hear(lambda side: side.on_close(link))

    def tick(self) -> None:
        self._hear(lambda side: side.tick())

    # For Navigation.

    @property
    def code(self) -> str:
        return self.room.code

    @property
    def is_guest(self) -> bool:
        return isinstance(self._side, GuestSide)

    @property
    def is_live(self) -> bool:
        return self.room.ending is None and not self._has_summary

    def snapshot(self) -> Snapshot | None:
        return game_snapshot(self.room, self.helped_in)

    def guess(self, guess: Guess) -> None:
        if self.is_hint_showing:
            self.note_hint()
        self.take(lambda side: side.guess(guess))

    def show_description(self) -> None:
        if round_ := self.room.guessing:
            self.helped_in = round_id(self.room.room_id, round_.number)
            self.note_hint()

    def note_hint(self) -> None:
        self.take(lambda side: side.note_help() if isinstance(side, GuestSide) else [])

    def leave(self) -> None:
        if self.room.ending is None:
            self.take(lambda side: side.leave())
        self.saved.forget()
        is_ours = self.room.ending == "left" and self.room.listing != "taken"
        if self._has_opened and is_ours and not self.is_guest:
            forget_hosted(self._context.store, self.code)
