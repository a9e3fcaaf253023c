"""The ways to use some words with a class, and two more that need none."""

from hangman.text import Readable, Text, tr
from hangman.ui.views.markup import Node, button

_WITH_A_CLASS = {
    "projector:start": tr("Projector"),
    "online:lesson": tr("Live lesson"),
    "lessons:homework": tr("Set as homework"),
}
_OTHERS = {"spell:alone": tr("Spell it"), "worksheet:print": tr("Print a worksheet")}


def _buttons(ways: dict[str, Text], source: str, name: Readable) -> list[Node]:
    return [
        button(label, action, source, aria_label=tr("{action}: {name}", action=label, name=name))
        for action, label in ways.items()
    ]


def lesson_buttons(source: str, name: Readable) -> list[Node]:
    return _buttons(_WITH_A_CLASS, source, name)


def other_uses(source: str, name: Readable) -> list[Node]:
    return _buttons(_OTHERS, source, name)
