"""Spell it in a live lesson: the word that a pupil is sent, and their page's hold on it."""

from typing import Annotated, NamedTuple

from hangman.engine.codec import SPARSE, most, via, within
from hangman.engine.errors import InputError
from hangman.engine.spelling import MAX_SPELLING, Entry
from hangman.runs.choices import MAX_WORDS, LessonChoices
from hangman.runs.lesson import Lesson
from hangman.runs.run import Result
from hangman.runs.spelling import TRIES, as_typed, outcome_of
from hangman.runs.word_list import WordList
from hangman.text import tr

Place = Annotated[int, within(1, 2 * MAX_WORDS)]
Typed = Annotated[tuple[Annotated[str, most(MAX_SPELLING)], ...], most(TRIES)]


def _single(words: WordList) -> WordList:
    if len(words.entries) != 1:
        raise InputError(tr("It has the wrong number of words."))
    return words


class Dictation(NamedTuple):
    """The word in play, which the pupil's device needs in order to say it.

    `letters` are those of the whole list, so that the keys don't give this word's away.
    Once it `is_closed`, the teacher's page has saved its `tries` and `result`.
    """

    place: Place
    words: Annotated[WordList, via(WordList, lambda it: it, _single)]
    letters: str
    tries: Typed = ()
    result: Result = "waiting"
    is_closed: bool = False

    @property
    def entry(self) -> Entry:
        return self.words.entries[0]


class Tries(NamedTuple):
    """All of a pupil's tries at one word, so that sending them again does no harm."""

    place: Place
    typed: Typed


class Spelling(NamedTuple):
    """The word on a pupil's screen, with their own tries. `is_late` if one of them didn't count."""

    word: Dictation
    choices: LessonChoices
    is_copied: Annotated[bool, SPARSE] = False
    is_late: Annotated[bool, SPARSE] = False

    @property
    def lesson(self) -> Lesson:
        return Lesson(self.word.words, self.choices)

    @property
    def outcome(self) -> str:
        """The page needn't wait to be told what it can see, but the teacher's has the last word."""
        own = outcome_of(self.lesson, self.word.entry, self.word.tries)
        return own if self.word.result == "waiting" else self.word.result

    @property
    def must_copy(self) -> bool:
        return self.outcome == "lost" and not self.is_copied

    def trying(self, typed: str) -> "Spelling":
        if self.outcome != "waiting" or not (typed := as_typed(typed)):
            return self
        return self._replace(word=self.word._replace(tries=(*self.word.tries, typed)))

    def hearing(self, told: Dictation) -> "Spelling":
        """Until the word is closed, a reload may have cost the teacher's page some tries."""
        own = self.word
        if told.place != own.place or own.is_closed:
            return self
        if told.is_closed or len(told.tries) >= len(own.tries):
            return self._replace(word=told, is_late=len(told.tries) < len(own.tries))
        return self
