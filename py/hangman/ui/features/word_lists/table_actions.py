"""What can be done to the table. A control names its row by its place, counted from 0."""

from collections.abc import Callable, Mapping

from hangman.importer.layout.grids import EVERY_COLUMN
from hangman.model.draft import Edit, Layout, RowId
from hangman.ui.features.word_lists.rows import ADDED, Row, Standing
from hangman.ui.features.word_lists.table_view import PAGE_ROWS, Paging, row_button, word_field
from hangman.ui.features.word_lists.workbench import Workbench
from hangman.ui.ports import Event

# It gives the id of the element that should then have the focus, if that is to move.
TableAction = Callable[[Workbench, Event], str | None]


def _row(bench: Workbench, place: str) -> tuple[Row, Edit]:
    row = bench.table.rows[int(place)]
    return row, bench.draft.edits.get(row.id, Edit())


def _put(bench: Workbench, row_id: RowId, edit: Edit) -> None:
    bench.change_rows(bench.draft._replace(edits={**bench.draft.edits, row_id: edit}))


def _new_row_id(bench: Workbench) -> RowId:
    return RowId(ADDED, "", sum(it.source == ADDED for it in bench.draft.edits))


def _type_word(bench: Workbench, event: Event) -> None:
    row, edit = _row(bench, event.subject)
    _put(bench, row.id, edit._replace(word=event.value, is_dropped=False))


def _type_clue(bench: Workbench, event: Event) -> None:
    row, edit = _row(bench, event.subject)
    if edit.description is None:
        edit = edit._replace(replaces=row.description)
    _put(bench, row.id, edit._replace(description=event.value, is_dropped=False))


def _drop_row(bench: Workbench, event: Event) -> None:
    row, edit = _row(bench, event.value)
    _put(bench, row.id, edit._replace(is_dropped=True))


def _restore_row(bench: Workbench, event: Event) -> str | None:
    row, edit = _row(bench, event.value)
    if row.standing is Standing.STRANDED:
        own = _new_row_id(bench), Edit(row.word, row.description)
        edits = dict(own if it[0] == row.id else it for it in bench.draft.edits.items())
        bench.change_rows(bench.draft._replace(edits=edits))
    else:
        _put(bench, row.id, edit._replace(is_dropped=False, is_heading=False))
    place = int(event.value)
    return word_field(place) if bench.table.rows[place].standing is Standing.BROKEN else None


def _mend_rows(bench: Workbench, event: Event) -> str | None:
    """The row's remedy, for it and for every row like it. Their buttons go with their doubts."""
    if not (chosen := bench.table.rows[int(event.value)].remedy):
        return None
    edits = {
        row.id: Edit(
            it.word, it.description, row.description, it.outcome == "drop", it.outcome == "heading"
        )
        for row in bench.table.rows
        if (it := row.remedy) and it.kind == chosen.kind
    }
    bench.change_rows(bench.draft._replace(edits={**bench.draft.edits, **edits}))
    return row_button(int(event.value))


def _add_row(bench: Workbench, _: Event) -> str:
    rows = bench.table.rows
    if not rows or rows[-1].standing is not Standing.BLANK:
        _put(bench, _new_row_id(bench), Edit())
    bench.turn_to(last := len(bench.table.rows) - 1)
    return word_field(last)


def _next_row(bench: Workbench, event: Event) -> str | None:
    """Enter goes down the table, as in a spreadsheet, and doesn't save it half done."""
    places, paging = bench.paging.all_places(bench.table), bench.paging.within(bench.table)
    later = range(places.index(int(event.value)) + 1, len(places))
    with_fields = (
        at for at in later if bench.table.rows[places[at]].standing is not Standing.HEADING
    )
    if (following := next(with_fields, None)) is None:
        return None if paging.only_doubtful else _add_row(bench, event)
    bench.paging = paging._replace(page=following // PAGE_ROWS)
    return word_field(places[following])


def _turn_page(bench: Workbench, event: Event) -> None:
    bench.paging = bench.paging._replace(page=int(event.value)).within(bench.table)


def _filter(bench: Workbench, event: Event) -> None:
    bench.paging = Paging(only_doubtful=bool(event.value))


def _choose_columns(bench: Workbench, event: Event) -> None:
    source = event.subject
    if not (reading := next((it.reading for it in bench.parts if it.source == source), None)):
        return
    word, other = (int(event.fields.get(f"{it}-column-{source}", 0)) for it in ("word", "clue"))
    if EVERY_COLUMN in (word, reading.word_column):
        other = word  # so that the reader chooses the clues afresh
    elif word == other:
        was_word, was_other = reading.word_column, reading.description_column
        word, other = (word, was_word) if word != was_word else (was_other, other)
    layout = bench.layout_of(source)._replace(
        word_column=word or None, description_column=None if other == word else other
    )
    bench.change(bench.with_layout(source, layout))


def _choose_top_row(bench: Workbench, event: Event) -> None:
    has_header = {"header": True, "entry": False}.get(event.value)
    layout = bench.layout_of(event.subject)._replace(has_header=has_header)
    bench.change(bench.with_layout(event.subject, layout))


def _choose_encoding(bench: Workbench, event: Event) -> None:
    layout = bench.layout_of(event.subject)._replace(
        encoding=None if event.value == "0" else event.value
    )
    bench.change(bench.with_layout(event.subject, layout))


def _choose_sheet(bench: Workbench, event: Event) -> None:
    bench.change(bench.with_layout(event.subject, Layout(sheet=event.value)))


def _remove_file(bench: Workbench, event: Event) -> str:
    files = tuple(it for it in bench.draft.files if it.key != event.value)
    bench.change(bench.draft._replace(files=files))
    return "board-text"


TABLE_ACTIONS: Mapping[str, TableAction] = {
    "word": _type_word,
    "clue": _type_clue,
    "drop-row": _drop_row,
    "restore-row": _restore_row,
    "mend-rows": _mend_rows,
    "add-row": _add_row,
    "next-row": _next_row,
    "page": _turn_page,
    "filter": _filter,
    "column": _choose_columns,
    "top-row": _choose_top_row,
    "encoding": _choose_encoding,
    "sheet": _choose_sheet,
    "remove-file": _remove_file,
}
