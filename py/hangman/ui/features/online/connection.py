"""One side of a room, tied to the network and to storage."""

from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, NamedTuple

from hangman.engine.board import Guess
from hangman.engine.codec import FLAT, SPARSE, from_json, most, named, to_json
from hangman.engine.errors import InputError
from hangman.engine.fields import Json
from hangman.model.game import new_id
from hangman.model.snapshot import Snapshot
from hangman.room.earlier_saves import upgraded
from hangman.room.events import Event, Opened, Send
from hangman.room.guest import GuestSide
from hangman.room.lesson_news import ENDED
from hangman.room.owner import OwnerSide
from hangman.room.play import round_id
from hangman.room.saves import Save, SavedGuest, SavedOwner
from hangman.room.snapshot import RoomSnapshot
from hangman.room.transport import BrokerNews, Link, Transport, carry_out
from hangman.runs.lesson import Lesson
from hangman.storage.saved_room import SavedRoom, forget_hosted, is_hosted
from hangman.ui.context import Context
from hangman.ui.features.online.game_snapshot import game_snapshot
from hangman.ui.features.online.lesson_results import LessonResults
from hangman.ui.features.online.live_work import LiveWork

AnySide = OwnerSide | GuestSide
Step = Callable[[AnySide], list[Event]]


class _State(NamedTuple):
    """A side's save, and the page's own part beside it."""

    save: Annotated[Save, FLAT]
    list_id: Annotated[str, named("board"), SPARSE] = ""
    helped_in: Annotated[str, SPARSE] = ""
    grid: Annotated[str, most(40), SPARSE] = ""
    made_at: Annotated[int, SPARSE] = 0


def _read(saved: Json) -> _State:
    return from_json(_State, upgraded(saved))


