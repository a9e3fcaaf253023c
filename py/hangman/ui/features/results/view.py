"""What came of a paste, and the grid."""

import time
from typing import NamedTuple

from hangman.model.lessons.grid import HOMEWORK, Grid, GridHeading, Row
from hangman.runs.logs import Mark
from hangman.text import Readable, joined, tr, tr_count
from hangman.ui.features.results.intake import Intake, Refusal
from hangman.ui.features.results.spreadsheet import mark_in_words
from hangman.ui.views.markup import Node, View, fill, h, marked, options, remembered

_SIGNS = {"won": "✓", "lost": "✗", "unplayed": "–"}
_WORDS_A_SHEET = 30


# A long menu takes long to build, and to read.
_LATEST = 20
OLDER = "older"


class ResultsState(NamedTuple):
    """`headings` are the latest first, and `grid` is the one on show."""

    headings: tuple[tuple[str, GridHeading], ...] = ()
    grid: Grid | None = None
    intake: Intake | None = None
    lists_all: bool = False


def _refusal(refusal: Refusal) -> Node:
    place, name, reason = refusal
    if not name:
        return h("li", tr("Result {number}: {reason}", number=place, reason=reason))
    return h(
        "li",
        tr(
            "Result {number}, from {name}: {reason}",
            number=place,
            name=h("bdi", name),
            reason=reason,
        ),
    )


def _intake(intake: Intake | None) -> Node:
    if intake is None:
        return fill()
    if not (intake.grids or intake.refusals):
        return fill(h("p", tr("There is no result link in that."), class_="error"))
    added = tr_count("{count} result added.", "{count} results added.", intake.added)
    repeats = tr_count("{count} was here already.", "{count} were here already.", intake.repeats)
    refused = tr_count(
        "{count} couldn’t be used:", "{count} couldn’t be used:", len(intake.refusals)
    )
    counts = [added, repeats if intake.repeats else None, refused if intake.refusals else None]
    return fill(
        h("p", h("b", joined(" ", counts))),
        h("ul", *map(_refusal, intake.refusals), class_="refusals") if intake.refusals else None,
    )


def _title(grid: GridHeading) -> Readable:
    kind = tr("Homework") if grid.kind == HOMEWORK else tr("Live lesson")
    day = time.strftime("%Y-%m-%d", time.localtime(grid.made_at))
    size = tr_count("{count} result", "{count} results", grid.results)
    return joined(" · ", [grid.name, kind, day, size])


def _cell(mark: Mark) -> Node:
    detail = f"{mark.misses or ''}{'*' * mark.is_helped}"
    sign, words = _SIGNS[mark.result], mark_in_words(mark)
    return h(
        "td",
        sign,
        h("small", detail) if detail else None,
        data_result=mark.result,
        aria_label=words,
        title=words,
    )


def _row(row: Row, part: slice) -> Node:
    again = h("small", tr("attempt {number}", number=row.attempt)) if row.attempt > 1 else None
    return h("tr", h("th", h("bdi", row.name), again, scope="row"), *map(_cell, row.marks[part]))


def _table(grid: Grid, part: slice, testid: str | None = None) -> Node:
    entries = grid.lesson.words.entries[part]
    words = (h("th", h("span", it.written), scope="col", translate="no") for it in entries)
    missed = (h("td", str(times)) for times in grid.missed_by[part])
    return h(
        "table",
        h("thead", h("tr", h("th", tr("Name"), scope="col"), *words)),
        h("tbody", *(_row(row, part) for row in grid.rows)),
        h("tfoot", h("tr", h("th", tr("Missed by"), scope="row"), *missed)),
        data_testid=testid,
        css_words=min(grid.lesson.size, _WORDS_A_SHEET),
    )


@remembered
def _tables(grid: Grid) -> Node:
    """One table scrolls on the screen. If it is too wide for paper, it is printed in parts."""
    if not grid.attempts:
        return fill(h("p", tr("No results yet.")))
    whole = _table(grid, slice(None), "results")
    if grid.lesson.size <= _WORDS_A_SHEET:
        return fill(whole)
    starts = range(0, grid.lesson.size, _WORDS_A_SHEET)
    parts = (_table(grid, slice(start, start + _WORDS_A_SHEET)) for start in starts)
    return fill(h("div", whole, class_="not-printed"), h("div", *parts, class_="only-printed"))


def _menu(state: ResultsState, shown: Grid) -> list[tuple[str, Readable]]:
    items = [
        (id, _title(heading))
        for number, (id, heading) in enumerate(state.headings)
        if state.lists_all or number < _LATEST or id == shown.id
    ]
    return items + [(OLDER, tr("Older…"))] * (len(items) < len(state.headings))


@remembered
def results_view(state: ResultsState) -> View:
    view = {"results-intake": _intake(state.intake), "results-card": marked(hidden=not state.grid)}
    if (grid := state.grid) is None:
        return view
    return view | {
        "results-menu": fill(*options(_menu(state, grid)), value=grid.id),
        "results-title": fill(_title(grid.heading)),
        "results-grid": _tables(grid),
        "self-reported": marked(hidden=grid.kind != HOMEWORK),
        "most-missed": marked(disabled=not any(grid.missed_by)),
    }
