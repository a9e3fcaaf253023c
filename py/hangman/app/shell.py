"""The whole app: it routes addresses and actions to the features, and shows their views."""

import importlib
from contextlib import suppress
from typing import Any

from hangman.app import preferences
from hangman.app.backup import Backup
from hangman.app.friend import SECRET_INPUT, Friend
from hangman.app.hints import Hints
from hangman.app.keyboard import KeyPress
from hangman.app.markup import View
from hangman.app.panel import Panel
from hangman.app.ports import Action, Event, Platform
from hangman.app.routes import ROOM_KEY, SCREENS, holds_words, parameters, screen_at
from hangman.app.session import PLAY, Feature, Session
from hangman.app.settings import BOARD_MODES, PARAMETERS, RULE_PARAMETERS, Settings, read_settings
from hangman.app.solo import Solo
from hangman.app.stage import Stage
from hangman.app.store import PREFIX
from hangman.app.view.frame import frame_view
from hangman.engine.errors import InputError
from hangman.engine.fields import Json

# Parts that load on first use. An action named `rooms:join` belongs to the bundle `rooms`.
LAZY = {
    "rooms": "hangman.app.online.rooms",
    "records": "hangman.app.afterwards.records",
    "boards": "hangman.app.boards.boards",
    "review": "hangman.app.afterwards.review",
}


