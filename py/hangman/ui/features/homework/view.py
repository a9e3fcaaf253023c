"""The page before, between and after a pupil's words."""

from datetime import date
from typing import NamedTuple

from hangman.engine.names import MAX_NAME
from hangman.model.days import day_name
from hangman.runs.run import Summary
from hangman.text import tr, tr_count
from hangman.ui.views.markup import Node, View, button, fill, h, remembered
from hangman.ui.views.results import file_offer
from hangman.ui.views.summary import practise_button, summary_parts


class Page(NamedTuple):
    """`name` is empty until it is given, and `link` until every word is played."""

    name: str
    number: int
    size: int
    summary: Summary
    link: str
    due: date | None = None
    suggested: str = ""
    is_current: bool = True
    has_two_parts: bool = False


def _name_form(size: int, name: str) -> list[Node]:
    about = tr_count(
        "There is {count} word. At the end you get a link to send to your teacher.",
        "There are {count} words. You can stop and come back. At the end "
        "you get a link to send to your teacher.",
        size,
    )
    field = h(
        "input",
        id="pupil-name",
        data_testid="name-input",
        name="name",
        type="text",
        maxlength=MAX_NAME,
        first_value=name,
    )
    start = h("button", tr("Start"), type="submit", class_="primary")
    form = h(
        "form",
        h("label", tr("Your name"), field),
        start,
        data_submit="homework:start",
        class_="stack",
    )
    return [h("p", about), form]


def _hand_in(page: Page) -> list[Node]:
    field = h(
        "input",
        type="text",
        readonly=True,
        value=page.link,
        aria_label=tr("Your result"),
        data_testid="result-link",
    )
    copy = button(
        tr("Copy link"), "homework:copy", page.link, class_="primary", id="homework-onward"
    )
    return [
        h("p", h("b", tr("All done, {name}!", name=h("bdi", page.name)))),
        h("p", h("b", tr("Now send this link to your teacher. It doesn’t go by itself."))),
        h("div", field, copy, class_="joined"),
        *filter(None, [file_offer(page.link, "homework:file")]),
        *summary_parts(page.summary),
        *filter(None, [practise_button(page.summary, "homework:practise", None)]),
    ]


@remembered
def homework_view(page: Page) -> View:
    if not page.name:
        parts = _name_form(page.size, page.suggested)
    elif page.link:
        parts = _hand_in(page)
    else:
        parts = [
            h(
                "p",
                tr(
                    "Welcome back, {name}. You have done {played} of {total}.",
                    name=page.name,
                    played=page.summary.played,
                    total=page.size,
                ),
            ),
            button(tr("Carry on"), "homework:next", class_="primary", id="homework-onward"),
        ]
    if page.has_two_parts and not page.link:
        parts.insert(0, h("p", tr("First play the words as hangman, and then spell them.")))
    if page.due:
        parts.insert(0, h("p", tr("Due {day}", day=day_name(page.due)), class_="quiet"))
    if page.number > 1:
        note = tr("This is attempt {number}. Your teacher will see that.", number=page.number)
        parts.append(h("p", note, class_="quiet"))
    if page.name and page.is_current:
        parts.append(
            h("p", button(tr("Start again, or as someone else"), "homework:again", class_="link"))
        )
    return {
        "homework": fill(h("h2", tr("Homework: {name}", name=page.summary.missed.name)), *parts)
    }
