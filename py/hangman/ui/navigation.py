"""The one owner of the screen, the address and the current game."""

from collections.abc import Awaitable
from contextlib import suppress
from typing import Any, Protocol

from hangman.engine.board import Guess
from hangman.engine.errors import InputError
from hangman.model.game import Game
from hangman.model.screening import label_of
from hangman.model.settings import (
    ADDRESS_MODES,
    KIDS,
    PANEL_MODES,
    PARAMETERS,
    RULE_PARAMETERS,
    Settings,
    read_settings,
)
from hangman.model.snapshot import Offer, Snapshot
from hangman.storage.saved_games import GAME
from hangman.storage.saved_room import ROOM_KEY, forget_old_lessons, rooms_to_reopen
from hangman.text import joined, tr
from hangman.ui.addresses import (
    PLAY,
    ROOM,
    SCREENS,
    asks_for_kids,
    invitation,
    link_opener,
    parameters,
    screen_at,
)
from hangman.ui.consent import ask_for_consent
from hangman.ui.context import Context
from hangman.ui.kids_door import KidsDoor
from hangman.ui.languages import check_language
from hangman.ui.local_game.dealing import needed_words, new_game
from hangman.ui.local_game.solo import SoloGame
from hangman.ui.ports import Address
from hangman.ui.tasks import Latest

BACK_TO_THE_ROOM = Offer(tr("Back to the room"), "open", PLAY)


class OnlineGame(Protocol):
    """A room that this tab is in. It calls `Navigation.game_changed` whenever it changes."""

    is_hint_showing: bool

    @property
    def code(self) -> str: ...

    @property
    def is_guest(self) -> bool: ...

    @property
    def is_live(self) -> bool:
        """False once it has ended for this tab, so that leaving it loses nothing."""

    def snapshot(self) -> Snapshot | None: ...
    def guess(self, guess: Guess) -> None: ...
    def show_description(self) -> None: ...
    def note_hint(self) -> None: ...

    def leave(self) -> None:
        """Say goodbye and hang up. Only Navigation calls this."""


class Features(Protocol):
    async def load(self, name: str) -> Any:
        """A feature by name. Its class can't be named here, since features import this file."""

    async def load_for(self, mode: str) -> None: ...
    async def screen_changed(self, screen: str) -> None: ...
    def game_changed(self, before: Snapshot | None, after: Snapshot | None) -> None: ...


