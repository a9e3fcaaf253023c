"""The form of choices, and a topic as a lesson."""

from typing import NamedTuple

from hangman.model.site import Site
from hangman.model.word_files import Pack
from hangman.runs.choices import LessonChoices
from hangman.ui.views.lesson_buttons import lesson_buttons, other_uses
from hangman.ui.views.markup import View, fill, marked, options, remembered


class LessonsState(NamedTuple):
    choices: LessonChoices = LessonChoices()
    topic: str = "pack:animals"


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
    }
