"""The share sheet where there is one, and the clipboard where there isn't."""

from collections.abc import Mapping

from hangman.model.challenge import read_challenge
from hangman.model.snapshot import Snapshot
from hangman.text import tr
from hangman.ui.addresses import PLAY, parameters
from hangman.ui.feature import Action, Feature
from hangman.ui.features.share.opening import game_for
from hangman.ui.features.share.view import share_text, share_view
from hangman.ui.ports import Event
from hangman.ui.views.markup import View
from hangman.ui.views.scene import Scene


class Share(Feature):
    _site = ""
    # The text shows only where it can be neither shared nor copied.
    _is_shown = False

    def actions(self) -> Mapping[str, Action]:
        return {"share": self._share}

    async def open_link(self, fragment: str) -> None:
        challenge = read_challenge(parameters(fragment)["challenge"])
        await self.navigation.play(await game_for(self.context, challenge))

    def on_game(self, before: Snapshot | None, after: Snapshot | None) -> None:
        self._is_shown = False
        # Not at the ending, since no request may depend on a guess.
        if after and not self._site:
            self._site = self.context.platform.address().page
            self.context.tasks.spawn(self._find_site())

    async def _find_site(self) -> None:
        self._site = await self.context.shared_address()

    async def _share(self, _: Event) -> None:
        if (game := self.current.snapshot) is None:
            return
        platform, notices = self.context.platform, self.context.notices
        text = platform.language.say(share_text(game, self._site))
        if await platform.share(text):
            return
        if await platform.copy(text):
            notices.confirm(tr("Copied. Paste it into a message."))
        else:
            notices.warn(tr("Copying is blocked here. Select the text instead."))
            self._is_shown = True
            self.context.focus("share")

    def view(self, scene: Scene) -> View:
        game = scene.snapshot if scene.screen == PLAY and not scene.is_for_a_child else None
        return share_view(game if game and game.can_be_shared else None, self._site, self._is_shown)


create = Share
