"""The preferences form, and the table of wins and losses."""

from dataclasses import astuple

from hangman.model.preferences import Preferences
from hangman.model.settings import MODE_NAMES
from hangman.model.site import Site
from hangman.storage.statistics import Statistics
from hangman.text import tr
from hangman.ui.views.markup import Node, View, fill, h, marked, number, options, table

_COLUMNS = (tr("Mode"), tr("Won"), tr("With hint"), tr("Lost"), tr("Streak"), tr("Best"))


def _statistics(statistics: Statistics) -> Node:
    rows = [
        h("tr", h("th", name, scope="row"), *(h("td", number(n)) for n in astuple(score)))
        for mode, name in MODE_NAMES.items()
        if (score := statistics.modes.get(mode))
    ]
    return table(_COLUMNS, rows) if rows else h("p", tr("No finished games yet."), class_="quiet")


def options_view(preferences: Preferences, statistics: Statistics, site: Site) -> View:
    pictures = ((name, picture.title) for name, picture in site.pictures.items())
    return {
        "theme": marked(value=preferences.theme),
        "typing": marked(value=preferences.typing),
        "rack-layout": marked(value=preferences.rack),
        "picture-choice": fill(*options(pictures), value=preferences.picture),
        "counts": fill(_statistics(statistics)),
    }
