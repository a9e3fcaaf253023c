"""Reading the statistics when their screen opens, or another tab changes them."""

from typing import Any

from hangman.model.counts import NO_COUNTS
from hangman.storage.document import Place
from hangman.storage.documents import COUNTS, STARS
from hangman.storage.saved_counts import read_stars
from hangman.ui.feature import Feature
from hangman.ui.features.statistics.view import statistics_view
from hangman.ui.views.markup import View
from hangman.ui.views.scene import Scene


class StatisticsScreen(Feature):
    _statistics = NO_COUNTS
    _stars = 0

    async def on_screen(self, screen: str) -> None:
        if screen == "stats":
            self.on_storage(COUNTS.at())

    def on_storage(self, place: Place[Any]) -> None:
        if place.document in (COUNTS, STARS):
            self._statistics = self.context.store.get(COUNTS.at()) or NO_COUNTS
            self._stars = sum(read_stars(self.context.store).values())

    def view(self, scene: Scene) -> View:
        return statistics_view(self._statistics, self._stars) if scene.screen == "stats" else {}


create = StatisticsScreen
