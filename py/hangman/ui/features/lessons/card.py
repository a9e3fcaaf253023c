"""An assignment's link, with its class and its due date."""

from typing import NamedTuple

from hangman.model.lessons.grid import Grid
from hangman.model.lessons.links import homework_fragment
from hangman.model.lessons.school_class import SchoolClass
from hangman.text import Readable, Text, tr
from hangman.ui.views.links import link_box
from hangman.ui.views.markup import Node, View, button, fill, h, options, remembered
from hangman.ui.views.results import file_offer

# Where it stands on each screen that sets homework.
CARDS = {"boards": "homework-link", "results": "results-link", "classes": "class-link"}
_ACTIVITIES = {
    "hangman": tr("Hangman"),
    "spell": tr("Spell it"),
    "both": tr("Hangman, then Spell it"),
}


class Card(NamedTuple):
    grid: Grid
    address: str
    classes: dict[str, SchoolClass]

    @property
    def link(self) -> str:
        return f"{self.address}#{homework_fragment(self.grid.lesson)}"


def _menu(label: Text, name: str, items: list[tuple[str, Readable]], value: str) -> Node:
    return h("label", label, h("select", *options(items), name=name, value=value))


def _form(card: Card) -> Node:
    lesson, fields = card.grid.lesson, []
    if card.classes:
        items: list[tuple[str, Readable]] = [("", tr("No class"))]
        items += [(id, it.name) for id, it in card.classes.items()]
        chosen = card.grid.class_id if card.grid.class_id in card.classes else ""
        fields.append(_menu(tr("For the class"), "class", items, chosen))
    if lesson.assignment:  # the links of earlier releases can't be changed
        due = h("input", type="date", name="due", value=str(lesson.due or ""), max="9999-12-31")
        fields.append(h("label", tr("Due, if you like"), due))
        activity = lesson.choices.activity
        fields.insert(0, _menu(tr("What pupils do"), "activity", [*_ACTIVITIES.items()], activity))
    adjust = "lessons:adjust"
    return h("form", *fields, class_="pair", data_change=adjust, data_submit=adjust)


def _contents(card: Card, screen: str) -> Node:
    results = button(tr("Results"), "results:open", card.grid.id, class_="link")
    about = tr(
        "Send this link to your class. Each pupil ends with a link of their own, "
        "which you paste under {results}.",
        results=results,
    )
    return fill(
        h("h2", tr("Homework: {name}", name=card.grid.lesson.words.name)),
        button("×", "lessons:close", class_="close", aria_label=tr("Close")),
        _form(card),
        h("p", about),
        link_box(link := card.link),
        file_offer(link, "lessons:file"),
        hidden=False,
    )


@remembered
def card_view(card: Card | None, screen: str) -> View:
    return {
        id: _contents(card, screen) if card and place == screen else fill(hidden=True)
        for place, id in CARDS.items()
    }
