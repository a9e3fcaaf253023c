"""All that the shared screen is told. It can't say who lost, nor show a word that is in play."""

from typing import NamedTuple

from hangman.engine.board import Board
from hangman.room.snapshot import Presence
from hangman.text import Readable


class Attendee(NamedTuple):
    """`finished` counts words, won or not. Together it is 1 or 0, for the word in play."""

    token: str
    name: Readable
    presence: Presence
    finished: int
    is_held_back: bool


class ClassWord(NamedTuple):
    """The word that a class plays together. `written` is empty until it is closed."""

    place: int
    start: Board
    description: str
    written: str


class Overview(NamedTuple):
    """`seconds` is the time for each word, or 0."""

    title: str
    size: int
    phase: str
    is_together: bool
    seconds: int
    seconds_left: int | None
    word: ClassWord | None
    pupils: tuple[Attendee, ...]