class Navigation:
    def __init__(self, context: Context, features: Features) -> None:
        self._context = context
        self._features = features
        self._screen = PLAY
        self._solo: SoloGame | None = None
        self._room: OnlineGame | None = None
        self._snapshot: Snapshot | None = None
        # A slow download must not overrule a later choice.
        self._moving = Latest()
        # What the address must keep, so that a reload stays in the language that it asked for.
        self._language_query = ""
        self.kids = KidsDoor(context)

    @property
    def screen(self) -> str:
        return ROOM if self._screen == PLAY and self._room and not self._snapshot else self._screen

    @property
    def entered_screen(self) -> str:
        """As `screen`, but the room's screen counts as the game's."""
        return self._screen

    @property
    def snapshot(self) -> Snapshot | None:
        return self._snapshot

    @property
    def room(self) -> OnlineGame | None:
        return self._room

    @property
    def solo(self) -> SoloGame | None:
        return None if self._room else self._solo

    @property
    def game(self) -> OnlineGame | SoloGame | None:
        return self._room or self._solo

    def game_changed(self) -> None:
        before, self._snapshot = self._snapshot, self.game.snapshot() if self.game else None
        if before != self._snapshot:
            self._features.game_changed(before, self._snapshot)

    def storage_changed(self, key: str) -> None:
        if self.solo and self._snapshot and key == GAME + self._snapshot.game_id:
            self.solo.catch_up()

    # Following an address.

    async def start(self) -> None:
        """Open what the address asks for. An InputError here means that nothing can be dealt."""
        context, address = self._context, self._context.platform.address()
        self._language_query = check_language(context, address)
        if context.tab.text(ROOM_KEY):
            await (await self._features.load("online")).resume()
        if context.platform.is_reload() and (own := context.games.find(context.games.this_tabs_id)):
            context.choices.consent.give(own.settings)  # it is still the same visit
        kids = None if self._room else context.choices.kids()
        if kids and (link_opener(address) or not asks_for_kids(address)):
            await self._reopen(kids)
        if invitation(address) and not context.platform.is_reload():
            self._leave_ended_room()  # even for its own link, which is a wish to join again
        await self.open_address(address)
        forget_old_lessons(context.local, context.platform.now())
        if not (self._room or self.kids.inside) and rooms_to_reopen(
            context.local, context.platform.now()
        ):
            context.tasks.spawn(self._offer_to_reopen())

    async def _offer_to_reopen(self) -> None:
        with suppress(InputError):  # with no connection there is no reopening it
            (await self._features.load("online")).offer_to_reopen()

    async def address_changed(self) -> None:
        """Back and Forward move between screens. They never abandon the game."""
        address = self._context.platform.address()
        query = "" if self.kids.inside else SCREENS.get(screen_at(address), "")
        await self.open_address(address._replace(query=query))

    async def open_address(self, address: Address) -> None:
        given, screen, code = parameters(address.query), screen_at(address), invitation(address)
        has_settings = screen == PLAY and not given.keys().isdisjoint(PARAMETERS)
        if self._room and code == self._room.code:
            code = None
        opener = link_opener(address)
        if self.kids.inside and opener != "share":  # a challenge may be for Kids: `play` can tell
            if (
                opener
                or code is not None
                or screen != PLAY
                or (has_settings and not asks_for_kids(address))
            ):
                self.kids.hold(lambda: self.open_address(address))
                return await self._enter(PLAY)
        elif has_settings or opener or code is not None:
            if self._room and self._room.is_live:
                return await self._ask_to_leave(self._room, address)
            self.leave_room()
        # A link that waits for an answer leaves the page in need of a game meanwhile.
        if opener and await self._open_link(opener, address.fragment):
            return None if self.game or self._screen != PLAY else await self._reopen(None)
        if code is not None:
            return await self._enter("friend", f"room={code}")
        if screen != PLAY:
            if rules := {name: given[name] for name in RULE_PARAMETERS if name in given}:
                self._context.choices.suggest(self._read(rules))
            return await self._enter(screen)
        if has_settings or not self.game:
            return await self._reopen(self._read(given) if has_settings else None)
        return await self._enter(PLAY)

    async def _ask_to_leave(self, room: OnlineGame, address: Address) -> None:
        def leave_and_open() -> Awaitable[None]:
            self.leave_room()
            return self.open_address(address)

        await self._enter(PLAY)
        question = tr("You are in room {code}. Leave it first.", code=room.code)
        self._context.notices.ask(question, tr("Leave it and open the link"), leave_and_open)

    def _read(self, given: dict[str, str]) -> Settings:
        settings, complaints = read_settings(
            given, self._context.word_files, self._context.choices.usual_words
        )
        if complaints:
            self._context.notices.warn(joined(" ", complaints))
        self._context.choices.consent.give(settings)  # an address reaches a pool only by its name
        return settings

    async def _open_link(self, feature: str, fragment: str) -> bool:
        try:
            await (await self._features.load(feature)).open_link(fragment)
        except InputError as error:
            self._context.notices.warn(error.text)
            return False
        return True

    async def _reopen(self, wanted: Settings | None) -> None:
        """A reload keeps this tab's game, even a finished one."""
        games = self._context.games
        own = games.find(games.this_tabs_id) if self._context.platform.is_reload() else None
        await self.resume_or_deal(
            wanted, own if own and (not wanted or own.fits(wanted)) else None, focus=False
        )

    # Moving between screens.

    async def go(self, screen: str, *, push: bool = True) -> None:
        if screen != PLAY and self.kids.inside:
            self.kids.hold(lambda: self.go(screen))
        elif screen == PLAY and not self.game:
            await self._reopen(None)
        else:
            await self._enter(screen, push=push and screen not in (PLAY, self._screen))
        if screen == self._screen == PLAY:
            self.focus_game()

    async def _enter(self, screen: str, fragment: str = "", *, push: bool = False) -> None:
        self._moving.cancel()
        if screen == "friend":
            self._leave_ended_room()  # which would hide the Join form
        self._screen, query = screen, SCREENS.get(screen, "")
        settings = self._snapshot and self._snapshot.settings
        if screen != PLAY:
            self._context.focus(f"screen-{screen}")
        elif self._room and self._room.is_guest:
            fragment = f"room={self._room.code}"
        elif settings and settings.mode in ADDRESS_MODES:
            query = settings.query
            if self._context.choices.in_usual_words(settings) != settings and "words=" not in query:
                query += f"&words={settings.words}"
        query = "&".join(filter(None, (query, self._language_query)))
        self._context.platform.set_address(query, fragment, push=push)
        await self._features.screen_changed(screen)

    def focus_game(self) -> None:
        if (snapshot := self._snapshot) is None:
            self._context.focus(ROOM)
        elif snapshot.is_finished:
            self._context.focus("onward")
        else:
            self._context.focus("cut-input" if snapshot.awaits_cut else "stage")

    # Games on this screen.

    async def stay(self) -> None:
        """Drop a deal that is still waiting for its download."""
        self._moving.cancel()

    async def resume_or_deal(
        self, wanted: Settings | None, game: Game | None = None, *, focus: bool = True
    ) -> None:
        def will_do(saved: Game) -> bool:
            if wanted:
                return saved.fits(wanted)
            # Once a grown-up has left Kids and played, the site doesn't open in it again.
            is_left = saved.settings.mode == KIDS and saved.id != games.newest_first()[0].id
            return self._context.choices.consent.covers(saved.settings) and not is_left

        games = self._context.games
        game = game or games.in_progress(will_do)
        if game and not (wanted or game.is_begun):
            # An untouched deal follows a change of language.
            translated = self._context.choices.in_usual_words(game.settings)
            game, wanted = (game, None) if translated == game.settings else (None, translated)
        if game:
            try:
                return await self.play(game, focus=focus)
            except InputError as error:
                self._context.notices.warn(error.text)
        return await self.deal(wanted or self._context.choices.settings, focus=focus)

    async def deal(self, settings: Settings, *, focus: bool = True) -> None:
        with self._moving:
            game = await new_game(self._context, settings)
        await self.play(game, focus=focus)

    async def play(self, game: Game, *, focus: bool = True) -> None:
        """Make a new or saved game the current one."""
        context = self._context
        if self.kids.inside and game.settings.mode != KIDS:
            self.kids.hold(lambda: self.play(game))
            return await self._enter(PLAY)
        if not context.choices.consent.covers(game.settings):
            return ask_for_consent(context, game.settings, lambda: self.play(game))
        with self._moving:
            words = await needed_words(context, game)
            await self._features.load_for(game.settings.mode)
        if not self.is_free():
            return None
        self.kids.follow(game.settings)
        if game.settings.mode in PANEL_MODES:
            is_resumed = game.id == context.games.this_tabs_id
            context.choices.follow_game(game.settings, is_resumed=is_resumed)
        for old in context.games.make_current(game):
            changes: dict[str, str | None] = {f"local/{GAME}{old.id}": None}
            context.tasks.spawn(context.trash.apply("game", label_of(old), changes))
        self._solo = SoloGame(context, game, words, self.game_changed)
        self.game_changed()
        await self._enter(PLAY)
        if focus:
            self.focus_game()
        return context.tasks.spawn(self._solo.fetch_meanings())

    async def leave_kids(self) -> None:
        """The next game is made first, so that a failed download leaves the child in Kids."""
        context = self._context
        settings = context.choices.in_usual_words(context.choices.settings)
        game = context.games.in_progress(lambda saved: saved.fits(settings))
        game = game or await new_game(context, settings)
        held = self.kids.open()
        await self.play(game)
        if held:
            await held()

    # Rooms.

    def is_free(self) -> bool:
        """Whether another game may start. A live room is never left without asking."""
        if self._room and self._room.is_live:
            self._context.notices.warn(
                tr("You are in room {code}. Leave it first.", code=self._room.code),
                BACK_TO_THE_ROOM,
            )
            return False
        self.leave_room()
        return True

    async def open_room(self, source: Game | str) -> None:
        """Give a room a sealed word, or the id of a word list. If there is no room, open one."""
        await (await self._features.load("online")).open_room(source)

    def enter_room(self, room: OnlineGame) -> Awaitable[None]:
        """For the online feature, once a room has opened or let us in."""
        self._room = room
        self.game_changed()
        return self.go(PLAY)

    def _leave_ended_room(self) -> None:
        if self._room and not self._room.is_live:
            self.leave_room()

    def leave_room(self) -> None:
        """Follow it with `go`, or with another game."""
        if room := self._room:
            self._room = None
            room.leave()
            self.game_changed()
