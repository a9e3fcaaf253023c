"""Four headline figures, and a row for each mode."""

from hangman.model.counts import Counts
from hangman.model.modes import MODES
from hangman.text import tr
from hangman.ui.views.markup import View, fill, h, number, table

_COLUMNS = (tr("Mode"), tr("Won"), tr("With help"), tr("Lost"), tr("Streak"), tr("Best"))


def statistics_view(statistics: Counts, stars: int) -> View:
    scores = statistics.modes.values()
    won = sum(score.wins + score.hinted_wins for score in scores)
    figures = {
        tr("Games played"): won + sum(score.losses for score in scores),
        tr("Games won"): won,
        tr("Best streak"): max((score.best_streak for score in scores), default=0),
        tr("Puzzle stars"): stars,
    }
    rows = [
        h("tr", h("th", mode.title, scope="row"), *(h("td", number(n)) for n in score))
        for mode in MODES.values()
        if (score := statistics.modes.get(mode.name))
    ]
    empty = h("p", tr("No finished games yet."), class_="quiet")
    return {
        "figures": fill(*(h("li", h("b", number(n)), name) for name, n in figures.items())),
        "counts": fill(table(_COLUMNS, rows) if rows else empty),
    }
