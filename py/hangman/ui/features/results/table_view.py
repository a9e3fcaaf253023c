"""The grid itself, pupil by word."""

from hangman.model.lessons.hard_words import was_hard
from hangman.model.lessons.sheet import Line, Sheet
from hangman.runs.logs import Mark
from hangman.text import joined, tr
from hangman.ui.features.results.row_view import label_of, notes_on
from hangman.ui.views.markup import Node, button, fill, h, remembered
from hangman.ui.views.results import SIGNS, mark_in_words

_WORDS_A_SHEET = 30


def _cell(mark: Mark, language: str) -> Node:
    detail = "" if mark.typed else f"{mark.misses or ''}{'*' * mark.is_helped}"
    words = mark_in_words(mark)
    return h(
        "td",
        SIGNS[mark.result],
        h("small", detail) if detail else None,
        *(h("i", it, translate="no", lang=language) for it in dict.fromkeys(mark.typed)),
        h("i", tr("✗ in hangman")) if mark.hangman == "lost" else None,
        data_result=mark.result,
        aria_label=words,
        title=words,
    )


def _row(line: Line, part: slice, language: str) -> Node:
    label = tr("Change the row of {name}", name=label_of(line))
    other = tr("earlier choices") if line.row.had_other_choices else None
    notes = joined(", ", [*notes_on(line), other, tr("not matched") if line.doubt else None])
    heading = h(
        "th",
        button("", "results:row", line.row.key, aria_label=label, class_="pencil not-printed"),
        h("bdi", line.name),
        h("small", notes) if notes else None,
        scope="row",
    )
    return h("tr", heading, *(_cell(it, language) for it in line.row.marks[part]))


def _table(sheet: Sheet, part: slice, testid: str | None = None) -> Node:
    lesson = sheet.grid.lesson
    entries, language = lesson.words.entries[part], lesson.words.alphabet.code
    words = (h("th", h("span", it.written), scope="col", translate="no") for it in entries)
    columns = zip(*(line.row.marks[part] for line in sheet.lines), strict=True)
    missed = (h("td", str(sum(map(was_hard, marks)))) for marks in columns)
    total = tr("Missed or misspelt") if _has_typing(sheet) else tr("Missed by")
    return h(
        "table",
        h("thead", h("tr", h("th", tr("Name"), scope="col"), *words)),
        h("tbody", *(_row(line, part, language) for line in sheet.lines)),
        h("tfoot", h("tr", h("th", total, scope="row"), *missed)),
        data_testid=testid,
        data_typed=_has_typing(sheet),
        css_words=min(lesson.size, _WORDS_A_SHEET),
    )


def _has_typing(sheet: Sheet) -> bool:
    return any(mark.typed for line in sheet.lines for mark in line.row.marks)


@remembered
def tables(sheet: Sheet) -> Node:
    """One table scrolls on the screen. If it is too wide for paper, it is printed in parts."""
    if not sheet.lines:
        return fill(h("p", tr("No results yet.")))
    whole, size = _table(sheet, slice(None), "results"), sheet.grid.lesson.size
    step = _WORDS_A_SHEET // 3 if _has_typing(sheet) else _WORDS_A_SHEET
    if size <= step:
        return fill(whole)
    parts = (_table(sheet, slice(start, start + step)) for start in range(0, size, step))
    return fill(h("div", whole, class_="not-printed"), h("div", *parts, class_="only-printed"))
