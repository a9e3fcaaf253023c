"""Asking whose a row is, and the panel that changes one."""

from hangman.engine.names import MAX_NAME
from hangman.model.lessons.school_class import OUTSIDER
from hangman.model.lessons.sheet import Line, Sheet
from hangman.text import Readable, Text, joined, tr, tr_count
from hangman.ui.views.markup import Child, Node, button, fill, h, options

# In place of an id: a pupil or a class that is yet to be made.
NEW = "new"
_MOST_QUESTIONS = 3


def notes_on(line: Line) -> list[Text | None]:
    row = line.row
    merged = tr_count("{count} result", "{count} results", len(row.ids))
    return [
        tr("attempt {number}", number=row.attempt) if row.attempt > 1 else None,
        tr("result {number}", number=line.twin) if line.twin else None,
        merged if row.ids[1:] else None,
    ]


def label_of(line: Line) -> Readable:
    return joined(", ", [line.name, *notes_on(line)])


def _form(line: Line, label: Child, field: Node, verb: Text, action: str) -> Node:
    about = tr("{action}: {name}", action=verb, name=label_of(line))
    return h(
        "form",
        h("input", type="hidden", name="row", value=line.row.key),
        h("label", label, field),
        h("button", verb, type="submit", aria_label=about),
        data_submit=f"results:{action}",
        class_="one-field",
        autocomplete="off",
        key=f"{action} {line.row.key} {line.name}",
    )


def _whose(sheet: Sheet, line: Line, label: Child, verb: Text) -> Node:
    """Pupils with no result come first, since it is most likely one of theirs."""
    register = sheet.school_class.register if sheet.school_class else {}
    items: list[tuple[str, Readable]] = [("", tr("Choose…"))]
    items += [(id, name) for id, name in register.items() if name in sheet.missing]
    items += [(NEW, tr("A new pupil in this class")), (OUTSIDER, tr("Not in this class"))]
    items += [
        (id, tr("{name}, who has a result already", name=name))
        for id, name in register.items()
        if name not in sheet.missing and id != line.pupil
    ]
    # A menu whose options have changed is made afresh, so that no other pupil is left chosen.
    menu = h("select", *options(items), name="pupil", key=" ".join(id for id, _ in items))
    return _form(line, label, menu, verb, "assign")


def _question(sheet: Sheet, line: Line) -> Node:
    why = {
        "unknown": tr("Nobody in the class has that name."),
        "shared": tr("More than one pupil has that name."),
        "taken": tr("That pupil has a result already."),
    }[line.doubt]
    label = h("span", tr("Who is “{name}”?", name=label_of(line)), " ", h("small", why))
    return _whose(sheet, line, label, tr("Match"))


def questions(sheet: Sheet) -> Node:
    lines = [it for it in sheet.lines if it.doubt]
    more = len(lines) - _MOST_QUESTIONS
    return fill(
        *(_question(sheet, it) for it in lines[:_MOST_QUESTIONS]),
        h("p", tr_count("and {count} more", "and {count} more", more)) if more > 0 else None,
        hidden=not lines,
    )


def _merge_form(sheet: Sheet, line: Line) -> Node | None:
    others = [(it.row.key, label_of(it)) for it in sheet.lines if it != line]
    menu = h("select", *options([("", tr("Choose…")), *others]), name="into")
    return _form(line, tr("The same pupil as"), menu, tr("Merge"), "merge") if others else None


def row_panel(sheet: Sheet, line: Line | None) -> Node:
    if line is None:
        return fill(hidden=True)
    key, is_merged = line.row.key, bool(line.row.ids[1:])
    name = h("input", type="text", name="name", maxlength=MAX_NAME, first_value=line.row.name)
    note = tr("In a merged row, each word is from the first result that has it.")
    return fill(
        h("h3", label_of(line)),
        button("×", "results:row", class_="close", aria_label=tr("Close")),
        _form(line, tr("Name on this row"), name, tr("Rename"), "rename"),
        _whose(sheet, line, tr("It belongs to"), tr("Move")) if sheet.school_class else None,
        _merge_form(sheet, line),
        h("p", note, class_="quiet") if is_merged else None,
        h(
            "div",
            button(tr("Separate the results"), "results:separate", key) if is_merged else None,
            button(tr("Delete this row"), "results:delete-row", key),
            class_="buttons",
        ),
        hidden=False,
    )
