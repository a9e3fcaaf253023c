"""Four headline figures, and a row for each mode."""

from dataclasses import astuple

from hangman.model.settings import MODE_NAMES
from hangman.storage.statistics import Statistics
from hangman.text import tr
from hangman.ui.views.markup import View, fill, h, number, table

_COLUMNS = (tr("Mode"), tr("Won"), tr("With help"), tr("Lost"), tr("Streak"), tr("Best"))


def statistics_view(statistics: Statistics, stars: int) -> View:
    scores = statistics.modes.values()
    won = sum(score.wins + score.hinted_wins for score in scores)
    figures = {
        tr("Games played"): won + sum(score.losses for score in scores),
        tr("Games won"): won,
        tr("Best streak"): max((score.best_streak for score in scores), default=0),
        tr("Puzzle stars"): stars,
    }
    rows = [
        h("tr", h("th", name, scope="row"), *(h("td", number(n)) for n in astuple(score)))
        for mode, name in MODE_NAMES.items()
        if (score := statistics.modes.get(mode))
    ]
    empty = h("p", tr("No finished games yet."), class_="quiet")
    return {
        "figures": fill(*(h("li", h("b", number(n)), name) for name, n in figures.items())),
        "counts": fill(table(_COLUMNS, rows) if rows else empty),
    }
