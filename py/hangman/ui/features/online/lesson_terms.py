"""From a lesson to what a room carries of it, and back again in a pupil's page."""

from contextlib import suppress

from hangman.engine.alphabet import alphabet_for
from hangman.engine.errors import InputError
from hangman.engine.fields import required
from hangman.runs.choices import LessonChoices
from hangman.model.lessons.attempt import log_of
from hangman.runs.lesson import Lesson
from hangman.runs.rule_choice import RuleChoice
from hangman.runs.word_list import MAX_NAME, WordList
from hangman.room.lesson.course import Plan
from hangman.room.lesson_news import LessonNews


def plan_of(lesson: Lesson) -> Plan:
    words, choices = lesson.words, lesson.choices
    entries = words.entries
    if choices.description == "never":
        entries = tuple(entry._replace(description="") for entry in entries)
    terms = {
        "choices": choices.to_json(),
        "rules": lesson.rules.to_json(),
        "alphabet": words.alphabet.code,
    }
    return Plan(
        words.name,
        terms,
        entries,
        tuple(map(lesson.start, range(lesson.size))),
        lesson.order,
        lambda board, is_helped: log_of(board, is_helped=is_helped),
    )


def choices_in(lesson: LessonNews) -> LessonChoices:
    """The usual ones, if the teacher's can't be read."""
    with suppress(InputError):
        return LessonChoices.from_json(required(lesson.terms, "choices", dict))
    return LessonChoices()


def missed_words(lesson: LessonNews) -> WordList:
    return WordList(
        name=lesson.title[:MAX_NAME],
        alphabet=alphabet_for(required(lesson.terms, "alphabet", str)),
        rules=RuleChoice.from_json(required(lesson.terms, "rules", dict)),
        entries=lesson.summary.missed if lesson.summary else (),
    ).checked()
