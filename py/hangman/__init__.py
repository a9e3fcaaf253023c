"""Honest Hangman's engine. The names in `__all__` are the whole public Python API."""

from typing import TYPE_CHECKING

from hangman.engine.board import Board, Clue, Guess
from hangman.engine.errors import InputError
from hangman.engine.hosts import ClassicHost, EvilHost, play
from hangman.engine.pool import Pool
from hangman.engine.rules import Rules

if TYPE_CHECKING:
    from hangman.shipped_pools import load_pool
    from hangman.shipped_robot import load_robot, score
    from hangman.solver.perfect import PerfectHost
    from hangman.solver.solving import solve

__version__ = "2.0.0"
__all__ = [
    "Board",
    "ClassicHost",
    "Clue",
    "EvilHost",
    "Guess",
    "InputError",
    "PerfectHost",
    "Pool",
    "Rules",
    "load_pool",
    "load_robot",
    "play",
    "score",
    "solve",
]

# The browser imports this file at start, and must not wait for these.
_ON_FIRST_USE = {
    "PerfectHost": "hangman.solver.perfect",
    "load_pool": "hangman.shipped_pools",
    "load_robot": "hangman.shipped_robot",
    "score": "hangman.shipped_robot",
    "solve": "hangman.solver.solving",
}


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


if not TYPE_CHECKING:  # or a type checker would accept any name at all

    def __getattr__(name: str) -> object:
        if name not in _ON_FIRST_USE:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(__import__(_ON_FIRST_USE[name], fromlist=[name]), name)
