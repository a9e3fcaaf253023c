"""Choosing what to deal."""

from collections.abc import Awaitable, Mapping

from hangman.model.settings import KIDS, Settings, kids_settings, read_settings
from hangman.ui.addresses import PLAY
from hangman.ui.consent import ask_for_consent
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
            "words": self._choose_words,
            "names": self._switch_names,
            "set-lives": self._set_lives,
            "deal": lambda _: self.navigation.deal(self.context.choices.settings),
        }

    def _change(self, event: Event) -> Awaitable[None] | None:
        fields = {**event.fields, "words": ""}
        settings = self._keeping_words(read_settings(fields, self.context.word_files)[0])
        if self.context.choices.consent.covers(settings):
            return self._choose(settings)
        ask_for_consent(self.context, settings, lambda: self._choose(settings))
        return None

    def _keeping_words(self, settings: Settings) -> Settings:
        """Some languages have pictures but no pool, so a change of mode may change the language."""
        choices = self.context.choices
        if self.context.word_files.has_pool(choices.usual_words):
            return settings._replace(words=choices.settings.words)
        return choices.in_usual_words(settings._replace(words=Settings().words))

    def _choose_words(self, event: Event) -> Awaitable[None]:
        choices, game = self.context.choices, self.navigation.snapshot
        choices.prefer(choices.preferences._replace(words=event.value))
        settings = choices.settings._replace(words=event.value)
        if self.navigation.screen == PLAY and game and game.settings and game.mode == KIDS:
            choices.choose(settings)
            return self.navigation.resume_or_deal(kids_settings(game.settings.pack, event.value))
        return self._choose(settings)

    async def _switch_names(self, event: Event) -> None:
        choices, game = self.context.choices, self.navigation.snapshot
        choices.prefer(choices.preferences._replace(named_pictures=event.value or "off"))
        if game and game.settings and not game.is_begun:
            await self.navigation.deal(game.settings, focus=False)

    def _switch_mode(self, event: Event) -> Awaitable[None]:
        choices = self.context.choices
        choices.choose(self._keeping_words(choices.settings._replace(mode=event.value)))
        return self.navigation.resume_or_deal(choices.settings)

    def _set_lives(self, event: Event) -> Awaitable[None]:
        settings = self.context.choices.settings
        rules = settings.rules._replace(lives=int(event.value))
        return self._choose(settings._replace(rules=rules))

    def _choose(self, settings: Settings) -> Awaitable[None]:
        """An untouched deal simply follows the panel. A game under way keeps its rules."""
        self.context.choices.choose(settings)
        game, settings = self.navigation.snapshot, self.context.choices.settings
        if self.navigation.screen == PLAY and game and not (game.is_begun or game.fits(settings)):
            return self.navigation.deal(settings, focus=False)
        return self.navigation.stay()

    def view(self, scene: Scene) -> View:
        game, context = scene.snapshot, self.context
        must_wait = bool(game and game.settings and game.is_under_way)
        is_for_next_game = must_wait and not (game and game.fits(scene.settings))
        is_learning = context.choices.is_learning(scene.settings)
        names = scene.preferences.named_pictures if is_learning else ""
        return panel_view(scene.settings, is_for_next_game, names, context.word_files)


create = StartPanel
