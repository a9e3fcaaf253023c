"""What the reader made of a list, with a control for each thing that it had to guess."""

from collections.abc import Iterable

from hangman.app.boards.view import entries_table
from hangman.app.markup import Node, count, fill, h, options
from hangman.importer.reader import Reading

_UNDECIDED = ("0", "Choose…")


def _menu(
    label: str, name: str, action: str, chosen: str, items: Iterable[tuple[str, str]]
) -> Node:
    menu = h("select", *options(items), name=name, value=chosen, data_change=f"boards:{action}")
    return h("label", label, menu, key=name)


def _layout_menus(reading: Reading) -> list[Node]:
    menus = []
    if reading.sheets[1:]:
        sheets = [(name, name) for name in reading.sheets]
        menus.append(_menu("Sheet", "sheet", "sheet", reading.sheet, sheets))
    if top := reading.top_row:
        kinds = [_UNDECIDED] * top.is_in_doubt + [("header", "a heading"), ("entry", "an entry")]
        chosen = "0" if top.is_in_doubt else "header" if top.is_header else "entry"
        menus.append(_menu(f"Line {top.line}, “{top.text}”, is", "top", "top-row", chosen, kinds))
    return menus


def _column_menus(reading: Reading) -> list[Node]:
    columns = [(str(n), f"{n}: {label}") for n, label in enumerate(reading.columns, start=1)]
    if not columns[1:]:
        return []
    is_asked = bool(reading.question) and not reading.asks_about_header
    word, clue = "0" if is_asked else str(reading.word_column), str(reading.clue_column)
    return [
        _menu("Word column", "word-column", "column", word, [_UNDECIDED] * is_asked + columns),
        _menu("Clue column", "clue-column", "column", clue, [("0", "No clues"), *columns]),
    ]


def preview(reading: Reading) -> Node:
    # One text node, since there may be thousands.
    skipped = "\n".join(f"Line {line} “{text[:40]}”: {why}" for line, text, why in reading.skipped)
    found = f"{count(len(reading.entries), 'entry', 'entries')} in {reading.alphabet.name}"
    return fill(
        h("h3", f"{found}, {count(len(reading.skipped), 'line')} skipped"),
        h("p", reading.question, class_="error"),
        h("p", " ".join(reading.notes), class_="quiet"),
        h("div", *_layout_menus(reading), class_="pair"),
        h("div", *_column_menus(reading), class_="pair"),
        entries_table(reading.entries, "Entries") if reading.entries else None,
        h("pre", skipped, class_="scroller", tabindex=0, role="group", aria_label="Skipped lines")
        if skipped
        else None,
    )
