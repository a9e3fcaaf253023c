"""The card that lists what can be brought back."""

import time

from hangman.engine.alphabet import capital
from hangman.storage.documents import TRASH_DAYS
from hangman.storage.values import DeletedHeading
from hangman.text import Readable, tr
from hangman.ui.views import wording
from hangman.ui.views.markup import Node, View, button, fill, h, marked, remembered


def _name(deleted: DeletedHeading) -> Readable:
    name = deleted.name
    return {
        "list": tr("Word list “{name}”", name=name),
        "list-edit": tr("An earlier version of “{name}”", name=name),
        "draft": tr("Unsaved words for “{name}”", name=name),
        "game": tr("Unfinished game {pattern}", pattern=wording.shortened(capital(name))),
        "results": tr("Results of {name}", name=name),
        "class": tr("The class {name}", name=name),
        "edit": tr("{name}, before a change", name=name),
        "homework": tr("Homework by {name}", name=name),
        "projector": tr("{name} on the projector", name=name),
        "player": tr("The player {name}", name=name),
        "statistics": tr("Stats and settings"),
        "everything": tr("Everything that was erased"),
    }.get(deleted.kind, name)


def _row(deleted_id: str, deleted: DeletedHeading) -> Node:
    name, when = _name(deleted), time.localtime(deleted.deleted_at / 1000)
    label = tr("Bring back: {name}", name=name)
    return h(
        "li",
        h("span", name, h("small", time.strftime("%Y-%m-%d %H:%M", when))),
        button(tr("Bring back"), "deleted:restore", deleted_id, class_="small", aria_label=label),
        key=deleted_id,
    )


@remembered
def deleted_view(contents: list[tuple[str, DeletedHeading]]) -> View:
    return {
        "deleted": marked(hidden=not contents),
        "deleted-note": fill(tr("These are kept for {days} days.", days=TRASH_DAYS)),
        "deleted-list": fill(*(_row(*item) for item in contents)),
    }
