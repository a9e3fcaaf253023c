"""The whole app: it loads features, hands them actions and news, and shows their views."""

import asyncio
import importlib
from collections.abc import Awaitable
from typing import Any, cast

from hangman.engine.fields import Json
from hangman.model.snapshot import Snapshot
from hangman.storage.areas import PREFIX
from hangman.storage.document import LOCAL, Place
from hangman.storage.documents import COPYING, GAME, HINT, PANEL, PLAYER, TABS_PLAYER
from hangman.storage.saved_tricky import note_ending
from hangman.storage.upkeep import move_old_round, sweep
from hangman.storage.values import Copying
from hangman.ui.arrival import Arrival
from hangman.ui.context import make_context
from hangman.ui.current_game import CurrentGame
from hangman.ui.feature import Action, Feature
from hangman.ui.feature_table import CORE, FEATURES, feature_module
from hangman.ui.frame import frame_view
from hangman.ui.keyboard import KeyPress
from hangman.ui.navigation import Navigation, Rooms
from hangman.ui.ports import Event, Platform
from hangman.ui.views.scene import Scene

# So that it doesn't compete with the first paint.
_SWEEP_AFTER_SECONDS = 0.2


class App:
    def __init__(self, platform: Platform, site_index: Json) -> None:
        self._context = make_context(platform, site_index, self._draw, self._focus, self._stored)
        self._current = CurrentGame(self._context.notices, self._game_changed)
        self._navigation = Navigation(self._context, self._current, self)
        self._arrival = Arrival(self._context, self._navigation, self)
        self._features: dict[str, Feature] = {}
        self._actions: dict[str, Action] = {
            "open": lambda event: self._navigation.go(event.value),
            "invite": self._invite,
            "focus": lambda event: self._focus(event.value),
            "copy": lambda event: self._context.copy(event.value),
            "download": self._download,
            "dismiss": lambda _: None,
            "accept": lambda _: None,
        }
        self._is_started = False
        self._day = self._context.today
        self._wanted_focus = ""

    # What the page calls.

    async def start(self) -> None:
        for name, listing in FEATURES.items():
            if listing.at_start:
                self._create(name)
        context = self._context
        if context.store.ids(PLAYER):
            context.store.put(TABS_PLAYER.at(), context.store.keys.player)
            self._create("whose_turn")
        move_old_round(context.store)
        await self._arrival.start()
        if context.store.get(HINT.at()):
            self._create("hint")
        self._is_started = True
        self._draw()
        context.tasks.spawn(self._sweep())

    async def _sweep(self) -> None:
        await asyncio.sleep(_SWEEP_AFTER_SECONDS)
        await sweep(self._context.store, self._context.trash, self._context.platform.now())

    def act(self, name: str, event: Event) -> None:
        notice = self._context.notices.current
        self._context.notices.dismiss()
        accepted = notice.on_accept if notice and name == "accept" else None
        self._context.tasks.run(accepted or (lambda: self._perform(name, event)))

    def press(self, press: KeyPress) -> bool:
        """Whether the key was the game's, so that the browser should leave it alone."""
        if step := self._features["play"].step_for(press):
            self._context.notices.withdraw_question()
            self._context.tasks.run(step)
        return bool(step)

    def address_changed(self) -> None:
        self._context.tasks.run(self._arrival.address_changed)

    def storage_changed(self, key: str) -> None:
        """Another tab wrote this key of web storage, or this area and key of a database."""
        area, _, key = (
            f"{LOCAL}/{key[len(PREFIX) :]}" if key.startswith(PREFIX) else key
        ).partition("/")
        if place := self._context.store.keys.place(area, key):
            if place.document is not PANEL:  # its panel is its own affair
                self._context.choices.reload(place.document)
            self._context.tasks.run(lambda: self._announce(place))

    def look_at_the_clock(self) -> None:
        """Now and then, and when the page is seen again, since a device may sleep for days."""
        if (today := self._context.today) != self._day:
            self._day = today
            for feature in self._features.values():
                feature.on_new_day()
            self._draw()

    def closing(self) -> None:
        self._context.store.flush()

    # Features.

    def _create(self, name: str) -> Feature:
        if name not in self._features:
            create = importlib.import_module(feature_module(name)).create
            self._features[name] = feature = create(self._context, self._navigation)
            self._actions |= {f"{name}:{key}": step for key, step in feature.actions().items()}
        return self._features[name]

    async def load(self, name: str) -> Feature:
        if name not in self._features and FEATURES[name].bundle != CORE:
            await self._context.platform.install(FEATURES[name].bundle)
        return self._create(name)

    async def rooms(self) -> Rooms:
        return cast(Rooms, await self.load("online"))

    async def open_link(self, feature: str, fragment: str) -> None:
        await (await self.load(feature)).open_link(fragment)

    def _perform(self, name: str, event: Event) -> Awaitable[object] | None:
        async def after_loading() -> None:
            await self.load(feature)
            if rest := self._actions[name](event):
                await rest

        if name not in self._actions:
            feature = name.partition(":")[0]
            if FEATURES[feature].bundle != CORE:
                return after_loading()
            self._create(feature)
        return self._actions[name](event)

    async def screen_changed(self, screen: str) -> None:
        for name, listing in FEATURES.items():
            if screen in listing.screens and name not in self._features:
                if listing.bundle != CORE:
                    self._draw()  # the screen shows while its feature downloads
                await self.load(name)
        for feature in list(self._features.values()):
            if screen == self._navigation.entered_screen:  # the player may have moved on
                await feature.on_screen(screen)

    def _game_changed(self, before: Snapshot | None, after: Snapshot | None) -> None:
        if (
            before
            and after
            and before.game_id == after.game_id
            and after.entry
            and not before.entry
        ):
            note_ending(self._context.store, after, self._context.today)
        for feature in self._features.values():
            feature.on_game(before, after)

    def _stored(self, place: Place[Any]) -> None:
        self._context.choices.reload(place.document)
        if place.document.is_precious:
            self._context.tasks.spawn(self._look_after())
        self._announce(place)

    async def _look_after(self) -> None:
        """Something that would be missed has changed, so a backup is due from now."""
        platform = self._context.platform
        due = Copying(int(platform.now()))
        self._context.store.change(COPYING.at(), lambda it: it if it and it.changed_at else due)
        await platform.is_storage_kept(ask=True)
        self._announce(COPYING.at())

    def _announce(self, place: Place[Any]) -> None:
        if place.document is PLAYER:
            self._create("whose_turn")
        if (solo := self._current.solo) and place == GAME.at(solo.id):
            solo.catch_up()
        for feature in list(self._features.values()):
            feature.on_storage(place)

    # The frame's own actions.

    def _invite(self, _: Event) -> Awaitable[None]:
        self._context.platform.set_address("", "room=", push=True)
        return self._arrival.open(self._context.platform.address())

    async def _download(self, event: Event) -> None:
        """Through the page, since a browser's own download would miss the offline copy."""
        platform = self._context.platform
        platform.save_file(event.value.rpartition("/")[2], await platform.fetch(event.value))

    # Drawing, which only reads.

    def _focus(self, element: str) -> None:
        self._wanted_focus = element

    def _draw(self) -> None:
        if not self._is_started:
            return  # the page must not look ready before it can answer
        context, navigation = self._context, self._navigation
        scene = Scene(
            navigation.screen,
            self._current.snapshot,
            context.choices.panel,
            context.choices.preferences,
            self._current.room is not None,
            navigation.kids.inside is not None,
            navigation.kids.inside is not None and not navigation.kids.is_grown_up_here,
        )
        view = frame_view(scene, context.notices.current, context.site.pictures)
        for feature in self._features.values():
            view |= feature.view(scene)
        context.platform.show(view)
        if self._wanted_focus:
            context.platform.focus(self._wanted_focus)
            self._wanted_focus = ""
