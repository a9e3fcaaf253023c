"""Changing preferences."""

from collections.abc import Mapping

from hangman.model.sources import PackWords, PoolWords
from hangman.storage.documents import GAME
from hangman.ui.addresses import SCREENS
from hangman.ui.feature import Action, Feature
from hangman.ui.features.options.view import options_view
from hangman.ui.ports import Event
from hangman.ui.views.markup import View
from hangman.ui.views.scene import Scene


class Options(Feature):
    def actions(self) -> Mapping[str, Action]:
        return {"change": self._change, "language": self._switch_language}

    def _change(self, event: Event) -> None:
        choices = self.context.choices
        spelling = choices.spelling
        choices.prefer(**event.fields)
        if choices.spelling != spelling:
            self._drop_untouched_deals()

    def _drop_untouched_deals(self) -> None:
        """They are in the other spelling, and would be offered as new games."""
        for game in self.context.games.newest_first():
            if not game.is_begun and isinstance(game.settings.source, PoolWords | PackWords):
                self.context.store.put(GAME.at(game.id), None)
        self.navigation.forget_game()

    def _switch_language(self, event: Event) -> None:
        """The loader puts a language in place, so the page starts again."""
        choices, platform = self.context.choices, self.context.platform
        is_stored = choices.prefer(language=event.value)
        if not choices.preferences.words:
            choices.choose(choices.panel.in_words(event.value, self.context.word_files))
        platform.set_address(SCREENS["options"] + f"&lang={event.value}" * (not is_stored))
        platform.reload()

    def view(self, scene: Scene) -> View:
        if scene.screen != "options":
            return {}
        return options_view(
            scene.preferences, self.context.site, self.context.platform.language.code
        )


create = Options
