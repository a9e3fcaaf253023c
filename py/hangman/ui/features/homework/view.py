"""The page before, between and after a pupil's words."""

from typing import NamedTuple

from hangman.engine.names import MAX_NAME
from hangman.engine.spelling import Entry
from hangman.model.lessons.attempt import Mark
from hangman.runs.word_list import WordList
from hangman.text import tr, tr_count
from hangman.ui.views.markup import Node, View, button, fill, h, remembered


class Page(NamedTuple):
    """`name` is empty until it is given, and `link` until every word is played."""

    words: WordList
    name: str
    marks: tuple[Mark, ...]
    link: str
    number: int

    @property
    def missed(self) -> list[Entry]:
        pairs = zip(self.words.entries, self.marks, strict=False)
        return [entry for entry, mark in pairs if mark.result == "lost"]


def _name_form(size: int) -> list[Node]:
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
    won = sum(mark.result == "won" for mark in page.marks)
    field = h(
        "input",
        type="text",
        readonly=True,
        value=page.link,
        aria_label=tr("Your result"),
        data_testid="result-link",
    )
    copy = button(tr("Copy link"), "copy", page.link, class_="primary", id="homework-onward")
    parts = [
        h(
            "p",
            tr(
                "All done, {name}! You got {won} of {total}.",
                name=page.name,
                won=won,
                total=len(page.marks),
            ),
        ),
        h("p", h("b", tr("Now send this link to your teacher. It doesn’t go by itself."))),
        h("div", field, copy, class_="joined"),
    ]
    if page.missed:
        words = h("b", ", ".join(entry.written for entry in page.missed), translate="no")
        parts += [
            h("p", tr("To practise: {words}", words=words)),
            button(tr("Practise the missed words"), "homework:practise"),
        ]
    return parts


@remembered
def homework_view(page: Page) -> View:
    if not page.name:
        parts = _name_form(len(page.words.entries))
    elif page.link:
        parts = _hand_in(page)
    else:
        played = sum(mark.result != "unplayed" for mark in page.marks)
        parts = [
            h(
                "p",
                tr(
                    "Welcome back, {name}. You have done {played} of {total}.",
                    name=page.name,
                    played=played,
                    total=len(page.marks),
                ),
            ),
            button(tr("Carry on"), "homework:next", class_="primary", id="homework-onward"),
        ]
    if page.number > 1:
        note = tr("This is attempt {number}. Your teacher will see that.", number=page.number)
        parts.append(h("p", note, class_="quiet"))
    if page.name:
        parts.append(
            h("p", button(tr("Start again, or as someone else"), "homework:again", class_="link"))
        )
    return {"homework": fill(h("h2", tr("Homework: {name}", name=page.words.name)), *parts)}
