"""Choosing what to deal."""

from collections.abc import Awaitable, Mapping

from hangman.model.settings import Settings, read_settings
from hangman.ui.addresses import PLAY
from hangman.ui.feature import Action, Feature
from hangman.ui.features.start_panel.view import panel_view
from hangman.ui.ports import Event
from hangman.ui.views.markup import View
from hangman.ui.views.scene import Scene


class StartPanel(Feature):
    def actions(self) -> Mapping[str, Action]:
        return {
            "change": self._change,
            "mode": self._switch_mode,
            "set-lives": self._set_lives,
            "deal": lambda _: self.navigation.deal(self.context.choices.settings),
        }

    def _change(self, event: Event) -> Awaitable[None]:
        return self._choose(read_settings(event.fields, self.context.word_files)[0])

    def _switch_mode(self, event: Event) -> Awaitable[None]:
        choices = self.context.choices
        choices.choose(choices.settings._replace(mode=event.value))
        return self.navigation.resume_or_deal(choices.settings)

    def _set_lives(self, event: Event) -> Awaitable[None]:
        settings = self.context.choices.settings
        rules = settings.rules._replace(lives=int(event.value))
        return self._choose(settings._replace(rules=rules))

    def _choose(self, settings: Settings) -> Awaitable[None]:
        """An untouched deal simply follows the panel. A game under way keeps its rules."""
        self.context.choices.choose(settings)
        game = self.navigation.snapshot
        if self.navigation.screen == PLAY and game and not (game.is_begun or game.fits(settings)):
            return self.navigation.deal(settings, focus=False)
        return self.navigation.stay()

    def view(self, scene: Scene) -> View:
        game, context = scene.snapshot, self.context
        must_wait = bool(game and game.settings and game.is_under_way)
        is_for_next_game = must_wait and not (game and game.fits(scene.settings))
        return panel_view(scene.settings, is_for_next_game, context.word_files)


create = StartPanel
