"""One pupil's go at a lesson. It holds only guesses: every result comes from replaying them.

A word's log is its guesses in order: a letter as itself, a wrong word in brackets, and the right
word as `!`. It starts with `*` if help was used, and ends with `.` if it was stopped unfinished.
"""

import re
from typing import NamedTuple

from hangman.engine.board import Board, Guess
from hangman.engine.errors import InputError
from hangman.engine.fields import Json, listed, optional, short_text
from hangman.engine.hosts import ClassicHost
from hangman.engine.names import plain_name
from hangman.runs.choices import MAX_WORDS
from hangman.runs.lesson import Lesson
from hangman.text import tr

_MOST_ATTEMPTS = 999


class Mark(NamedTuple):
    """How one word went. `result` is `won`, `lost` or `unplayed`."""

    result: str = "unplayed"
    misses: int = 0
    is_helped: bool = False


class Attempt(NamedTuple):
    """`logs` are in the list's order, and empty for a word that wasn't played.

    `number` says which attempt it is for that pupil on their device.
    """

    id: str
    name: str
    logs: tuple[str, ...]
    number: int = 1

    def with_log(self, number: int, log: str) -> "Attempt":
        return self._replace(logs=(*self.logs[:number], log, *self.logs[number + 1 :]))

    @property
    def played(self) -> int:
        return sum(map(bool, self.logs))

    def to_json(self) -> Json:
        # The name comes first, so that even a link that is cut off says whose it is.
        return {"name": self.name, "id": self.id, "logs": list(self.logs), "number": self.number}

    @classmethod
    def from_json(cls, data: Json) -> "Attempt":
        name, logs = plain_name(short_text(data, "name", 40)), listed(data, "logs", str, MAX_WORDS)
        number = min(max(optional(data, "number", int) or 1, 1), _MOST_ATTEMPTS)
        return cls(short_text(data, "id", 32), name, tuple(logs), number)


def log_of(board: Board, *, is_helped: bool) -> str:
    guesses = (
        guess.text if not guess.is_call else "!" if positions else f"({guess.text})"
        for guess, positions, _ in board.clues
    )
    return "*" * is_helped + "".join(guesses) + "." * (not board.is_over)


def board_of(lesson: Lesson, number: int, log: str) -> Board:
    """Replay a log against its word. An InputError if it can't have happened."""
    board, word = lesson.start(number), lesson.words.entries[number].word
    for call, key in re.findall(r"\(([^()]+)\)|(.)", log.removeprefix("*").removesuffix("."), re.S):
        guess = Guess(call or word, is_call=True) if call or key == "!" else Guess(key)
        board.check_guess(guess)
        board = board.after(ClassicHost(word).answer(board, guess))
    if board.is_over == log.endswith("."):
        raise InputError(tr("The guesses don’t finish the word."))
    return board


def mark_of(lesson: Lesson, number: int, log: str) -> Mark:
    if not log:
        return Mark()
    board = board_of(lesson, number, log)
    return Mark("won" if board.outcome == "won" else "lost", len(board.misses), log[0] == "*")


def marks_of(lesson: Lesson, attempt: Attempt) -> tuple[Mark, ...]:
    if len(attempt.logs) != lesson.size:
        raise InputError(tr("It has the wrong number of words."))
    return tuple(mark_of(lesson, number, log) for number, log in enumerate(attempt.logs))
