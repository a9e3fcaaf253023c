"""What came of a paste, and all that surrounds the grid."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from hangman.model.days import day_name
from hangman.model.lessons.grid import HOMEWORK, Grid, GridHeading
from hangman.model.lessons.hard_words import hard_words
from hangman.model.lessons.school_class import SchoolClass
from hangman.model.lessons.sheet import Sheet
from hangman.text import Readable, joined, tr, tr_count
from hangman.ui.features.results.intake import Intake, Refusal
from hangman.ui.features.results.row_view import NEW, questions, row_panel
from hangman.ui.features.results.table_view import tables
from hangman.ui.views.markup import Node, View, fill, h, marked, options, remembered
from hangman.ui.views.results import NO_CLASS, day_of, hard_words_table, missing_note, reuse_buttons

_HARDEST = 10
# A long menu takes long to build, and to read.
_LATEST = 20
OLDER = "older"


class ResultsState(NamedTuple):
    """`headings` are the latest first, and `sheet` is the one on show."""

    headings: tuple[tuple[str, GridHeading], ...] = ()
    sheet: Sheet | None = None
    classes: Mapping[str, SchoolClass] = MappingProxyType({})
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
    deleted = tr_count(
        "{count} was left out, because you deleted it before.",
        "{count} were left out, because you deleted them before.",
        intake.deleted,
    )
    counts = [added, repeats if intake.repeats else None, deleted if intake.deleted else None]
    counts.append(refused if intake.refusals else None)
    return fill(
        h("p", h("b", joined(" ", counts))),
        h("ul", *map(_refusal, intake.refusals), class_="refusals") if intake.refusals else None,
    )


def _title(state: ResultsState, grid: GridHeading) -> Readable:
    kind = tr("Homework") if grid.kind == HOMEWORK else tr("Live lesson")
    size = tr_count("{count} result", "{count} results", grid.results)
    school_class = state.classes.get(grid.class_id, SchoolClass())
    return joined(" · ", [grid.name, school_class.name, kind, day_of(grid.made_at), size])


def _menu(state: ResultsState, shown: Grid) -> list[tuple[str, Readable]]:
    items = [
        (id, _title(state, heading))
        for number, (id, heading) in enumerate(state.headings)
        if state.lists_all or number < _LATEST or id == shown.id
    ]
    return items + [(OLDER, tr("Older…"))] * (len(items) < len(state.headings))


def _class_menu(state: ResultsState, sheet: Sheet) -> Node:
    items: list[tuple[str, Readable]] = [("", tr("No class"))]
    items += [(id, it.name) for id, it in state.classes.items()]
    items += [(NEW, tr("A new class of these names"))] * bool(sheet.lines)
    return fill(*options(items), value=sheet.grid.class_id if sheet.school_class else "")


def _standing(sheet: Sheet) -> Node:
    due = sheet.grid.lesson.due
    is_all_in = sheet.school_class and sheet.school_class.register and not sheet.missing
    note = tr("Everyone in the class has a result.") if is_all_in else missing_note(sheet)
    return fill(joined(" · ", [tr("Due {day}", day=day_name(due)) if due else None, note]))


@remembered
def _hardest(sheet: Sheet) -> View:
    words, grid = hard_words([sheet])[:_HARDEST], sheet.grid
    reuse = reuse_buttons(words, grid.lesson.words.name, grid.class_id or NO_CLASS)
    return {
        "results-words": marked(hidden=not words),
        "results-hardest": fill(hard_words_table(words), *reuse),
    }


@remembered
def results_view(state: ResultsState, row: str) -> View:
    """`row` is the key of the one that is being changed."""
    view = {"results-intake": _intake(state.intake), "results-card": marked(hidden=not state.sheet)}
    if (sheet := state.sheet) is None:
        return view | {"results-words": marked(hidden=True)}
    grid = sheet.grid
    return {
        **view,
        **_hardest(sheet),
        "results-menu": fill(*options(_menu(state, grid)), value=grid.id),
        "results-class": _class_menu(state, sheet),
        "results-title": fill(_title(state, grid.heading)),
        "results-standing": _standing(sheet),
        "results-questions": questions(sheet),
        "results-row": row_panel(sheet, sheet.line(row)),
        "results-grid": tables(sheet),
        "self-reported": marked(hidden=grid.kind != HOMEWORK),
        "results-again": marked(hidden=grid.kind != HOMEWORK, data_value=grid.id),
    }
