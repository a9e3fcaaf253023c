"""What the page asks of the solver's worker, and what comes back."""

from typing import Literal, NamedTuple

from hangman.engine.board import Board, Clue, Guess


class Question(NamedTuple):
    """Perfect's answer to a `guess`, a `hint` against a host, or best play against `opponent`."""

    board: Board
    guess: Guess | None = None
    hint: str = ""
    opening: str = ""
    opponent: Literal["evil", "perfect"] = "perfect"


class Reply(NamedTuple):
    clue: Clue | None = None
    is_proved: bool = False
    letter: str = ""
    misses: int = 0
    at_least: int = 0
