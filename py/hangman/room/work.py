"""One pupil's way through a live lesson."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from hangman.engine.board import Board
from hangman.engine.errors import InputError
from hangman.room.lesson_news import Number, shortened
from hangman.room.setter import Round
from hangman.runs.lesson import Lesson
from hangman.runs.run import Played, Result, Run, Summary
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

    def run(self, lesson: Lesson) -> Run:
        if not len(self.logs) == lesson.size >= self.place:
            raise InputError(tr("It has the wrong number of words."))
        run = Run(lesson, id=self.id, name=self.name)
        for number, (entry, log) in enumerate(zip(lesson.words.entries, self.logs, strict=True)):
            if log:
                result: Result = "lost" if number in self.missed else "won"
                run = run.with_turn(entry.key, Played(result, log))
        return run


@dataclass
class Work:
    """`round` is the word that they are on, with their board alone. Its number is its place."""

    token: str
    run: Run
    order: list[int] = field(default_factory=list)
    round: Round | None = None
    is_helped: bool = False

    @property
    def place(self) -> int:
        return self.round.number if self.round else 0

    @property
    def board(self) -> Board | None:
        return self.round.boards[self.token] if self.round else None

    @property
    def is_closed(self) -> bool:
        return bool(self.round and self.round.is_over)

    @property
    def has_finished(self) -> bool:
        return bool(self.board and self.board.is_over)

    @cached_property
    def summary(self) -> Summary:
        """Only once there is no word left to play."""
        return shortened(self.run.summary)

    def note(self, if_unfinished: Result) -> None:
        """Write down the word that they are on. A result, once written, never changes."""
        if (board := self.board) is None or self.is_closed:
            return
        key = self.run.lesson.words.entries[self.order[self.place - 1]].key
        if self.run.of(key).result == "waiting":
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
        word = self.place, self.board, self.is_helped, self.is_closed
        return SavedWork(run.id, run.name, run.logs, missed, *word)
