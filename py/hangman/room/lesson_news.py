"""What a live lesson adds to the messages of a room. A word's round number is its place."""

from dataclasses import replace
from typing import Annotated, Literal, NamedTuple

from hangman.engine.codec import SPARSE, most, to_json, via, within
from hangman.engine.errors import InputError
from hangman.engine.fields import compact
from hangman.engine.secret import MAX_CATEGORY
from hangman.engine.spelling import Entry
from hangman.room.dictation import Dictation, Spelling, Tries
from hangman.room.places import Places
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
    """The lesson as one pupil may know it. `summary` comes once they have no word left to play.

    `is_missed` says that their word in hangman is over, and counts as a miss.
    """

    title: Annotated[str, most(MAX_CATEGORY)]
    choices: LessonChoices
    size: Number
    name: Annotated[str, most(_MAX_SEAT_NAME)]
    phase: Phase
    is_together: bool
    seconds_left: Number | None = None
    summary: Annotated[Summary | None, via(Summary, lambda it: it, _possible)] = None
    dictation: Annotated[Dictation | None, SPARSE] = None
    is_missed: Annotated[bool, SPARSE] = False

    @property
    def places(self) -> Places:
        return Places.of(self.choices, self.size)


class PupilNews(NamedTuple):
    """The places of the word that a pupil `wants`, was last `helped` with, and has `unchecked`."""

    wants: Number = 0
    helped: Number = 0
    unchecked: Number = 0
    tries: Annotated[Tries | None, SPARSE] = None


class Pupil(NamedTuple):
    """What a guest keeps of a lesson. `wants` is past the last word once they see the summary."""

    lesson: LessonNews
    wants: Number = 0
    helped: Number = 0
    spelling: Annotated[Spelling | None, SPARSE] = None

    @property
    def shows_summary(self) -> bool:
        return self.lesson.summary is not None and self.wants > self.lesson.places.last

    @property
    def is_behind(self) -> bool:
        """Whether the class has gone on while they were copying a word."""
        told, own = self.lesson.dictation, self.spelling
        return bool(told and own and told.place > own.word.place)

    def news(self, guessed: int, *, is_guessing: bool) -> PupilNews:
        """`guessed` is the place of their latest word in hangman."""
        news = PupilNews(max(self.wants, guessed), self.helped, guessed * is_guessing)
        if self.spelling is None:
            return news
        # Only this word's tries can be sent again, so they stay on it until those are saved.
        word = self.spelling.word
        wants = word.place + (word.is_closed and self.wants > word.place)
        return news._replace(wants=wants, tries=Tries(word.place, word.tries))

    def moving_on(self, verified: int) -> "Pupil":
        """`verified` is the place of their latest word in hangman, if that is over, or 0."""
        lesson = self.lesson
        if lesson.summary:
            return self._replace(wants=lesson.places.last + 1)
        if lesson.dictation and self.is_behind:
            return self._replace(spelling=Spelling(lesson.dictation, lesson.choices))
        done = self.spelling.word.place if self.spelling else verified
        return self._replace(wants=done + 1) if done else self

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
        if old.dictation and not (
            lesson.dictation and lesson.dictation.place >= old.dictation.place
        ):
            lesson = lesson._replace(dictation=old.dictation)
        if own := self.spelling:
            is_idle = own.word.is_closed and not own.must_copy
        goes_on = is_idle and lesson.summary and not old.summary
        wants = lesson.places.last + 1 if goes_on else self.wants
        return self._replace(lesson=lesson, wants=wants, spelling=self._spelling_after(lesson))

    def _spelling_after(self, lesson: LessonNews) -> Spelling | None:
        """A new word takes the screen as it comes, unless they are still copying the last."""
        own, told, before = self.spelling, lesson.dictation, self.lesson.dictation
        if told is None:
            return own
        is_new = before is None or told.place > before.place
        if own is None or (is_new and not own.must_copy):
            return Spelling(told, lesson.choices)
        return own.hearing(told)
