"""Opening Help, perhaps at one of its headings."""

from collections.abc import Mapping

from hangman.ui.feature import Action, Feature
from hangman.ui.ports import Event


class Help(Feature):
    def actions(self) -> Mapping[str, Action]:
        return {"open-at": self._open_at}

    async def on_screen(self, screen: str) -> None:
        if screen == "help":
            self.context.redraw()
            await self.context.platform.embed_help("screen-help")

    async def _open_at(self, event: Event) -> None:
        await self.navigation.go("help")
        self.context.focus(event.value)


create = Help
