"""Opening and joining a room, and giving it words."""

from collections.abc import Callable, Mapping
from typing import Any

from hangman.engine.errors import InputError
from hangman.engine.fields import Json
from hangman.model.game import Game
from hangman.model.modes import ONLINE
from hangman.model.offer import Offer
from hangman.model.snapshot import Snapshot
from hangman.room import events
from hangman.room.codes import read_code
from hangman.room.messages import GUEST, OWNER
from hangman.room.owner import OwnerSide
from hangman.storage.document import Place
from hangman.storage.documents import HOSTED
from hangman.storage.saved_counts import count_game
from hangman.storage.saved_lists import find_list
from hangman.storage.saved_room import RoomPlace, forget_hosted, recent_ending, rooms_to_reopen
from hangman.storage.saved_tricky import note_word
from hangman.text import Readable, tr
from hangman.ui.addresses import PLAY
from hangman.ui.context import Context
from hangman.ui.feature import Action, Feature
from hangman.ui.features.online import wording
from hangman.ui.features.online.connection import AnySide, Connection
from hangman.ui.features.online.in_room import InRoom
from hangman.ui.features.online.view import Attempt, attempt_view, reopen_card
from hangman.ui.features.online.words import RoomWords
from hangman.ui.lessons import lesson_from
from hangman.ui.navigation import Navigation
from hangman.ui.ports import Event
from hangman.ui.spelling_work import Task
from hangman.ui.tasks import Latest
from hangman.ui.views.markup import View, fill
from hangman.ui.views.scene import Scene

_OPENING = Attempt(OWNER, tr("Opening a room…"))


