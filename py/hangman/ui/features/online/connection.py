"""One side of a room, tied to the network and to storage."""

from collections.abc import Callable

from hangman.engine.board import Guess
from hangman.model.snapshot import Snapshot
from hangman.room.events import Event, Opened
from hangman.room.guest import GuestSide
from hangman.room.owner import OwnerSide
from hangman.room.snapshot import RoomSnapshot
from hangman.room.transport import BrokerNews, Link, Transport, carry_out
from hangman.storage.saved_room import SavedRoom
from hangman.ui.context import Context
from hangman.ui.features.online.game_snapshot import game_snapshot

AnySide = OwnerSide | GuestSide
Step = Callable[[AnySide], list[Event]]


class Connection:
    """The transport's Listener and Navigation's OnlineGame. `on_step` gets each step's events.

    `list_id` names the word list that feeds the room, if one does.
    """

    _side: AnySide
    _transport: Transport
    room: RoomSnapshot

    def __init__(
        self, context: Context, on_step: Callable[["Connection", list[Event]], None]
    ) -> None:
        self._context = context
        self._on_step = on_step
        self._has_opened = False
        self._description_shown_in = 0
        platform = context.platform
        self.saved = SavedRoom(context.local, context.tab, platform.now, platform.entropy)
        self.site = self.list_id = ""

    async def connect(self, make: Callable[[], AnySide]) -> None:
        """The side is made after the downloads, which must not count against its patience."""
        self.site = await self._context.shared_address()
        self._transport = await self._context.platform.connect(self)
        try:
            self._side = make()
        except Exception:
            self._transport.stop()
            raise
        self.room = self._side.snapshot()

    def take(self, step: Step) -> None:
        side, events = self._side, []
        if isinstance(side, GuestSide) and self.saved.is_overtaken():
            events += side.on_replaced()
        if not events:
            events += step(side)
        self.room = side.snapshot()
        self._has_opened |= Opened() in events
        # A seat that another tab has taken is that tab's to save.
        if self._has_opened and self.room.ending != "replaced":
            self.saved.save(side.to_json() | {"board": self.list_id})
        for event in events:
            carry_out(event, self._transport, side.on_dialled)
        self._on_step(self, events)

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
        return self.room.ending is None

    def snapshot(self) -> Snapshot | None:
        return game_snapshot(self.room, self._description_shown_in == self.room.turn.number)

    def guess(self, guess: Guess) -> None:
        self.take(lambda side: side.guess(guess))

    def show_description(self) -> None:
        self._description_shown_in = self.room.turn.number
        self._on_step(self, [])

    def leave(self) -> None:
        if self.is_live:
            self.take(lambda side: side.leave())
        self.saved.forget()
