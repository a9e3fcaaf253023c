"""One word's play as a short text, from which its result is replayed.

A log is the guesses in order: a letter as itself, a wrong word in brackets, and the right word as
`!`. It starts with `*` if help was used, and ends with `.` if the word is unfinished.
Each try in Spell it follows on a line of its own.
"""

import re
from typing import NamedTuple

from hangman.engine.board import Board, Guess
from hangman.engine.errors import InputError
from hangman.engine.hosts import ClassicHost
from hangman.engine.spelling import Entry
from hangman.runs.lesson import Lesson
from hangman.runs.spelling import outcome_of
from hangman.text import tr

UNTOUCHED = "."


class Mark(NamedTuple):
    """How one word went. `result` is `won`, `lost` or `unplayed`, or in a grid `unfinished`.

    In a lesson with Spell it, that is the result, and `typed` has the wrong tries. If hangman came
    first, `hangman` says how that went.
    """

    result: str = "unplayed"
    misses: int = 0
    is_helped: bool = False
    typed: tuple[str, ...] = ()
    hangman: str = ""


def log_of(board: Board, *, is_helped: bool) -> str:
    guesses = (
        guess.text if not guess.is_call else "!" if positions else f"({guess.text})"
        for guess, positions, _ in board.clues
    )
    return "*" * is_helped + "".join(guesses) + "." * (not board.is_over)


def was_helped(log: str) -> bool:
    return log.startswith("*")


def board_of(lesson: Lesson, entry: Entry, log: str) -> Board:
    """Replay a log against its word. An InputError if it can't have happened."""
    board, word = lesson.start(entry), entry.word
    for call, key in re.findall(r"\(([^()]+)\)|(.)", log.removeprefix("*").removesuffix("."), re.S):
        guess = Guess(call or word, is_call=True) if call or key == "!" else Guess(key)
        board.check_guess(guess)
        board = board.after(ClassicHost(word).answer(board, guess))
    if board.is_over == log.endswith("."):
        raise InputError(tr("The guesses don’t finish the word."))
    return board


def tries_of(log: str) -> tuple[str, ...]:
    return tuple(log.split("\n")[1:])


def log_of_tries(tries: tuple[str, ...]) -> str:
    return "".join(f"\n{it}" for it in tries)


def _hangman_mark(lesson: Lesson, entry: Entry, log: str) -> Mark:
    if not log:
        return Mark()
    board = board_of(lesson, entry, log)
    return Mark("won" if board.outcome == "won" else "lost", len(board.misses), was_helped(log))


def mark_of(lesson: Lesson, entry: Entry, log: str) -> Mark:
    if lesson.choices.activity == "hangman":
        return _hangman_mark(lesson, entry, log)
    guesses, tries = log.partition("\n")[0], tries_of(log)
    first = _hangman_mark(lesson, entry, guesses).result if guesses else ""
    if not tries:
        return Mark(hangman=first)
    is_won = outcome_of(lesson, entry, tries) == "won"
    wrong = tries[: len(tries) - is_won]
    return Mark("won" if is_won else "lost", len(wrong), typed=wrong, hangman=first)


def marks_of(lesson: Lesson, logs: tuple[str, ...]) -> tuple[Mark, ...]:
    """`logs` are in the list's order."""
    if len(logs) != lesson.size:
        raise InputError(tr("It has the wrong number of words."))
    return tuple(mark_of(lesson, *pair) for pair in zip(lesson.words.entries, logs, strict=True))
