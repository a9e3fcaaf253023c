"""The editor: what the reader made of a list, with a control for each thing it had to guess."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hangman.engine.alphabet import Alphabet
from hangman.importer.layout.grids import EVERY_COLUMN
from hangman.importer.reader import Reading
from hangman.model.draft import Draft, Layout
from hangman.runs.word_list import MAX_NAME
from hangman.text import Readable, joined, tr, tr_count
from hangman.ui.features.word_lists.rows import BOX, Part, Table
from hangman.ui.features.word_lists.sources import Progress
from hangman.ui.features.word_lists.table_view import Paging, table_view
from hangman.ui.views.markup import Node, View, button, fill, h, marked, options
from hangman.ui.views.rule_fields import rule_fields

_Items = list[tuple[str, Readable]]
_UNDECIDED: _Items = [("0", tr("Choose…"))]


class EditorState(NamedTuple):
    draft: Draft
    parts: Sequence[Part]
    table: Table
    paging: Paging
    alphabet: Alphabet
    is_reading: bool
    error: Readable
    dropped_name: str
    groups: int

    @property
    def suggested_name(self) -> Readable:
        names = [it.reading.title for it in self.parts if it.reading]
        names += [it.stem for it in self.draft.files]
        return next(filter(None, names), "")[:MAX_NAME] or tr("My words")


def _menu(
    label: Readable,
    name: str,
    action: str,
    source: str,
    chosen: str,
    items: Iterable[tuple[str, Readable]],
) -> Node:
    menu = h(
        "select",
        *options(items),
        name=f"{name}-{source}",
        value=chosen,
        data_change=f"word_lists:{action}",
        data_value=source,
    )
    return h("label", label, menu, key=name)


def _layout_menus(reading: Reading, source: str, layout: Layout) -> list[Node]:
    """They show what was chosen, even while the source is being read that way."""
    menus = []
    if (choice := reading.code_page) and len(choice.examples) > 1:
        is_asked = reading.asks_about == "encoding" and not layout.encoding
        pages = [*_UNDECIDED * is_asked, *choice.examples.items()]
        page = "0" if is_asked else layout.encoding or choice.page
        menus.append(_menu(tr("The right spelling"), "encoding", "encoding", source, page, pages))
    if reading.sheets[1:]:
        sheets, sheet = [(name, name) for name in reading.sheets], layout.sheet or reading.sheet
        menus.append(_menu(tr("Sheet"), "sheet", "sheet", source, sheet, sheets))
    if (top := reading.top_row) and reading.asks_about != "encoding":  # one question at a time
        is_asked = top.is_in_doubt and layout.has_header is None
        is_header = top.is_header if layout.has_header is None else layout.has_header
        kinds = [*_UNDECIDED * is_asked, ("header", tr("a heading")), ("entry", tr("an entry"))]
        chosen = "0" if is_asked else "header" if is_header else "entry"
        label = tr("Line {line}, “{text}”, is", line=str(top.line), text=top.text)
        menus.append(_menu(label, "top", "top-row", source, chosen, kinds))
    return menus


def _column_menus(reading: Reading, source: str, layout: Layout) -> list[Node]:
    columns = [
        (str(n), joined(": ", [str(n), it])) for n, it in enumerate(reading.columns, start=1)
    ]
    if not columns[1:] or reading.asks_about == "encoding":
        return []
    is_asked = reading.asks_about == "column" and not layout.word_column
    word = 0 if is_asked else layout.word_column or reading.word_column
    other = layout.description_column
    other = reading.description_column if other is None else other
    words = [*_UNDECIDED * is_asked, *columns, (str(EVERY_COLUMN), tr("Every column"))]
    clues = [("0", tr("No clues")), *columns]
    menus = [_menu(tr("Word column"), "word-column", "column", source, str(word), words)]
    if word != EVERY_COLUMN:
        menus.append(_menu(tr("Clue column"), "clue-column", "column", source, str(other), clues))
    return menus


def _about(state: EditorState, source: str, layout: Layout) -> list[Node]:
    part = next((it for it in state.parts if it.source == source), None)
    if not part or not (reading := part.reading):
        return [h("p", part.refusal if part else "", class_="error")]
    return [
        h("p", reading.question, class_="error"),
        h("p", joined(" ", reading.notes), class_="quiet"),
        h("div", *_layout_menus(reading, source, layout), class_="pair"),
        h("div", *_column_menus(reading, source, layout), class_="pair"),
    ]


def _sources(state: EditorState) -> list[Node]:
    shown = [h("div", *_about(state, BOX, state.draft.layout), class_="stack")]
    for key, name, layout in state.draft.files:
        title = tr("From {file}", file=name) if name else tr("From the long text that you pasted")
        spoken = tr("{action}: {name}", action=tr("Take out"), name=title)
        remove = button(
            tr("Take out"), "word_lists:remove-file", key, class_="link", aria_label=spoken
        )
        top, about = h("p", h("b", title), " ", remove), _about(state, key, layout)
        shown.append(h("div", top, *about, class_="stack source", role="group", aria_label=title))
    return shown


def _preview(state: EditorState) -> Node:
    table = state.table
    found = tr_count(
        "{count} entry in {alphabet}",
        "{count} entries in {alphabet}",
        table.kept,
        alphabet=state.alphabet.name,
    )
    skipped = tr_count("{count} line skipped", "{count} lines skipped", table.skipped)
    groups = tr_count("{count} group", "{count} groups", state.groups)
    summary = joined(
        ", ", [found, groups if state.groups else None, skipped if table.skipped else None]
    )
    return fill(
        h("div", *_sources(state), class_="stack"),
        h("div", h("h3", summary) if table.rows else None, role="status"),
        *table_view(table, state.paging),
    )


def _dropped(name: str) -> Node:
    if not name:
        return fill(hidden=True)
    answers = (
        button(tr("Start a new list"), "word_lists:dropped", "new", class_="primary"),
        button(tr("Add it to this list"), "word_lists:dropped", "add"),
        button(tr("Leave it out"), "word_lists:dropped"),
    )
    question = tr("Another list is open. Where should the words of {file} go?", file=name)
    return fill(h("p", question), h("div", *answers, class_="buttons"), hidden=False)


def progress_view(progress: Progress | None) -> View:
    if progress is None:
        return {"board-reading": fill()}
    bar = h("progress", max=100, value=progress.percent, aria_hidden=True)
    return {"board-reading": fill(h("span", progress.stage), bar)}


def editor_view(state: EditorState | None) -> View:
    view = {"board-home": marked(hidden=bool(state)), "board-editor": marked(hidden=not state)}
    if state is None:
        return view
    is_adding = bool(state.draft.opened or state.draft.files)
    return view | {
        **rule_fields("board", state.draft.rules),
        "board-dropped": _dropped(state.dropped_name),
        "board-name": marked(placeholder=state.suggested_name),
        "board-adding": fill(tr("Add more words") if is_adding else "", hidden=not is_adding),
        "board-text": marked(rows=3 if is_adding else 7),
        "board-alphabet": marked(value=state.draft.alphabet),
        "board-preview": _preview(state),
        "board-save": marked(disabled=state.is_reading),
        "board-save-groups": fill(
            tr_count("Save as {count} list", "Save as {count} lists", state.groups),
            hidden=not state.groups,
            disabled=state.is_reading,
        ),
        "board-error": fill(state.error),
    }
