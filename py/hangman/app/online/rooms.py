"""Hosting and joining: one side of a room, tied to the page and to storage."""

from collections.abc import Awaitable, Callable, Mapping
from typing import TYPE_CHECKING

from hangman.app.game import Game
from hangman.app.markup import View, fill, marked
from hangman.app.online.doors import Doors, HostStep
from hangman.app.online.keeping import Keeper
from hangman.app.online.tables import PASS_THE_SCREEN, table_for, trouble
from hangman.app.online.view import failure_note, room_card
from hangman.app.ports import Action, Event
from hangman.app.routes import SCREENS, parameters
from hangman.app.session import PLAY
from hangman.app.table import BACK_TO_THE_ROOM, Table
from hangman.engine.board import Guess
from hangman.engine.errors import InputError
from hangman.engine.fields import required
from hangman.room.codes import read_code
from hangman.room.guest import GuestSide
from hangman.room.host import HostSide
from hangman.room.messages import GUEST, HOST
from hangman.room.setter import Puzzle
from hangman.room.side import Edge
from hangman.room.transport import BrokerNews, Link

if TYPE_CHECKING:
    from hangman.app.shell import App

ROOM = "room"


class _DamagedRoomError(InputError):
    """What this tab saved about its room can't be read."""


def _puzzle(game: Game) -> Puzzle:
    if game.opening is None:
        raise InputError("Online rooms need a fixed word.")
    return Puzzle(game.board, game.opening, game.category, game.clue)


