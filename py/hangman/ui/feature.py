"""What a feature is: actions that change its own state, and a view that only reads."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from hangman.model.snapshot import Snapshot
from hangman.storage.document import Place
from hangman.ui.context import Context
from hangman.ui.keyboard import KeyPress
from hangman.ui.navigation import Navigation
from hangman.ui.ports import Event
from hangman.ui.views.markup import View
from hangman.ui.views.scene import Scene

# A control that the view sets is put back after its action returns, so an action that takes its
# new value must do so before it first waits.
Action = Callable[[Event], Awaitable[object] | None]


class Feature:
    def __init__(self, context: Context, navigation: Navigation) -> None:
        self.context = context
        self.navigation = navigation
        self.current = navigation.current

    def actions(self) -> Mapping[str, Action]:
        """By name. The page calls `save` of the feature `word_lists` as `word_lists:save`."""
        return {}

    async def on_screen(self, screen: str) -> None:
        """A screen was entered, perhaps the same one again."""

    def on_game(self, before: Snapshot | None, after: Snapshot | None) -> None:
        """The current game moved on, or another took its place."""

    def on_storage(self, place: Place[Any]) -> None:
        """Another tab changed this, or this tab committed it. In a database it has no id."""

    def on_new_day(self) -> None:
        """Midnight has passed."""

    def step_for(self, press: KeyPress) -> Callable[[], None] | None:
        """What a key press does, if it is this feature's."""

    async def open_link(self, fragment: str) -> None:
        """For a feature that `addresses` names as the opener of some kind of link."""

    def view(self, scene: Scene) -> View:
        return {}
