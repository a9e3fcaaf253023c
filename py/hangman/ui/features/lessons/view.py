"""The form of choices, a topic as a lesson, and the homework's link."""

from typing import NamedTuple

from hangman.model.site import Site
from hangman.model.word_files import Pack
from hangman.runs.choices import LessonChoices
from hangman.text import tr
from hangman.ui.views.lesson_buttons import lesson_buttons, other_uses
from hangman.ui.views.links import link_box
from hangman.ui.views.markup import Node, View, button, fill, h, marked, options, remembered


class LessonsState(NamedTuple):
    choices: LessonChoices = LessonChoices()
    topic: str = "pack:animals"
    homework_name: str = ""
    homework_link: str = ""


def _homework(name: str, link: str) -> Node:
    results = button(tr("Results"), "open", "results", class_="link")
    return fill(
        h("h2", tr("Homework: {name}", name=name)),
        h(
            "p",
            tr(
                "Send this link to your class. Each pupil ends with a link of their own, "
                "which you paste under {results}.",
                results=results,
            ),
        ),
        link_box(link),
        hidden=False,
    )


@remembered
def lessons_view(state: LessonsState, site: Site, packs: dict[str, Pack]) -> View:
    if state.topic.partition(":")[2] not in packs:  # the words' language has changed
        state = state._replace(topic=LessonsState().topic)
    choices, topic = state.choices, state.topic.partition(":")[2]
    pictures = options((name, picture.title) for name, picture in site.pictures.items())
    return {
        "lesson-lives": marked(value=str(choices.lives or "")),
        "lesson-picture": fill(*pictures, value=choices.picture),
        "lesson-case": marked(value=choices.case),
        "lesson-order": marked(value=choices.order),
        "lesson-clue": marked(value=choices.description),
        "lesson-activity": marked(value=choices.activity),
        "lesson-typeface": marked(value=choices.typeface),
        "lesson-capitals": marked(checked=choices.counts_capitals),
        "lesson-hint": marked(checked=choices.allows_hint),
        "lesson-topic": fill(*options((name, it.title) for name, it in packs.items()), value=topic),
        "topic-buttons": fill(
            *lesson_buttons(state.topic, packs[topic].title),
            *other_uses(state.topic, packs[topic].title),
        ),
        "homework-link": _homework(*state[2:]) if state.homework_link else fill(hidden=True),
    }
