"""A class's pupils, its lessons and its hardest words, and one pupil across the weeks."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from hangman.engine.names import MAX_NAME
from hangman.model.lessons.hard_words import hard_words, was_hard
from hangman.model.lessons.school_class import SchoolClass
from hangman.model.lessons.sheet import Line, Sheet
from hangman.text import Readable, Text, joined, tr
from hangman.ui.views.markup import Node, View, button, fill, h, marked, options, remembered
from hangman.ui.views.results import (
    NO_CLASS,
    SIGNS,
    day_of,
    hard_words_table,
    mark_in_words,
    missing_note,
    reuse_buttons,
)

NEW = "new"
_HARDEST = 15
_TERM_DAYS = 120


class ClassesState(NamedTuple):
    """`sheets` are those of class `id` in the last `days`, or all if that is 0, latest first."""

    classes: Mapping[str, SchoolClass] = MappingProxyType({})
    id: str = ""
    days: int = _TERM_DAYS
    sheets: tuple[Sheet, ...] = ()
    pupil: str = ""
    is_read: bool = False


def _rename_form(label: Text, name: str, action: str) -> Node:
    field = h("input", type="text", name="name", maxlength=MAX_NAME, first_value=name)
    about = tr("{action}: {name}", action=tr("Rename"), name=name)
    return h(
        "form",
        h("label", label, field),
        h("button", tr("Rename"), type="submit", aria_label=about),
        data_submit=action,
        class_="one-field",
        autocomplete="off",
        key=name,
    )


def _lesson(sheet: Sheet, *details: Node | None) -> Node:
    grid = sheet.grid
    title = joined(" · ", [grid.lesson.words.name, day_of(grid.made_at)])
    return h("li", h("div", button(title, "results:open", grid.id, class_="link"), *details))


def _standing(sheet: Sheet) -> Node:
    if not sheet.lines:
        return h("small", tr("No results yet."))
    return h("small", missing_note(sheet) or tr("Everyone in the class has a result."))


def _go(sheet: Sheet, line: Line) -> Node:
    marks, words = line.row.marks, sheet.grid.lesson.words
    solved = tr(
        "{won} of {total} solved", won=sum(it.result == "won" for it in marks), total=len(marks)
    )
    attempt = tr("attempt {number}", number=line.row.attempt) if line.row.attempt > 1 else None
    hard = (
        h(
            "li",
            f"{SIGNS[mark.result]} {entry.written}",
            h("i", " " + ", ".join(dict.fromkeys(mark.typed))) if mark.typed else None,
            title=mark_in_words(mark),
        )
        for entry, mark in zip(words.entries, marks, strict=True)
        if was_hard(mark)
    )
    return h(
        "div",
        h("small", joined(", ", [solved, attempt])),
        h("ul", *hard, class_="to-practise", translate="no", lang=words.alphabet.code),
    )


def _week(sheet: Sheet, pupil: str) -> Node:
    goes = [_go(sheet, it) for it in sheet.lines_of(pupil)]
    is_open = any(it.doubt for it in sheet.lines)
    none = tr("No result, or not matched to one yet") if is_open else tr("No result")
    return _lesson(sheet, *goes or [h("small", none)])


def _pupil(state: ClassesState, school_class: SchoolClass) -> Node:
    if (name := school_class.register.get(state.pupil)) is None:
        return fill(hidden=True)
    weeks = (_week(it, state.pupil) for it in state.sheets)
    own_name = school_class.pupils[state.pupil].name
    return fill(
        h("h2", h("bdi", name)),
        button("×", "classes:pupil", class_="close", aria_label=tr("Close")),
        h("ul", *weeks, class_="rows") if state.sheets else h("p", tr("No results yet.")),
        # Homework for one pupil is no class's, or the rest would seem not to have handed it in.
        *reuse_buttons(hard_words(state.sheets, state.pupil), school_class.name, NO_CLASS),
        h(
            "details",
            h("summary", tr("Rename or remove")),
            _rename_form(tr("The pupil’s name"), own_name, "classes:rename-pupil"),
            h("div", button(tr("Remove from the class"), "classes:remove-pupil"), class_="buttons"),
            key=state.pupil,
        ),
        hidden=False,
    )


def _class(state: ClassesState, school_class: SchoolClass) -> View:
    words = hard_words(state.sheets)[:_HARDEST]
    pupils = (
        h("li", button(h("bdi", name), "classes:pupil", id, aria_pressed=id == state.pupil))
        for id, name in school_class.register.items()
    )
    lessons = [_lesson(it, _standing(it)) for it in state.sheets]
    none = tr("None in this time. Choose the class when you set homework, or under Results.")
    return {
        "class-pupils": fill(*pupils),
        "class-period": marked(value=str(state.days)),
        "class-rename": fill(
            _rename_form(tr("The class’s name"), school_class.name, "classes:rename")
        ),
        "class-pupil": _pupil(state, school_class),
        "class-lessons": fill(h("ul", *lessons, class_="rows") if lessons else h("p", none)),
        "class-words": marked(hidden=not words or state.pupil in school_class.register),
        "class-hardest": fill(
            hard_words_table(words), *reuse_buttons(words, school_class.name, state.id)
        ),
        "class-weeks": marked(hidden=state.pupil in school_class.register),
    }


@remembered
def classes_view(state: ClassesState) -> View:
    school_class = state.classes.get(state.id)
    items: list[tuple[str, Readable]] = [(id, it.name) for id, it in state.classes.items()]
    menu = options([*items, (NEW, tr("New class…"))])
    return {
        "class-menu": fill(*menu, value=state.id or NEW, hidden=not items),
        "new-class": marked(hidden=bool(school_class) or not state.is_read),
        "class-register": marked(hidden=not school_class),
        "class-details": marked(hidden=not school_class),
        **(_class(state, school_class) if school_class else {}),
    }
