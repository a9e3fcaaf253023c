"""The three ways to use some words with a class."""

from hangman.text import Readable, tr
from hangman.ui.views.markup import Node, button

_WAYS = {
    "projector:start": tr("Projector"),
    "online:lesson": tr("Live lesson"),
    "lessons:homework": tr("Set as homework"),
}


def lesson_buttons(source: str, name: Readable) -> list[Node]:
    return [
        button(label, action, source, aria_label=tr("{action}: {name}", action=label, name=name))
        for action, label in _WAYS.items()
    ]
