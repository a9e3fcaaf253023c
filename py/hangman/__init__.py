"""Honest Hangman's engine. The names in `__all__` are the whole public Python API."""

from hangman.engine.board import Board, Clue, Guess
from hangman.engine.errors import InputError
from hangman.engine.hosts import ClassicHost, EvilHost, play
from hangman.engine.pool import Pool
from hangman.engine.rules import Rules

__version__ = "1.0.0"
__all__ = [
    "Board",
    "ClassicHost",
    "Clue",
    "EvilHost",
    "Guess",
    "InputError",
    "Pool",
    "Rules",
    "play",
]