class Online(Feature):
    def __init__(self, context: Context, navigation: Navigation) -> None:
        super().__init__(context, navigation)
        self._in_room = InRoom(context, navigation)
        self._connecting = Latest()
        # A room that has yet to open, or to let us in. After that CurrentGame holds it.
        self._pending: Connection | None = None
        self._attempt: Attempt | None = None
        self._wants_form = False
        # What the spell feature last followed, and whether it is doing so now.
        self._spelt: Task | None = None
        self._is_following = False
        # The save of a room whose tab was closed.
        self._to_reopen: RoomPlace | None = None

    def actions(self) -> Mapping[str, Action]:
        return {
            "join": lambda event: self._join(event.fields["code"], event.fields["name"]),
            "resume": lambda _: self.resume(),
            "stop-waiting": self._stop_waiting,
            "reopen": self._reopen,
            "return": self._return,
            "forget": self._forget,
            "choose": lambda _: self._choose_word(),
            "rematch": lambda _: self._ask_for_round(swap=False),
            "swap": lambda _: self._ask_for_round(swap=True),
            "lesson": self._open_lesson,
            **self._in_room.actions(),
        }

    @property
    def _current(self) -> Connection | None:
        return self._in_room.connection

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
                case events.Judged(entry, alphabet, is_got):
                    note_word(context.store, entry, alphabet, context.today, is_got=is_got)
                case events.MissedRound(verdict) if not connection.room.pupil:
                    context.notices.warn(wording.missed_round(verdict))
                case events.TurnedAway(name):
                    offer = Offer(tr("Make room for more"), "online:open-up")
                    context.notices.warn(wording.turned_away(name), offer)
        if connection is self._pending and connection.room.held_up:
            self._attempt = Attempt(GUEST, wording.waiting_for(connection.room), is_waiting=True)
        if connection is self._current:
            self.current.changed()
            if self._task != self._spelt and not self._is_following:
                self._is_following = True
                context.tasks.spawn(self._follow_spelling())
            if self._wants_form and connection.room.must_set_word:
                self._wants_form = False
                context.tasks.spawn(self._choose_word())

    @property
    def _task(self) -> Task | None:
        work = self._current and self._current.spelling
        return work.task() if work else None

    async def _follow_spelling(self) -> None:
        """If the download of Spell it fails, the room's next step tries again."""
        try:
            while (task := self._task) != self._spelt:
                await self.navigation.follow_spelling()
                self._spelt = task
        finally:
            self._is_following = False

    def on_game(self, before: Snapshot | None, after: Snapshot | None) -> None:
        self._in_room.on_game(before, after)

    # Coming and going.

    async def on_screen(self, screen: str) -> None:
        self._drop_attempt()  # the player has moved on
        if screen == "friend":
            self._look_for_rooms()

    def on_storage(self, place: Place[Any]) -> None:
        if place == self._to_reopen:
            self._look_for_rooms()

    def _look_for_rooms(self) -> None:
        places = rooms_to_reopen(self.context.store, self.context.platform.now())
        self._to_reopen = next(iter(places), None)

    def offer_to_reopen(self) -> None:
        """The Friends screen has a card for it. Elsewhere it takes a notice."""
        self._look_for_rooms()
        notices, place = self.context.notices, self._to_reopen
        if place and not (self._current or notices.current or self.navigation.screen == "friend"):
            notices.warn(*wording.way_back(place.id, is_owner=place.document is HOSTED))

    def _forget(self, event: Event) -> None:
        """It asks first and skips the trash, which would keep the guests' names."""

        async def forget() -> None:
            if place:
                self.context.store.put(place, None)
            self._look_for_rooms()

        place = self._to_reopen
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

    async def _try(self, attempt: Attempt, make: Callable[[Connection], AnySide]) -> None:
        if not self.current.is_free():
            return
        self._drop_attempt()
        self._attempt, connection = attempt, Connection(self.context, self._on_step)
        self.context.redraw()
        try:
            with self._connecting:
                await connection.connect(lambda: make(connection))
        except InputError as error:
            self._fail(attempt.role, error.text)
        else:
            self._pending = connection
            connection.take(lambda side: side.start())

    async def _join(self, typed: str, name: str) -> None:
        try:
            code = read_code(typed)
            if ending := recent_ending(self.context.store, code, self.context.platform.now()):
                raise InputError(wording.ending(ending, code))
        except InputError as error:
            self._drop_attempt()
            self._fail(GUEST, error.text)
        else:
            attempt = Attempt(GUEST, tr("Looking for room {code}…", code=code))
            await self._try(attempt, lambda connection: connection.guest(code, name))

    async def _return(self, event: Event) -> None:
        """The Friends screen is where a wait is shown."""
        await self.navigation.go("friend")
        if self.navigation.screen == "friend":
            await self._join(event.value, "")

    async def resume(self) -> None:
        """Go back to this tab's room. A failed download is raised, and leaves the room saved."""
        connection = Connection(self.context, self._on_step)
        if (saved := connection.saved.this_tabs_room()) and not self._current:
            await self._carry_on(connection, saved)

    async def _reopen(self, event: Event) -> None:
        connection = Connection(self.context, self._on_step)
        saved = connection.saved.hosted(event.value)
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

    # Words.

    async def open_room(self, source: Game | str) -> None:
        """Give the room a sealed word, or the next of a word list. If there is none, open one."""
        context = self.context
        if isinstance(source, str):
            with self._connecting:
                words = RoomWords(context, await find_list(context.store, source))
        else:
            words = RoomWords(context, source)

        def make(connection: Connection) -> OwnerSide:
            words.set_word(connection, side := connection.owner())
            return side

        # A typed word was meant for this room. A word list may as well open another.
        current = self._current
        is_lesson = current and (current.room.lesson or current.room.pupil)
        if not current or is_lesson or (isinstance(source, str) and not current.is_live):
            await self._try(_OPENING, make)
        elif words.send_to(current):
            await self.navigation.go(PLAY)

    async def _open_lesson(self, event: Event) -> None:
        if self.current.is_free():
            with self._connecting:
                lesson = await lesson_from(self.context, event.value)
            await self._try(_OPENING, lambda connection: connection.owner(lesson))

    async def _choose_word(self) -> None:
        """A word list that feeds the room gives the next word; otherwise the player types one."""
        if current := self._current:
            # If the list has been deleted, the next try asks the player.
            list_id, current.list_id = current.list_id, ""
            await (self.open_room(list_id) if list_id else self.navigation.go("friend"))

    def _ask_for_round(self, *, swap: bool) -> None:
        if current := self._current:
            setter = current.room.turn.setter
            setter = {OWNER: GUEST, GUEST: OWNER}[setter] if swap else setter
            self._wants_form = setter == current.room.role
            current.take(lambda side: side.ask_for_round(setter))

    def view(self, scene: Scene) -> View:
        card = fill(hidden=True)
        if place := self._to_reopen:
            card = reopen_card(*wording.way_back(place.id, is_owner=place.document is HOSTED))
        return attempt_view(self._attempt) | self._in_room.view(scene) | {"reopen": card}


create = Online
