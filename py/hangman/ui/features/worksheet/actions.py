"""Printing a worksheet."""

from collections.abc import Mapping

from hangman.runs.lesson import Lesson
from hangman.ui.feature import Action, Feature
from hangman.ui.features.worksheet.view import worksheet_view
from hangman.ui.lessons import lesson_from
from hangman.ui.ports import Event
from hangman.ui.views.markup import View
from hangman.ui.views.scene import Scene


class Worksheet(Feature):
    # It stays until the screen is left, since a phone prints after its dialog has returned.
    _lesson: Lesson | None = None

    def actions(self) -> Mapping[str, Action]:
        return {"print": self._print}

    async def _print(self, event: Event) -> None:
        self._lesson = await lesson_from(self.context, event.value)
        self.context.redraw()
        self.context.platform.print_page()

    async def on_screen(self, screen: str) -> None:
        self._lesson = None

    def view(self, scene: Scene) -> View:
        return worksheet_view(self._lesson)


create = Worksheet
