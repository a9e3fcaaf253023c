"""One pupil's way through a live lesson."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, NamedTuple

from hangman.engine.board import Board
from hangman.engine.codec import SPARSE
from hangman.engine.errors import InputError
from hangman.engine.spelling import Entry
from hangman.room.dictation import Dictation, Tries, Typed
from hangman.room.lesson_news import Number, shortened
from hangman.room.places import Places
from hangman.room.setter import Round
from hangman.runs.lesson import Lesson
from hangman.runs.logs import log_of_tries, tries_of
from hangman.runs.run import Played, Result, Run, Summary
from hangman.runs.spelling import as_typed
from hangman.text import tr


class SavedWork(NamedTuple):
    """`missed` holds the numbers of the words that were lost, which spares replaying every log."""

    id: str
    name: str
    logs: tuple[str, ...]
    missed: tuple[int, ...]
    place: Number
    board: Board | None
    is_helped: bool
    is_closed: bool
    tries: Annotated[Typed, SPARSE] = ()

    def run(self, lesson: Lesson) -> Run:
        places = Places.of(lesson.choices, lesson.size)
        if len(self.logs) != lesson.size or self.place > places.last:
            raise InputError(tr("It has the wrong number of words."))
        run = Run(lesson, id=self.id, name=self.name)
        run = self._with_logs(run, [log.partition("\n")[0] for log in self.logs])
        if not places.is_spelling(self.place):
            return run
        return self._with_logs(run.spelling(), [log_of_tries(tries_of(it)) for it in self.logs])

    def _with_logs(self, run: Run, logs: list[str]) -> Run:
        for number, (entry, log) in enumerate(zip(run.lesson.words.entries, logs, strict=True)):
            if log:
                result: Result = "lost" if number in self.missed else "won"
                run = run.with_turn(entry.key, Played(result, log))
        return run


@dataclass
class Dictated:
    """A word in Spell it. Its tries are in the run."""

    number: int
    is_over: bool = False


@dataclass
class Work:
    """`round` is the word that they are on, with their board alone. Its number is its place."""

    token: str
    run: Run
    order: list[int] = field(default_factory=list)
    round: Round | Dictated | None = None
    is_helped: bool = False

    @property
    def place(self) -> int:
        return self.round.number if self.round else 0

    @property
    def board(self) -> Board | None:
        return self.round.boards[self.token] if isinstance(self.round, Round) else None

    @property
    def entry(self) -> Entry:
        return self.run.lesson.words.entries[self.order[self.place - 1]]

    @property
    def result(self) -> Result:
        return self.run.of(self.entry.key).result if self.round else "waiting"

    @property
    def tries(self) -> tuple[str, ...]:
        return tries_of(self.run.of(self.entry.key).log) if self.round else ()

    @property
    def is_closed(self) -> bool:
        return bool(self.round and self.round.is_over)

    @property
    def has_finished(self) -> bool:
        return self.board.is_over if self.board else self.result in ("won", "lost")

    @cached_property
    def summary(self) -> Summary:
        """Only once there is no word left to play."""
        return shortened(self.run.summary)

    def spell(self, tries: Tries | None) -> None:
        """Take the tries that are new. Those at another word are late, and are ignored."""
        if (
            tries
            and isinstance(self.round, Dictated)
            and tries.place == self.place
            and not self.is_closed
        ):
            for typed in filter(as_typed, tries.typed[len(self.tries) :]):
                self.run = self.run.trying(self.entry, typed)

    def dictation(self, letters: str) -> Dictation | None:
        if not isinstance(self.round, Dictated):
            return None
        words = replace(self.run.lesson.words, entries=(self.entry,))
        result = "passed" if self.is_closed and self.result == "waiting" else self.result
        return Dictation(self.place, words, letters, self.tries, result, self.is_closed)

    def note(self, if_unfinished: Result) -> None:
        """Write down the word that they are on. A result, once written, never changes."""
        if self.round is None or self.is_closed or self.result != "waiting":
            return
        key = self.entry.key
        if (board := self.board) is None:
            self.run = self.run.with_turn(key, self.run.of(key)._replace(result=if_unfinished))
        else:
            result = if_unfinished if board.outcome == "playing" else board.outcome
            self.run = self.run.noting(key, board, result, is_helped=self.is_helped)

    def close(self, if_unfinished: Result = "passed") -> None:
        self.note(if_unfinished)
        if self.round:
            self.round.is_over = True

    def saved(self) -> SavedWork:
        run = self.run
        keys = (entry.key for entry in run.lesson.words.entries)
        missed = tuple(number for number, key in enumerate(keys) if key in run.missed_keys)
        word = self.place, self.board, self.is_helped, self.is_closed, self.tries
        return SavedWork(run.id, run.name, run.logs, missed, *word)