class Connection:
    """The transport's Listener and the tab's OnlineGame. `on_step` gets each step's events.

    `list_id` names the word list that feeds the room, if one does. `helped_in` is the id of the
    latest round in which the player asked for the description. A teacher has `results`.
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
        self._has_opened = self._is_hosting = self._has_left = self._is_forgotten = False
        # An owner's page may be a second one, waiting for the first to let go of the code.
        self._has_held_code = self._was_hosted = False
        self.saved = SavedRoom(context.store, context.platform.now)
        self.site = self.list_id = self.helped_in = ""
        self.results: LessonResults | None = None

    # Making its side.

    def owner(self, lesson: Lesson | None = None) -> OwnerSide:
        platform = self._context.platform
        if lesson:
            grid_id = new_id(platform.entropy)
            self.results = LessonResults(self._context, grid_id, int(platform.now()))
        return OwnerSide(platform.now, platform.entropy, lesson)

    def guest(self, code: str, name: str) -> GuestSide:
        platform, seat = self._context.platform, None
        with suppress(InputError):  # with no seat that can be read, they take a new one
            state = _read(self.saved.seat(code))
            if isinstance(state.save.end, SavedGuest):
                seat = state.save.end
                self.helped_in = state.helped_in if seat.is_for(name) else ""
        return GuestSide(platform.now, platform.entropy, code, name, seat)

    def side_from(self, saved: Json) -> AnySide:
        platform, state = self._context.platform, _read(saved)
        end, self.list_id, self.helped_in = state.save.end, state.list_id, state.helped_in
        if not isinstance(end, SavedOwner):
            (guest := GuestSide(platform.now, platform.entropy)).resume(end)
            return guest
        (owner := self.owner()).resume(end)
        self._was_hosted = is_hosted(self._context.store, end.side.code)
        if end.course:
            self.results = LessonResults(self._context, state.grid, state.made_at)
        return owner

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

    # Taking a step.

    def take(self, step: Step) -> None:
        """It is saved before anything is sent."""
        side = self._side
        events = side.on_replaced() if self._is_replaced() else step(side)
        self.room = side.snapshot()
        self._has_opened |= Opened() in events
        self._has_held_code |= self.room.listing == "listed"
        if self._has_opened and not self._is_forgotten:
            self._save()
        self._set_hosting(self._has_opened and self.is_live and not self.is_guest)
        self._carry_out(events)
        self._on_step(self, events)

    def as_owner(self, step: Callable[[OwnerSide], list[Event]]) -> None:
        self.take(lambda side: step(side) if isinstance(side, OwnerSide) else [])

    def as_guest(self, step: Callable[[GuestSide], list[Event]]) -> None:
        self.take(lambda side: step(side) if isinstance(side, GuestSide) else [])

    def _is_replaced(self) -> bool:
        """An owner's page that is waiting for another tab keeps up with it, until that ends."""
        side, newer = self._side, self.saved.newer()
        if isinstance(side, GuestSide) or self._has_held_code:
            return bool(newer)
        if newer and isinstance((state := _read(newer)).save.end, SavedOwner):
            side.resume(state.save.end)
            self.list_id, self.helped_in = state.list_id, state.helped_in
        return self._was_hosted and not is_hosted(self._context.store, self.code)

    def _save(self) -> None:
        side, results, ending = self._side, self.results, self.room.ending
        grid = (results.grid_id, results.made_at) if results else ("", 0)
        state = to_json(_State(Save(side.saved()), self.list_id, self.helped_in, *grid))
        if ending == "replaced":  # a place that another tab has taken is its to save
            self._forget_if_over()
        elif self._has_summary or (self.room.pupil and ending == "closed"):
            self.saved.give_up_seat(state)
        else:
            self.saved.save(state, is_shared=self.is_guest or self._has_held_code)
            if results and isinstance(side, OwnerSide) and side.course:
                results.follow(side.course, self._forget_if_over)
            else:
                self._forget_if_over()

    def _forget_if_over(self) -> None:
        """An owner's save holds the guests' names, so it goes as soon as nothing depends on it."""
        if self.is_guest or self.is_live or self._is_forgotten:
            return
        self._is_forgotten = True
        if not self._has_left:  # after that, the tab may be in another room
            self.saved.forget()
        if self.room.ending != "replaced" and self.room.listing != "taken":
            forget_hosted(self._context.store, self.code)

    def _carry_out(self, events: list[Event]) -> None:
        for event in events:
            carry_out(event, self._transport, self._side.on_dialled)

    @property
    def _has_summary(self) -> bool:
        return bool(self.room.pupil and self.room.pupil.lesson.summary)

    def is_helped_in(self, game_id: str) -> bool:
        pupil = self.room.pupil
        return game_id in (self.helped_in, pupil and round_id(self.room.room_id, pupil.helped))

    def _set_hosting(self, is_on: bool) -> None:
        """Everyone else depends on this page staying open, and awake."""
        if is_on != self._is_hosting:
            self._is_hosting = is_on
            self._context.platform.warn_before_leaving(is_on)
            self._context.platform.keep_awake(is_on)

    # For the transport.

    def _hear(self, step: Step) -> None:
        self._context.tasks.run(lambda: self.take(step))

    def on_broker(self, news: BrokerNews) -> None:
        self._hear(lambda side: side.on_broker(news))

    def on_open(self, link: Link) -> None:
        self._hear(lambda side: side.on_open(link))

    def on_text(self, link: Link, text: str) -> None:
        """A class is answered at once. Saving and drawing wait for the tick, and serve them all."""
        if not self.room.is_class:
            self._hear(lambda side: side.on_text(link, text))
            return
        events = self._side.on_text(link, text)
        if all(isinstance(event, Send) for event in events):
            self._carry_out(events)
        else:
            self._hear(lambda _: events)

    def on_close(self, link: Link) -> None:
        self._hear(lambda side: side.on_close(link))

    def tick(self) -> None:
        self._hear(lambda side: side.tick())

    # For CurrentGame.

    @property
    def code(self) -> str:
        return self.room.code

    @property
    def is_guest(self) -> bool:
        return isinstance(self._side, GuestSide)

    @property
    def is_live(self) -> bool:
        is_over = self._has_summary or (self.room.lesson and self.room.lesson.phase == ENDED)
        return not (self.room.ending or is_over)

    @property
    def spelling(self) -> LiveWork | None:
        return LiveWork(lambda: self.room, self.as_guest) if self.room.spelling else None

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
        self.as_guest(lambda side: side.note_help())

    def leave(self) -> None:
        if self.room.listing == "taken":  # the room is another tab's to end
            self.take(lambda side: side.on_replaced())
        elif self.room.ending is None:
            self.take(lambda side: side.leave())
        self._has_left = True
        self.saved.forget()