class Rooms:
    """The Seat of a game online, and the Listener of its transport."""

    def __init__(self, app: "App") -> None:
        self._app = app
        self._session = app.session
        self.side: HostSide | GuestSide | None = None
        self._attempts = 0
        self._site = ""
        self._opened_from = PLAY
        self._board = ""
        self._status: View = {}
        self._keeper = Keeper(app.session)
        self._doors = Doors(app.session, self._as_host)
        self._wants_form = False
        self._shows_letters = False
        self._clue_shown_in = 0

    def actions(self) -> Mapping[str, Action]:
        return {
            "rooms:host": self._host,
            "rooms:join": self._join,
            "rooms:resume": self._resume,
            "rooms:leave": lambda _: self._leave(PLAY),
            "rooms:give-up": lambda _: self._leave("friend"),
            "rooms:back": lambda _: self._app.go(PLAY),
            "rooms:choose": lambda _: self._choose_word(),
            "rooms:rematch": lambda _: self._ask_for_round(swap=False),
            "rooms:swap": lambda _: self._ask_for_round(swap=True),
            "rooms:end": lambda _: self._step(lambda side: side.end_round()),
            **self._doors.actions(),
            "rooms:letters": self._show_letters,
        }

    # The stage's side.

    def table(self) -> Table | None:
        side = self.side
        return table_for(side, self._clue_shown_in == side.turn.number) if side else None

    def guess(self, guess: Guess) -> None:
        self._step(lambda side: side.guess(guess))

    def show_clue(self) -> None:
        self._clue_shown_in = self.side.turn.number if self.side else 0

    def show(self) -> None:
        self._session.seat = self
        self._session.screen = PLAY if self.table() else ROOM
        is_guest = isinstance(self.side, GuestSide)
        self._session.platform.set_address(
            "", f"room={self.side.code}" if self.side and is_guest else ""
        )

    # The transport's side.

    def on_broker(self, news: BrokerNews) -> None:
        self._heard(lambda side: side.on_broker(news))

    def on_open(self, link: Link) -> None:
        self._heard(lambda side: side.on_open(link))

    def on_text(self, link: Link, text: str) -> None:
        self._heard(lambda side: side.on_text(link, text))

    def on_close(self, link: Link) -> None:
        self._heard(lambda side: side.on_close(link))

    def tick(self) -> None:
        self._heard(lambda side: side.tick())

    def _heard(self, step: Callable[[HostSide | GuestSide], None]) -> None:
        self._session.run(lambda: self._step(step))

    def _step(self, step: Callable[[HostSide | GuestSide], None]) -> None:
        if (side := self.side) is None:
            return
        session = self._session
        if session.seat is not self and session.screen != self._opened_from:
            self._drop()  # the player has moved on while the room was opening
            self._status = {}
            return
        if isinstance(side, GuestSide) and self._keeper.is_overtaken():
            side.give_way()
        step(side)
        if not (side.was_listed if isinstance(side, HostSide) else side.has_joined):
            if side.failure:
                self._fail(side.role, trouble(side))
            return
        self._keeper.save(side, self._board)
        if side.unseen:
            session.notify(f"The round before was {side.unseen.status}. {side.unseen.reason}")
            side.unseen = None
        if isinstance(side, HostSide):
            self._doors.report_knock(side)
        if session.seat is not self:
            self._status = {}
            self._app.friend.clear()
            self.show()
            session.focus("stage" if session.screen == PLAY else ROOM)
        elif self._wants_form and side.must_set_word:
            self._wants_form = False
            session.spawn(self._choose_word())
        elif session.screen in (PLAY, ROOM):
            self.show()

    # Coming and going.

    async def _open(self, make: Callable[[Edge], HostSide | GuestSide]) -> None:
        self._drop()
        self._opened_from = self._session.screen
        attempt, platform = self._attempts, self._session.platform
        transport = await platform.connect(self)
        self._site = await self._session.shared_address()
        if attempt != self._attempts:
            transport.stop()
            return
        try:
            self.side = make(Edge(transport, platform.now, platform.entropy))
        except InputError:
            transport.stop()
            raise
        self._step(lambda side: side.start())

    def _drop(self) -> None:
        self._attempts += 1
        if self.side:
            self.side.leave()
            if self._keeper.has_saved:  # leaving ends a round, and a guest may come back
                self._keeper.save(self.side, self._board)
            self._keeper.forget()
        self.side, self._wants_form = None, False
        self._board, self._clue_shown_in = "", 0
        if self._session.seat is self:
            self._session.seat = self._app.solo if self._app.solo.game else None

    def _fail(self, role: str, why: str) -> None:
        self._drop()
        if self._session.screen != "friend":
            self._status = {}
            self._session.notify(why, PASS_THE_SCREEN)
        elif role == HOST:
            self._status = {
                "host-status": fill(f"{why} You can still pass the screen.", class_="error")
            }
        else:
            self._status = {"join-status": failure_note(why)}

    async def host(self, deal: Callable[[], Game]) -> None:
        """Open a room on a word or, if we are in one, give it the next word."""

        def start_round(side: HostSide | GuestSide) -> None:
            game = deal()
            self._board = game.settings.pack if game.settings.mode == "board" else ""
            side.set_word(_puzzle(game))

        def make(edge: Edge) -> HostSide:
            start_round(side := HostSide(edge))
            return side

        if self.side and self._session.seat is self:
            if self.side.turn_is_over and self.side.turn.setter == self.side.role == HOST:
                self._step(lambda side: side.ask_for_round(HOST))
            if self.side.must_set_word:
                self._step(start_round)
                await self._app.go(PLAY)
            else:
                is_mid_round = self.side.round and not self.side.round.is_over
                why = "End the round first." if is_mid_round else "It isn’t your turn to choose."
                self._session.notify(why, BACK_TO_THE_ROOM)
            return
        self._status = {"host-status": fill("Opening a room…")}
        try:
            await self._open(make)
        except InputError as error:
            self._fail(HOST, str(error))

    async def _host(self, event: Event) -> None:
        if game := self._app.friend.read(event):
            await self.host(lambda: game)

    async def _choose_word(self) -> None:
        """A board that feeds the room gives the next word; otherwise the player types one."""
        board, self._board = self._board, ""  # if the board is gone, the next try asks the player
        await (self._app.perform("boards:host", Event(board)) if board else self._app.go("friend"))

    async def _join(self, event: Event) -> None:
        def make(edge: Edge) -> GuestSide:
            side = GuestSide(edge, code, event.fields["name"])
            if seat := self._keeper.seat(code):
                side.restore(seat | {"name": side.name})
            return side

        try:
            code = read_code(event.fields["code"])
            self._status = {"join-status": fill(f"Looking for room {code}…")}
            await self._open(make)
        except InputError as error:
            self._fail(GUEST, str(error))

    async def _resume(self, _: Event) -> None:
        saved = self._keeper.this_tabs_room()
        address = self._session.platform.address()
        invited = str(parameters(address.fragment).get("room") or saved.get("code"))

        def make(edge: Edge) -> HostSide | GuestSide:
            side = HostSide(edge) if saved.get("role") == HOST else GuestSide(edge, "")
            try:
                side.restore(saved)
                self._board = required(saved, "board", str)
            except InputError as error:
                raise _DamagedRoomError(error) from None
            if isinstance(side, GuestSide):
                side.has_joined = True
            return side

        # An address that asks for something else wins over the room that this tab was in.
        if invited.upper() == saved.get("code") and address.query in ("", *SCREENS.values()):
            # A failed download fails the whole start, whose retry then finds the room still saved.
            try:
                await self._open(make)
            except _DamagedRoomError as error:
                self._keeper.forget()
                self._session.notify(f"The room couldn’t be reopened. {error}")

    def _leave(self, screen: str) -> Awaitable[None]:
        self._drop()
        self._status = {}
        self._session.platform.set_address("")
        self._session.screen = ROOM
        return self._app.go(screen)

    # Running the room.

    def _ask_for_round(self, *, swap: bool) -> None:
        if side := self.side:
            setter = {HOST: GUEST, GUEST: HOST}[side.turn.setter] if swap else side.turn.setter
            self._wants_form = setter == side.role
            self._step(lambda side: side.ask_for_round(setter))

    def _as_host(self, step: HostStep) -> None:
        self._step(lambda side: step(side) if isinstance(side, HostSide) else None)

    def _show_letters(self, event: Event) -> None:
        self._shows_letters = bool(event.value)

    def view(self) -> View:
        side = self.side if self._session.seat is self else None
        view = {
            "body": marked(data_room=bool(side)),
            "secret-form": marked(data_submit="rooms:host" if side else "pass-screen"),
            "room": fill(hidden=True),
        }
        if side:
            link, is_whole_screen = f"{self._site}#room={side.code}", self._session.screen == ROOM
            view["room"] = room_card(side, link, self._shows_letters, is_whole_screen)
        return view | self._status


def create(app: "App") -> Rooms:
    return Rooms(app)
