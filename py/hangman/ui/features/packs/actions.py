"""Browsing the packs, and playing one."""

from collections.abc import Awaitable, Mapping

from hangman.model.modes import PACK
from hangman.ui.feature import Action, Feature
from hangman.ui.features.packs.view import packs_view
from hangman.ui.ports import Event
from hangman.ui.views.markup import View
from hangman.ui.views.scene import Scene


class Packs(Feature):
    def actions(self) -> Mapping[str, Action]:
        return {"play": self._play}

    def _play(self, event: Event) -> Awaitable[None]:
        choices = self.context.choices
        choices.choose(
            choices.panel._replace(mode=PACK, pack=event.value, words=choices.picture_words)
        )
        return self.navigation.resume_or_deal(choices.settings)

    def view(self, scene: Scene) -> View:
        if scene.screen != "packs":
            return {}
        return packs_view(self.context.word_files, self.context.choices.picture_words)


create = Packs
