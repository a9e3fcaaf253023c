"""What came of a paste, and the grid."""

import time
from typing import NamedTuple

from hangman.model.lessons.attempt import Mark
from hangman.model.lessons.grid import HOMEWORK, Grid, Row
from hangman.text import Readable, joined, tr, tr_count
from hangman.ui.features.results.intake import Intake, Refusal
from hangman.ui.features.results.spreadsheet import mark_in_words
from hangman.ui.views.markup import Node, View, fill, h, marked, options, remembered

_SIGNS = {"won": "✓", "lost": "✗", "unplayed": "–"}


class ResultsState(NamedTuple):
    grids: tuple[Grid, ...] = ()
    chosen: str = ""
    intake: Intake | None = None

    @property
    def grid(self) -> Grid | None:
        """The one chosen, or else the latest with results in it."""
        return min(self.grids, key=lambda it: (it.id != self.chosen, not it.attempts), default=None)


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
    return fill(
        h(
            "p",
            h(
                "b",
                joined(
                    " ",
                    [
                        added,
                        repeats if intake.repeats else None,
                        refused if intake.refusals else None,
                    ],
                ),
            ),
        ),
        h("ul", *map(_refusal, intake.refusals), class_="refusals") if intake.refusals else None,
    )


def _title(grid: Grid) -> Readable:
    kind = tr("Homework") if grid.kind == HOMEWORK else tr("Live lesson")
    day = time.strftime("%Y-%m-%d", time.localtime(grid.made_at))
    size = tr_count("{count} result", "{count} results", len(grid.attempts))
    return joined(" · ", [grid.lesson.words.name, kind, day, size])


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


def _row(row: Row) -> Node:
    again = h("small", tr("attempt {number}", number=row.attempt)) if row.attempt > 1 else None
    return h("tr", h("th", h("bdi", row.name), again, scope="row"), *map(_cell, row.marks))


@remembered
def _table(grid: Grid) -> Node:
    words = (
        h("th", h("span", it.written), scope="col", translate="no")
        for it in grid.lesson.words.entries
    )
    missed = (h("td", str(times)) for times in grid.missed_by)
    return h(
        "table",
        h("thead", h("tr", h("th", tr("Name"), scope="col"), *words)),
        h("tbody", *map(_row, grid.rows)),
        h("tfoot", h("tr", h("th", tr("Missed by"), scope="row"), *missed)),
        data_testid="results",
    )


@remembered
def results_view(state: ResultsState) -> View:
    view = {"results-intake": _intake(state.intake), "results-card": marked(hidden=not state.grids)}
    if (grid := state.grid) is None:
        return view
    return view | {
        "results-menu": fill(*options((it.id, _title(it)) for it in state.grids), value=grid.id),
        "results-title": fill(_title(grid)),
        "results-grid": fill(_table(grid) if grid.attempts else h("p", tr("No results yet."))),
        "self-reported": marked(hidden=grid.kind != HOMEWORK),
        "most-missed": marked(disabled=not any(grid.missed_by)),
    }
