"""The table of wins and losses."""

from dataclasses import astuple

from hangman.app.counts import Counts
from hangman.app.markup import View, fill, h
from hangman.app.settings import MODE_NAMES

_COLUMNS = ("Mode", "Won", "With hint", "Lost", "Streak", "Best")


def counts_view(counts: Counts) -> View:
    rows = [
        h(
            "tr",
            h("th", name, scope="row"),
            *(h("td", f"{n:,}") for n in astuple(counts.modes[mode])),
        )
        for mode, name in MODE_NAMES.items()
        if mode in counts.modes
    ]
    if not rows:
        return {"counts": fill(h("p", "No finished games yet.", class_="quiet"))}
    head = h("thead", h("tr", *(h("th", column, scope="col") for column in _COLUMNS)))
    return {"counts": fill(h("table", head, h("tbody", *rows)))}
