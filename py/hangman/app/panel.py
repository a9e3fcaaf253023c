"""The start panel: the settings for the next deal."""

from collections.abc import Awaitable, Mapping
from dataclasses import replace

from hangman.app.markup import View
from hangman.app.par import forecast
from hangman.app.ports import Action, Event
from hangman.app.session import PLAY, Session
from hangman.app.settings import PANEL_MODES, Settings, playable, read_settings
from hangman.app.solo import Solo
from hangman.app.view.panel import panel_view

KEY = "settings"


class Panel:
    def __init__(self, session: Session, solo: Solo) -> None:
        self._session = session
        self._solo = solo
        self.settings = Settings()
        self._followed = ""
        self._shown: tuple[object, View] = None, {}
        self.reload()

    def reload(self) -> None:
        remembered = self._session.store.read(KEY, Settings.from_json) or Settings()
        self.settings = playable(remembered, self._session.library)

    def follow(self) -> None:
        """When another game comes on stage, show its settings."""
        game = self._solo.game
        if game and game.id != self._followed:
            self._followed = game.id
            if game.settings.mode in PANEL_MODES:
                self.settings = playable(game.settings, self._session.library)

    def actions(self) -> Mapping[str, Action]:
        return {"settings": self._change, "deal": self._deal, "set-lives": self._set_lives}

    def _change(self, event: Event) -> Awaitable[None] | None:
        settings, _ = read_settings(event.fields, self._session.library)
        return self._choose(settings)

    def _set_lives(self, event: Event) -> Awaitable[None] | None:
        return self._choose(replace(self.settings, lives=int(event.value)))

    def _choose(self, settings: Settings) -> Awaitable[None] | None:
        self.settings = settings
        self._session.store.write(KEY, settings.to_json())
        game = self._solo.game
        on_stage = self._session.screen == PLAY and self._session.seat is self._solo
        # An untouched deal simply follows the panel. A game under way keeps its rules.
        if on_stage and game and not game.is_begun and not game.fits(settings):
            return self._solo.deal(settings)
        self._solo.cancel_deal()
        return None

    async def _deal(self, _: Event) -> None:
        await self._solo.deal(self.settings)
        self._session.focus("stage")

    def view(self) -> View:
        game = self._solo.game
        under_way = bool(game and game.is_begun and not game.board.is_over)
        inputs = self.settings, bool(game and under_way and not game.fits(self.settings))
        if inputs != self._shown[0]:
            par = forecast(self._session.catalogue, self.settings)
            self._shown = inputs, panel_view(self.settings, self._session.library, par, inputs[1])
        return self._shown[1]
