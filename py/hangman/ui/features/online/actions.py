"""Opening, joining and running a room."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, TypeVar

from hangman.engine.errors import InputError
from hangman.engine.fields import Json
from hangman.engine.names import plain_name
from hangman.model.game import Game
from hangman.model.modes import ONLINE
from hangman.model.offer import Offer
from hangman.model.snapshot import Snapshot
from hangman.room import events
from hangman.room.codes import read_code
from hangman.room.guest import GuestSide, is_seat_of
from hangman.room.messages import GUEST, OWNER
from hangman.room.owner import OwnerSide
from hangman.storage.document import Place
from hangman.storage.documents import HOSTED
from hangman.storage.saved_counts import count_game
from hangman.storage.saved_lists import find_list
from hangman.storage.saved_room import SavedRoom, forget_hosted, rooms_to_reopen
from hangman.text import Readable, tr
from hangman.ui.addresses import PLAY, ROOM
from hangman.ui.context import Context
from hangman.ui.feature import Action, Feature
from hangman.ui.features.online import wording
from hangman.ui.features.online.cards import card_for, held_name_card
from hangman.ui.features.online.connection import AnySide, Connection, Step
from hangman.ui.features.online.lesson_actions import LessonActions
from hangman.ui.features.online.lesson_connection import LessonConnection
from hangman.ui.features.online.view import Attempt, attempt_view, reopen_card
from hangman.ui.features.online.words import RoomWords
from hangman.ui.lessons import lesson_from
from hangman.ui.navigation import Navigation
from hangman.ui.ports import Event
from hangman.ui.tasks import Latest
from hangman.ui.views.markup import View
from hangman.ui.views.scene import Scene

C = TypeVar("C", bound=Connection)


class Online(Feature):
    def __init__(self, context: Context, navigation: Navigation) -> None:
        super().__init__(context, navigation)
        self._lesson = LessonActions(context, navigation)
        self._connecting = Latest()
        # A room that has yet to open, or to let us in. After that Navigation holds it.
        self._pending: Connection | None = None
        self._attempt: Attempt | None = None
        self._wants_form = self._shows_letters = False
        # The code of a room whose tab was closed.
        self._to_reopen: str | None = None
        # The seat whose name the owner is deciding about.
        self._checking = ""

    def actions(self) -> Mapping[str, Action]:
        return {
            "join": self._join,
            "resume": lambda _: self.resume(),
            "stop-waiting": self._stop_waiting,
            "reopen": self._reopen,
            "forget": self._forget,
            "leave": self._ask_to_leave,
            "give-up": lambda _: self._leave("friend"),
            "choose": lambda _: self._choose_word(),
            "rematch": lambda _: self._ask_for_round(swap=False),
            "swap": lambda _: self._ask_for_round(swap=True),
            "end": lambda _: self._take(lambda side: side.end_round()),
            "admission": lambda event: self._admit(
                is_class="class" in event.fields, is_locked="locked" in event.fields
            ),
            "open-up": lambda _: self._admit(is_class=True, is_locked=False),
            "remove": self._remove,
            "readmit": self._readmit,
            "check-name": self._check_name,
            "accept-name": self._accept_name,
            "letters": self._show_letters,
            "lesson": self._open_lesson,
            **self._lesson.actions(),
        }

    @property
    def _current(self) -> Connection | None:
        room = self.current.room
        return room if isinstance(room, Connection) else None

    def _on_step(self, connection: Connection, happened: list[events.Event]) -> None:
        context = self.context
        for event in happened:
            match event:
                case events.Opened() if connection is self._pending:
                    self._pending = self._attempt = None
                    context.tasks.spawn(self.navigation.enter_room(connection))
                case events.Ended() if connection is self._pending:
                    self._pending = None
                    self._fail(connection.room.role, wording.trouble(connection.room))
                case events.Finished(round_id, won):
                    hinted = connection.is_helped_in(round_id)
                    count_game(context.store, round_id, ONLINE, won=won, hinted=hinted)
                case events.Outdated(name) if isinstance(connection, LessonConnection):
                    context.notices.warn(wording.outdated_pupil(name))
                case events.Outdated(name):
                    context.notices.warn(wording.outdated(name))
                case events.MissedRound(verdict) if not connection.room.pupil:
                    context.notices.warn(wording.missed_round(verdict))
                case events.TurnedAway(name):
                    offer = Offer(tr("Make room for more"), "online:open-up")
                    context.notices.warn(wording.turned_away(name), offer)
        if connection is self._pending and connection.room.held_up:
            self._attempt = Attempt(GUEST, wording.waiting_for(connection.room), is_waiting=True)
        if connection is self._current:
            self.current.changed()
            if self._wants_form and connection.room.must_set_word:
                self._wants_form = False
                context.tasks.spawn(self._choose_word())

    def on_game(self, before: Snapshot | None, after: Snapshot | None) -> None:
        self._lesson.on_game(before, after)

    # Coming and going.

    async def on_screen(self, screen: str) -> None:
        self._drop_attempt()  # the player has moved on
        if screen == "friend":
            self._look_for_rooms()

    def on_storage(self, place: Place[Any]) -> None:
        if place == HOSTED.at(self._to_reopen or ""):
            self._look_for_rooms()

    def _look_for_rooms(self) -> None:
        codes = rooms_to_reopen(self.context.store)
        self._to_reopen = next(iter(codes), None)

    def offer_to_reopen(self) -> None:
        """The Friends screen has a card for it. Elsewhere it takes a notice."""
        self._look_for_rooms()
        notices, code = self.context.notices, self._to_reopen
        if code and not (self._current or notices.current or self.navigation.screen == "friend"):
            notices.warn(wording.never_closed(code), wording.reopen(code))

    def _forget(self, event: Event) -> None:
        """It asks first and skips the trash, which would keep the guests' names."""

        async def forget() -> None:
            forget_hosted(self.context.store, event.value)
            self._look_for_rooms()

        question = tr("Forget room {code}? It can’t be reopened after that.", code=event.value)
        self.context.notices.ask(question, tr("Forget it"), forget)
        self.context.focus("notice-offer")

    def _stop_waiting(self, _: Event) -> None:
        self._drop_attempt()
        self.context.focus("code-input")

    def _drop_attempt(self) -> None:
        self._connecting.cancel()
        pending, self._pending, self._attempt = self._pending, None, None
        self._wants_form &= self._current is not None
        if pending:
            pending.leave()

    def _fail(self, role: str, why: Readable) -> None:
        if self.navigation.screen == "friend":
            self._attempt = Attempt(role, why, has_failed=True)
        else:
            self._attempt = None
            self.context.notices.warn(why, wording.PASS_THE_SCREEN)

    async def _try(self, attempt: Attempt, kind: type[C], make: Callable[[C], AnySide]) -> None:
        if not self.current.is_free():
            return
        self._drop_attempt()
        self._attempt, connection = attempt, kind(self.context, self._on_step)
        self.context.redraw()
        try:
            with self._connecting:
                await connection.connect(lambda: make(connection))
        except InputError as error:
            self._fail(attempt.role, error.text)
        else:
            self._pending = connection
            connection.take(lambda side: side.start())

    async def _join(self, event: Event) -> None:
        def make(connection: Connection) -> GuestSide:
            platform, seat = self.context.platform, connection.saved.seat(code)
            name = event.fields["name"]
            connection.restore(seat := seat if is_seat_of(seat, name) else {})
            return GuestSide(platform.now, platform.entropy, code, name, seat)

        try:
            code = read_code(event.fields["code"])
        except InputError as error:
            self._drop_attempt()
            self._fail(GUEST, error.text)
        else:
            await self._try(
                Attempt(GUEST, tr("Looking for room {code}…", code=code)), Connection, make
            )

    async def resume(self) -> None:
        """Go back to this tab's room. A failed download is raised, and leaves the room saved."""
        connection, saved = self._find(SavedRoom.this_tabs_room)
        if saved and not self._current:
            await self._carry_on(connection, saved)

    def _find(self, read: Callable[[SavedRoom], Json]) -> tuple[Connection, Json]:
        connection = Connection(self.context, self._on_step)
        if "course" in read(connection.saved):
            connection = LessonConnection(self.context, self._on_step)
        return connection, read(connection.saved)

    async def _reopen(self, event: Event) -> None:
        connection, saved = self._find(lambda room: room.hosted(event.value))
        if not saved:
            self._look_for_rooms()
            self.context.notices.warn(tr("Room {code} has been closed.", code=event.value))
        elif self.current.is_free():
            self._drop_attempt()
            with self._connecting:
                await self._carry_on(connection, saved)

    async def _carry_on(self, connection: Connection, saved: Json) -> None:
        try:
            side = connection.side_from(saved)
        except InputError as error:
            connection.saved.forget()
            if saved.get("role") == OWNER:
                forget_hosted(self.context.store, str(saved.get("code")))
            self.context.notices.warn(tr("The room couldn’t be reopened. {why}", why=error.text))
            return
        await connection.connect(lambda: side)
        connection.take(lambda side: side.start())
        await self.navigation.enter_room(connection)

    def _ask_to_leave(self, _: Event) -> Awaitable[None] | None:
        async def close() -> None:
            if current is self._current:
                await self._leave(PLAY)

        current = self._current
        if not (current and current.room.would_drop_players):
            return self._leave(PLAY)
        question = tr("This round isn’t over. Closing the room ends it for everyone.")
        self.context.notices.ask(question, tr("Close it anyway"), close)
        self.context.focus("notice-offer")
        return None

    def _leave(self, screen: str) -> Awaitable[None]:
        self.current.leave_room()
        return self.navigation.go(screen)

    # Words.

    async def open_room(self, source: Game | str) -> None:
        """Give the room a sealed word, or the next of a word list. If there is none, open one."""
        context, platform = self.context, self.context.platform
        if isinstance(source, str):
            with self._connecting:
                words = RoomWords(context, await find_list(context.store, source))
        else:
            words = RoomWords(context, source)

        def make(connection: Connection) -> OwnerSide:
            words.set_word(connection, side := OwnerSide(platform.now, platform.entropy))
            return side

        # A typed word was meant for this room. A word list may as well open another.
        current = self._current
        is_lesson = isinstance(current, LessonConnection) or (current and current.room.pupil)
        if not current or is_lesson or (isinstance(source, str) and not current.is_live):
            await self._try(Attempt(OWNER, tr("Opening a room…")), Connection, make)
        elif words.send_to(current):
            await self.navigation.go(PLAY)

    async def _open_lesson(self, event: Event) -> None:
        if self.current.is_free():
            with self._connecting:
                lesson = await lesson_from(self.context, event.value)
            attempt = Attempt(OWNER, tr("Opening a room…"))
            await self._try(attempt, LessonConnection, lambda it: it.side_for(lesson))

    async def _choose_word(self) -> None:
        """A word list that feeds the room gives the next word; otherwise the player types one."""
        if current := self._current:
            # If the list has been deleted, the next try asks the player.
            list_id, current.list_id = current.list_id, ""
            await (self.open_room(list_id) if list_id else self.navigation.go("friend"))

    # Running the room.

    def _take(self, step: Step) -> None:
        if current := self._current:
            current.take(step)

    def _as_owner(self, step: Callable[[OwnerSide], list[events.Event]]) -> None:
        self._take(lambda side: step(side) if isinstance(side, OwnerSide) else [])

    def _ask_for_round(self, *, swap: bool) -> None:
        if current := self._current:
            setter = current.room.turn.setter
            setter = {OWNER: GUEST, GUEST: OWNER}[setter] if swap else setter
            self._wants_form = setter == current.room.role
            current.take(lambda side: side.ask_for_round(setter))

    def _admit(self, *, is_class: bool, is_locked: bool) -> None:
        self._as_owner(lambda side: side.set_admission(is_class=is_class, is_locked=is_locked))

    def _remove(self, event: Event) -> None:
        for player in self._current.room.players if self._current else ():
            if player.token == event.value:
                self._as_owner(lambda side: side.remove(event.value))
                undo = Offer(tr("Undo"), "online:readmit", player.token)
                done = tr("They have been removed.")  # not by name: that may be why
                self.context.notices.confirm(done, None if player.presence == "left" else undo)

    def _readmit(self, event: Event) -> None:
        self._as_owner(lambda side: side.readmit(event.value))
        self.context.notices.confirm(tr("They can now join again with the same code."))

    def _check_name(self, event: Event) -> None:
        self._checking = event.value
        self.context.focus("other-name" if event.value else ROOM)

    def _accept_name(self, event: Event) -> None:
        token, name = self._checking, plain_name(event.fields["name"])
        self._as_owner(lambda side: side.accept_name(token, name))
        self._check_name(Event())

    def _show_letters(self, event: Event) -> None:
        self._shows_letters = bool(event.value)

    def view(self, scene: Scene) -> View:
        card = card_for(self._current, self._shows_letters, is_whole_screen=scene.screen == ROOM)
        return attempt_view(self._attempt) | {
            "room": card,
            "held-name": held_name_card(self._current, self._checking),
            "reopen": reopen_card(self._to_reopen),
        }


create = Online
