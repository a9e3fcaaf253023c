"""What a live lesson adds to the messages of a room. A word's round number is its place."""

from dataclasses import replace
from typing import Annotated, Literal, NamedTuple

from hangman.engine.codec import most, to_json, via, within
from hangman.engine.errors import InputError
from hangman.engine.fields import compact
from hangman.engine.secret import MAX_CATEGORY
from hangman.engine.spelling import Entry
from hangman.runs.choices import MAX_WORDS, LessonChoices
from hangman.runs.run import Summary
from hangman.text import tr

Number = Annotated[int, within(0, 999_999)]
Phase = Literal["lobby", "playing", "ended"]
LOBBY: Phase = "lobby"
PLAYING: Phase = "playing"
ENDED: Phase = "ended"
_PHASES = LOBBY, PLAYING, ENDED
# What is left of a message beside the longest round.
_SUMMARY_CHARACTERS = 9000
_MAX_SEAT_NAME = 40


def shortened(summary: Summary) -> Summary:
    """If it wouldn't fit in a message, the descriptions go, and then the last words."""
    while len(compact(to_json(summary))) > _SUMMARY_CHARACTERS:
        entries = summary.missed.entries
        bare = tuple(Entry(it.word, "", it.spelling) for it in entries)
        kept = bare[:-1] if bare == entries else bare
        summary = summary._replace(missed=replace(summary.missed, entries=kept))
    return summary


def _possible(summary: Summary) -> Summary:
    if not 0 <= summary.won <= summary.played - len(summary.missed.entries) <= MAX_WORDS:
        raise InputError(tr("It has the wrong number of words."))
    return summary


class LessonNews(NamedTuple):
    """The lesson as one pupil may know it. `summary` comes once they have no word left to play."""

    title: Annotated[str, most(MAX_CATEGORY)]
    choices: LessonChoices
    size: Number
    name: Annotated[str, most(_MAX_SEAT_NAME)]
    phase: Phase
    is_together: bool
    seconds_left: Number | None = None
    summary: Annotated[Summary | None, via(Summary, lambda it: it, _possible)] = None


class PupilNews(NamedTuple):
    """The places of the word that a pupil `wants`, was last `helped` with, and has `unchecked`."""

    wants: Number = 0
    helped: Number = 0
    unchecked: Number = 0


class Pupil(NamedTuple):
    """What a guest keeps of a lesson. `wants` is past the last word once they see the summary."""

    lesson: LessonNews
    wants: Number = 0
    helped: Number = 0

    @property
    def shows_summary(self) -> bool:
        return self.lesson.summary is not None and self.wants > self.lesson.size

    @property
    def unnamed(self) -> "Pupil":
        """For saving: without what the teacher's page says again."""
        return self._replace(lesson=self.lesson._replace(name="", seconds_left=None))

    def hearing(self, lesson: LessonNews, *, is_idle: bool) -> "Pupil":
        """A late message changes nothing. A word that ends with the lesson stays to be read."""
        old = self.lesson
        if _PHASES.index(lesson.phase) < _PHASES.index(old.phase):
            return self
        if old.summary and not lesson.summary:
            return self
        goes_on = is_idle and lesson.summary and not old.summary
        return self._replace(lesson=lesson, wants=lesson.size + 1 if goes_on else self.wants)
