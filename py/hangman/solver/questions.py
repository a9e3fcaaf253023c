"""What the page asks of the solver's worker, and what comes back."""

from typing import Literal, NamedTuple

from hangman.engine.board import Board, Clue, Guess


class Question(NamedTuple):
    """Perfect's answer to a `guess`, a `hint` against a host, or best play against `opponent`.

    With `is_for_robot`, the words are the robot's file, and the answer is its move.
    """

    board: Board
    guess: Guess | None = None
    hint: str = ""
    # How best play starts from the empty board, and its misses, where that is known.
    opening: str = ""
    par: int | None = None
    opponent: Literal["evil", "perfect"] = "perfect"
    is_for_robot: bool = False


class Reply(NamedTuple):
    clue: Clue | None = None
    is_proved: bool = False
    letter: str = ""
    misses: int = 0
    at_least: int = 0
    # How sure the robot is, and how many words that it knows still fit.
    percent: int = 0
    known: int = 0
