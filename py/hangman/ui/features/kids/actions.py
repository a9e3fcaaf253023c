"""Help for a young player, and the stickers of a round of five."""

from collections.abc import Awaitable, Mapping

from hangman.engine.errors import InputError
from hangman.engine.fields import Json, listed, required
from hangman.model.settings import KIDS, kids_settings
from hangman.model.snapshot import Snapshot
from hangman.text import tr
from hangman.ui.addresses import PLAY
from hangman.ui.feature import Action, Feature
from hangman.ui.features.kids.view import ROUND, Stickers, kids_view
from hangman.ui.ports import Event
from hangman.ui.views.markup import View
from hangman.ui.views.scene import Scene

_STICKERS = "stickers"


def _parse(data: Json) -> Stickers:
    return Stickers(required(data, "last_game", str), tuple(listed(data, "pictures", str, ROUND)))


class Kids(Feature):
    _stickers = Stickers()

    def actions(self) -> Mapping[str, Action]:
        return {
            "play": self._play,
            "letter": self._give_letter,
            "say": self._say,
            "sound": self._switch_sound,
        }

    def _play(self, event: Event) -> Awaitable[None]:
        game, words = self.navigation.snapshot, self.context.choices.picture_words
        if game and game.settings and game.mode == KIDS:
            words = game.settings.words
        return self.navigation.resume_or_deal(kids_settings(event.value, words))

    def _give_letter(self, _: Event) -> None:
        if self.navigation.solo:
            self.navigation.solo.give_letter()

    async def _say(self, _: Event) -> None:
        if self.navigation.solo and not await self.navigation.solo.say_word():
            raise InputError(tr("This device has no voice of its own for these words."))

    def _switch_sound(self, event: Event) -> None:
        choices = self.context.choices
        choices.prefer(choices.preferences._replace(sound="on" if event.value else "off"))

    def on_game(self, before: Snapshot | None, after: Snapshot | None) -> None:
        if after is None or after.mode != KIDS:
            return
        self._stickers = stickers = self.context.tab.read(_STICKERS, _parse) or Stickers()
        if after.game_id != stickers.last_game:
            pictures = stickers.pictures if len(stickers.pictures) < ROUND else ()
            self._stickers = Stickers("", pictures)
            if after.is_finished:
                # A missed word takes its turn, and leaves its place empty.
                won = after.description if after.board.outcome == "won" else ""
                self._stickers = Stickers(after.game_id, (*pictures, (won or "").partition(" ")[0]))
                saved = {"last_game": after.game_id, "pictures": [*self._stickers.pictures]}
                self.context.tab.write(_STICKERS, saved)

    def view(self, scene: Scene) -> View:
        game = scene.snapshot
        if not (scene.screen == PLAY and game and game.settings and game.mode == KIDS):
            return {}
        is_learning = self.context.choices.is_learning(game.settings)
        return kids_view(
            self._stickers, game.settings, scene.preferences, is_learning, self.context.word_files
        )


create = Kids
