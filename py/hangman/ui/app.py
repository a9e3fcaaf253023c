"""The whole app: it loads features, hands them actions and news, and shows their views."""

import importlib
from collections.abc import Awaitable
from typing import Any

from hangman.engine.fields import Json
from hangman.model.snapshot import Snapshot
from hangman.storage.choices import PREFERENCES
from hangman.storage.documents import PREFIX
from hangman.text import tr
from hangman.ui.context import make_context
from hangman.ui.feature import Action, Feature
from hangman.ui.feature_table import CORE, FEATURES, feature_module
from hangman.ui.frame import frame_view
from hangman.ui.keyboard import KeyPress
from hangman.ui.navigation import Navigation
from hangman.ui.ports import Address, Event, Platform
from hangman.ui.views.scene import Scene


class App:
    def __init__(self, platform: Platform, site_index: Json) -> None:
        self._context = make_context(platform, site_index, self._draw, self._focus, self._replaced)
        self._navigation = Navigation(self._context, self)
        self._features: dict[str, Feature] = {}
        self._actions: dict[str, Action] = {
            "open": lambda event: self._navigation.go(event.value),
            "invite": lambda _: self._navigation.open_address(Address("", "", "room=")),
            "focus": lambda event: self._focus(event.value),
            "copy": self._copy,
            "download": self._download,
            "dismiss": lambda _: None,
            "accept": lambda _: None,
        }
        self._is_started = False
        self._wanted_focus = ""

    # What the page calls.

    async def start(self) -> None:
        for name, listing in FEATURES.items():
            if listing.at_start:
                self._create(name)
        await self._navigation.start()
        self._is_started = True
        self._draw()

    def act(self, name: str, event: Event) -> None:
        notice = self._context.notices.current
        self._context.notices.dismiss()
        accepted = notice.on_accept if notice and name == "accept" else None
        self._context.tasks.run(accepted or (lambda: self._perform(name, event)))

    def press(self, press: KeyPress) -> bool:
        """Whether the key was the game's, so that the browser should leave it alone."""
        play: Any = self._features["play"]
        if step := play.step_for(press):
            self._context.tasks.run(step)
        return bool(step)

    def address_changed(self) -> None:
        self._context.tasks.run(self._navigation.address_changed)

    def storage_changed(self, key: str) -> None:
        """Another tab wrote this. Its start panel is its own affair."""
        if (key := key.removeprefix(PREFIX)) == PREFERENCES:
            self._context.choices.reload(key)
        self._context.tasks.run(lambda: self._announce_storage(key))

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

    async def load_for(self, mode: str) -> None:
        for name, listing in FEATURES.items():
            if mode in listing.modes:
                await self.load(name)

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

    def game_changed(self, before: Snapshot | None, after: Snapshot | None) -> None:
        for feature in self._features.values():
            feature.on_game(before, after)

    def _replaced(self, key: str) -> None:
        self._context.choices.reload(key)
        self._announce_storage(key)

    def _announce_storage(self, key: str) -> None:
        self._navigation.storage_changed(key)
        for feature in self._features.values():
            feature.on_storage(key)

    # The frame's own actions.

    async def _download(self, event: Event) -> None:
        """Through the page, since a browser's own download would miss the offline copy."""
        platform = self._context.platform
        platform.save_file(event.value.rpartition("/")[2], await platform.fetch(event.value))

    async def _copy(self, event: Event) -> None:
        if await self._context.platform.copy(event.value):
            self._context.notices.confirm(tr("Copied."))
        else:
            self._context.notices.warn(tr("Copying is blocked here. Select the text instead."))

    # Drawing, which only reads.

    def _focus(self, element: str) -> None:
        self._wanted_focus = element

    def _draw(self) -> None:
        if not self._is_started:
            return  # the page must not look ready before it can answer
        context, navigation = self._context, self._navigation
        scene = Scene(
            navigation.screen,
            navigation.snapshot,
            context.choices.settings,
            context.choices.preferences,
            navigation.room is not None,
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