class App:
    def __init__(self, platform: Platform, catalogue: Json) -> None:
        self.session = session = Session(platform, catalogue, self.render)
        self.preferences = preferences.PreferencesFeature(session)
        self.solo = Solo(session)
        self.panel = Panel(session, self.solo)
        self.stage = Stage(session, self.preferences)
        self.hints = Hints(session, self.solo)
        self.friend = Friend(session, self.solo, self.panel)
        self._is_started = False
        self._features: list[Feature] = []
        self._loaded: dict[str, Feature] = {}
        self._actions: dict[str, Action] = {
            "open": lambda event: self.go(event.value),
            "swap-roles": lambda _: self.go("friend"),
            "help-on": self._help_on,
            "dismiss": self._dismiss,
            "copy": self._copy,
        }
        backup = Backup(session, self._reload_documents, lambda: self.load("boards"))
        self._add(
            self.preferences, self.solo, self.panel, self.stage, self.hints, self.friend, backup
        )

    def _add(self, *features: Feature) -> None:
        for feature in features:
            self._features.append(feature)
            self._actions |= feature.actions()

    async def load(self, bundle: str) -> Any:
        """A bundle's feature. Its class can't be named here without loading it at start-up."""
        if bundle not in self._loaded:
            await self.session.platform.install(bundle)
        if bundle not in self._loaded:
            self._loaded[bundle] = importlib.import_module(LAZY[bundle]).create(self)
            self._add(self._loaded[bundle])
        return self._loaded[bundle]

    async def perform(self, name: str, event: Event) -> None:
        """Run an action to its end, first loading its bundle if need be."""
        await self.load(name.partition(":")[0])
        if (rest := self._actions[name](event)) is not None:
            await rest

    async def start(self) -> None:
        """Open what the address asks for. An InputError here means that nothing can be dealt."""
        address = self.session.platform.address()
        given = parameters(address.query)
        if holds_words(address):
            await self._open_link()
        elif self.session.tab_store.names(ROOM_KEY):
            await self.perform("rooms:resume", Event())
        if self.session.seat:
            self.session.seat.show()
        elif screen := screen_at(address):
            if rules := {name: given[name] for name in RULE_PARAMETERS if name in given}:
                self.panel.settings = self._read(rules)
            await self._enter(screen)
        else:
            await self._open_game(given)
        self._is_started = True
        self.render()

    async def _open_link(self) -> None:
        try:
            await self.perform("boards:open-link", Event())
        except InputError as error:
            self.session.notify(str(error))

    def _read(self, given: dict[str, str]) -> Settings:
        settings, notices = read_settings(given, self.session.library)
        if notices:
            self.session.notify(" ".join(notices))
        return settings

    async def _open_game(self, given: dict[str, str]) -> None:
        wanted = self._read(given) if given.keys() & PARAMETERS else None
        own = None if wanted else self.solo.this_tabs_game
        if own and own.board.is_over and own.settings.mode in BOARD_MODES:
            with suppress(InputError):  # the board may be deleted by now
                await self.perform("boards:carry-on", Event())
            if self.session.seat:
                return None
        if game := self.solo.in_progress(wanted):
            try:
                return await self.solo.begin(game)
            except InputError as error:
                self.session.notify(str(error))
        return await self.solo.deal(wanted or self.panel.settings)

    async def go(self, screen: str) -> None:
        if screen != self.session.screen:
            self.session.platform.set_address(SCREENS.get(screen, ""), push=screen != PLAY)
        await self._enter(screen)

    async def _enter(self, screen: str) -> None:
        if screen == "review" and screen not in self._loaded:
            screen = PLAY  # a review lasts only as long as its game is on the page
            if not self.session.seat and (game := self.solo.shelf.last_finished):
                await self.solo.begin(game)
        if screen != "friend":
            self.friend.clear()
        if screen != PLAY:
            self.solo.cancel_deal()
            self.session.screen = screen
        elif self.session.seat:
            self.session.seat.show()
        else:
            await self._open_game({})
        first = {PLAY: "stage", "friend": SECRET_INPUT}.get(screen, f"screen-{screen}")
        code = parameters(self.session.platform.address().fragment).get("room")
        self.friend.is_invited = screen == "friend" and code is not None
        if code and self.friend.is_invited:
            self.session.platform.set_field("code-input", code[:20].upper())
            first = "name-input"
        self.session.focus(first)
        if screen == "boards":
            self.render()
            await self.perform("boards:show", Event())
        elif screen == "help":
            # Shown in this page, since leaving it would take down a room.
            await self.session.platform.embed("about.html", "screen-help")

    async def _help_on(self, event: Event) -> None:
        await self.go("help")
        self.session.focus(event.value)

    def address_changed(self) -> None:
        """Back and Forward move between screens. They never abandon the game."""
        address = self.session.platform.address()
        if holds_words(address):
            self.session.run(self._open_link)
        else:
            self.session.run(lambda: self._enter(screen_at(address) or PLAY))

    def act(self, name: str, event: Event) -> None:
        self.session.notice = None
        action = self._actions.get(name)
        self.session.run(lambda: action(event) if action else self.perform(name, event))

    def press(self, press: KeyPress) -> bool:
        """Whether the key was the game's, so that the browser should leave it alone."""
        handled = False

        def step() -> None:
            nonlocal handled
            handled = self.stage.press(press)

        self.session.run(step)
        return handled

    def storage_changed(self, key: str) -> None:
        key = key.removeprefix(PREFIX)
        if key == preferences.KEY:
            self.preferences.reload()
        self.session.run(lambda: self.solo.storage_changed(key))

    def _reload_documents(self) -> None:
        self.preferences.reload()
        self.panel.reload()

    def _dismiss(self, _: Event) -> None:
        self.session.notice = None

    async def _copy(self, event: Event) -> None:
        copied = await self.session.platform.copy(event.value)
        self.session.notify(
            "Copied." if copied else "Copying is blocked here. Select the text instead."
        )

    def render(self) -> None:
        session = self.session
        if not self._is_started:
            return  # the page must not look ready before it can answer
        self.panel.follow()
        self.hints.follow()
        focus, session.wanted_focus = self.stage.follow() or session.wanted_focus, None
        view: View = frame_view(session.screen, session.table(), session.notice)
        for feature in self._features:
            view |= feature.view()
        session.platform.show(view)
        if focus:
            session.platform.focus(focus)
