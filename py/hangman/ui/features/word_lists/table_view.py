"""One page of the editor's table."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman.engine.secret import MAX_DESCRIPTION, MAX_TYPED_LENGTH
from hangman.text import Readable, Text, tr, tr_count, tr_in
from hangman.ui.features.word_lists.rows import Row, Standing, Table
from hangman.ui.views.markup import Node, button, h

PAGE_ROWS = 20


class Paging(NamedTuple):
    page: int = 0
    only_doubtful: bool = False

    def all_places(self, table: Table) -> Sequence[int]:
        return table.to_check if self.only_doubtful and table.to_check else range(len(table.rows))

    def last_page(self, table: Table) -> int:
        return max(0, len(self.all_places(table)) - 1) // PAGE_ROWS

    def within(self, table: Table) -> "Paging":
        page = max(0, min(self.page, self.last_page(table)))
        return Paging(page, self.only_doubtful and bool(table.to_check))

    def places(self, table: Table) -> Sequence[int]:
        start = self.within(table).page * PAGE_ROWS
        return self.all_places(table)[start : start + PAGE_ROWS]


def word_field(place: int) -> str:
    return f"board-word-{place}"


def row_button(place: int) -> str:
    return f"board-row-{place}"


def _remedy(place: int, row: Row, table: Table) -> Node | None:
    # For one row, “Restore” already does it.
    if not row.remedy or (row.is_left_out and table.mendable[row.remedy.kind] == 1):
        return None
    label = row.remedy.label
    if (count := table.mendable[row.remedy.kind]) > 1:
        label = tr_count(
            "{action}: {count} row like this",
            "{action}: all {count} rows like this",
            count,
            action=label,
        )
    return button(label, "word_lists:mend-rows", str(place), class_="link")


def _heading(place: int, row: Row) -> Node:
    label = tr("Not a heading")
    spoken = tr("{action}: {name}", action=label, name=row.word)
    undo = button(
        label,
        "word_lists:restore-row",
        str(place),
        id=row_button(place),
        class_="link",
        aria_label=spoken,
    )
    said = h("span", tr("Line {line} is a heading:", line=str(row.line)), class_="unseen")
    cell = h("td", said, h("div", h("b", row.word, dir="auto"), undo), colspan=4)
    return h("tbody", h("tr", cell), data_standing=row.standing.value, key="heading")


def _remark(row: Row) -> Readable:
    if row.standing is Standing.DROPPED:
        return tr("Dropped.")
    if row.standing is Standing.SKIPPED and row.line:
        return tr("Line {line} is skipped: {reason}", line=str(row.line), reason=row.remark)
    return row.remark


def _row(place: int, row: Row, table: Table) -> Node:
    """A body of its own holds the row and, under it, its remark."""
    if row.standing is Standing.HEADING:
        return _heading(place, row)
    number, remark, remark_id = place + 1, _remark(row), f"board-remark-{place}"

    def cell(action: str, text: str, label: Text, most: int) -> Node:
        is_word = action == "word"
        field = h(
            "input",
            type="text",
            id=word_field(place) if is_word else None,
            value=text,
            dir="auto",
            maxlength=most,
            placeholder=tr("Word") if is_word else tr("Clue"),
            aria_label=label,
            aria_describedby=remark_id if remark else None,
            aria_invalid=True if is_word and row.standing is Standing.BROKEN else None,
            data_input=f"word_lists:{action}",
            data_enter="word_lists:next-row",
            data_value=str(place),
        )
        return h("td", field)

    if row.is_left_out:
        label, action = tr_in("a row of a list", "Restore"), "word_lists:restore-row"
        spoken = tr("Restore row {number}", number=number)
    else:
        label, action = tr_in("a row of a list", "Drop"), "word_lists:drop-row"
        spoken = tr("Drop row {number}", number=number)
    cells = h(
        "tr",
        h("th", str(number), scope="row"),
        cell("word", row.word, tr("Word in row {number}", number=number), MAX_TYPED_LENGTH),
        cell("clue", row.description, tr("Clue in row {number}", number=number), MAX_DESCRIPTION),
        h(
            "td",
            button(
                label, action, str(place), id=row_button(place), class_="link", aria_label=spoken
            ),
        ),
    )
    said = h("td", h("span", remark, id=remark_id), " ", _remedy(place, row, table), colspan=4)
    under = h("tr", said, class_="remark") if remark else None
    return h("tbody", cells, under, data_standing=row.standing.value)


def _pager(table: Table, paging: Paging) -> Node | None:
    if not (last := paging.last_page(table)):
        return None

    def turn(sign: str, label: Text, page: int) -> Node:
        # Not `disabled`, which would drop the keyboard's focus on the last page.
        is_idle = max(0, min(page, last)) == paging.page
        return button(sign, "word_lists:page", str(page), aria_label=label, aria_disabled=is_idle)

    where = tr("Page {page} of {pages}", page=paging.page + 1, pages=last + 1)
    return h(
        "div",
        turn("«", tr("First page"), 0),
        turn("‹", tr("Previous page"), paging.page - 1),
        h("span", where, role="status"),
        turn("›", tr("Next page"), paging.page + 1),
        turn("»", tr("Last page"), last),
        class_="pager",
    )


def _filter(table: Table, paging: Paging) -> Node | None:
    if not (table.doubtful or paging.only_doubtful):
        return None
    label = tr_count(
        "Show only the {count} row to check, and my changes",
        "Show only the {count} rows to check, and my changes",
        table.doubtful,
    )
    box = h("input", type="checkbox", checked=paging.only_doubtful, data_change="word_lists:filter")
    return h("label", box, h("span", label), class_="check")


def table_view(table: Table, paging: Paging) -> list[Node]:
    """Always as many nodes, so that a field keeps the focus when what is around it changes."""
    headings = (
        h("th", h("span", tr("Row"), class_="unseen"), scope="col"),
        h("th", tr("Word"), scope="col"),
        h("th", tr("Clue"), scope="col"),
        h("th", h("span", tr("Drop or restore"), class_="unseen"), scope="col"),
    )
    grid = h(
        "table",
        h("thead", h("tr", *headings)),
        *(_row(place, table.rows[place], table) for place in paging.places(table)),
        class_="rows",
        aria_label=tr("Entries"),
        spellcheck="false",
        autocapitalize="none",
    )
    add = button(tr("Add a row"), "word_lists:add-row", class_="small")
    return [
        h("div", _filter(table, paging)),
        h("div", grid if table.rows else None),
        h("div", add, _pager(table, paging), class_="under-rows"),
    ]
