"""The editor: what the reader made of a list, with a control for each thing it had to guess."""

from collections.abc import Iterable
from typing import NamedTuple

from hangman.importer.reader import Reading
from hangman.model.word_list import MAX_NAME
from hangman.storage.draft import Draft
from hangman.text import Readable, joined, tr, tr_count
from hangman.ui.features.word_lists.view import ROWS_SHOWN, entries_table
from hangman.ui.views.markup import Node, View, button, fill, h, marked, options, remembered
from hangman.ui.views.rule_fields import rule_fields

_Items = list[tuple[str, Readable]]
_UNDECIDED: _Items = [("0", tr("Choose…"))]


class Layout(NamedTuple):
    """What the list's owner has said about it. The reader works out whatever is None."""

    word_column: int | None = None
    description_column: int | None = None
    has_header: bool | None = None
    sheet: str | None = None


class EditorState(NamedTuple):
    draft: Draft
    file_name: str = ""
    file_content: bytes = b""
    layout: Layout = Layout()
    reading: Reading | None = None
    is_reading: bool = False
    error: Readable = ""

    @property
    def source(self) -> bytes | str:
        return self.file_content if self.file_name else self.draft.text

    @property
    def suggested_name(self) -> Readable:
        title = self.reading.title if self.reading else ""
        return (title or self.file_name.rpartition(".")[0])[:MAX_NAME] or tr("My words")


def _menu(
    label: Readable, name: str, action: str, chosen: str, items: Iterable[tuple[str, Readable]]
) -> Node:
    menu = h("select", *options(items), name=name, value=chosen, data_change=f"word_lists:{action}")
    return h("label", label, menu, key=name)


def _layout_menus(reading: Reading) -> list[Node]:
    menus = []
    if reading.sheets[1:]:
        sheets = [(name, name) for name in reading.sheets]
        menus.append(_menu(tr("Sheet"), "sheet", "sheet", reading.sheet, sheets))
    if top := reading.top_row:
        kinds: _Items = [("header", tr("a heading")), ("entry", tr("an entry"))]
        chosen = "0" if top.is_in_doubt else "header" if top.is_header else "entry"
        label = tr("Line {line}, “{text}”, is", line=str(top.line), text=top.text)
        menus.append(_menu(label, "top", "top-row", chosen, _UNDECIDED * top.is_in_doubt + kinds))
    return menus


def _column_menus(reading: Reading) -> list[Node]:
    columns = [
        (str(n), joined(": ", [str(n), it])) for n, it in enumerate(reading.columns, start=1)
    ]
    if not columns[1:]:
        return []
    is_asked = bool(reading.question) and not reading.asks_about_header
    word, other = "0" if is_asked else str(reading.word_column), str(reading.description_column)
    return [
        _menu(tr("Word column"), "word-column", "column", word, _UNDECIDED * is_asked + columns),
        _menu(tr("Clue column"), "clue-column", "column", other, [("0", tr("No clues")), *columns]),
    ]


def _skipped(reading: Reading) -> Node:
    lines = [
        tr("Line {line} “{text}”: {reason}", line=str(line), text=text[:40], reason=reason)
        for line, text, reason in reading.skipped[:ROWS_SHOWN]
    ]
    if (more := len(reading.skipped) - ROWS_SHOWN) > 0:
        lines.append(tr_count("and {count} more", "and {count} more", more))
    label = tr("Skipped lines")
    return h(
        "pre", joined("\n", lines), class_="scroller", tabindex=0, role="group", aria_label=label
    )


@remembered
def _preview(reading: Reading) -> Node:
    found = tr_count(
        "{count} entry in {alphabet}",
        "{count} entries in {alphabet}",
        len(reading.entries),
        alphabet=reading.alphabet.name,
    )
    skipped = tr_count("{count} line skipped", "{count} lines skipped", len(reading.skipped))
    return fill(
        h("h3", joined(", ", [found, skipped])),
        h("p", reading.question, class_="error"),
        h("p", joined(" ", reading.notes), class_="quiet"),
        h("div", *_layout_menus(reading), class_="pair"),
        h("div", *_column_menus(reading), class_="pair"),
        entries_table(reading.entries, tr("Entries")) if reading.entries else None,
        _skipped(reading) if reading.skipped else None,
    )


def editor_view(state: EditorState | None) -> View:
    view = {"board-home": marked(hidden=bool(state)), "board-editor": marked(hidden=not state)}
    if state is None:
        return view
    from_file = (
        h("span", tr("From {file}", file=state.file_name), " "),
        button(tr("Edit as text"), "word_lists:as-text", class_="small"),
    )
    return view | {
        **rule_fields("board", state.draft.rules),
        "board-name": marked(placeholder=state.suggested_name),
        "board-typing": marked(hidden=bool(state.file_name)),
        "board-file": fill(*(from_file if state.file_name else ())),
        "board-alphabet": marked(value=state.draft.alphabet),
        "board-preview": _preview(state.reading) if state.reading else fill(),
        "board-reading": fill(tr("Reading…") if state.is_reading else ""),
        "board-save": marked(disabled=state.is_reading),
        "board-error": fill(state.error),
    }
