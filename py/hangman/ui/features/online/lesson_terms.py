"""From a lesson to what a room carries of it, and back again in a pupil's page."""

from contextlib import suppress

from hangman.engine.alphabet import alphabet_for
from hangman.engine.codec import from_json, to_json
from hangman.engine.errors import InputError
from hangman.engine.fields import required
from hangman.room.lesson.course import Plan
from hangman.room.lesson_news import LessonNews
from hangman.runs.choices import LessonChoices
from hangman.runs.lesson import Lesson
from hangman.runs.logs import log_of
from hangman.runs.rule_choice import RuleChoice
from hangman.runs.word_list import MAX_NAME, WordList


def plan_of(lesson: Lesson) -> Plan:
    words, choices = lesson.words, lesson.choices
    entries = words.entries
    if choices.description == "never":
        entries = tuple(entry._replace(description="") for entry in entries)
    terms = {
        "choices": to_json(choices),
        "rules": to_json(lesson.rules),
        "alphabet": words.alphabet.code,
    }
    return Plan(
        words.name,
        terms,
        entries,
        tuple(map(lesson.start, entries)),
        lesson.order,
        lambda board, is_helped: log_of(board, is_helped=is_helped),
    )


def choices_in(lesson: LessonNews) -> LessonChoices:
    """The usual ones, if the teacher's can't be read."""
    with suppress(InputError):
        return from_json(LessonChoices, lesson.terms.get("choices"))
    return LessonChoices()


def missed_words(lesson: LessonNews) -> WordList:
    return WordList(
        name=lesson.title[:MAX_NAME],
        alphabet=alphabet_for(required(lesson.terms, "alphabet", str)),
        rules=from_json(RuleChoice, lesson.terms.get("rules")),
        entries=lesson.summary.missed if lesson.summary else (),
    )
