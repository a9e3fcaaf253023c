"""Reading the statistics when their screen opens, or another tab changes them."""

from hangman.storage.stars import STARS, read_stars
from hangman.storage.statistics import STATISTICS, Statistics, read_statistics
from hangman.ui.feature import Feature
from hangman.ui.features.statistics.view import statistics_view
from hangman.ui.views.markup import View
from hangman.ui.views.scene import Scene


class StatisticsScreen(Feature):
    _statistics = Statistics()
    _stars = 0

    async def on_screen(self, screen: str) -> None:
        if screen == "stats":
            self.on_storage(STATISTICS)

    def on_storage(self, key: str) -> None:
        if key in (STATISTICS, STARS):
            self._statistics = read_statistics(self.context.local)
            self._stars = sum(read_stars(self.context.local).values())

    def view(self, scene: Scene) -> View:
        return statistics_view(self._statistics, self._stars) if scene.screen == "stats" else {}


create = StatisticsScreen
