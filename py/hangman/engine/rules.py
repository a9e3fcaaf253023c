"""The rules that hold for one game."""

from dataclasses import dataclass

from hangman.engine.arguments import require
from hangman.engine.errors import InputError
from hangman.text import tr

MAX_LIVES = 26
WORD_LIVES = 6
PHRASE_LIVES = 8
GALLOWS_MISSES = 4


@dataclass(frozen=True)
class Rules:
    lives: int = WORD_LIVES
    draw_gallows: bool = False
    sudden_death: bool = False

    def __post_init__(self) -> None:
        if type(self.lives) is not int or not 1 <= self.lives <= MAX_LIVES:
            raise InputError(tr("Lives must be a whole number from 1 to {most}.", most=MAX_LIVES))
        require(self.draw_gallows, bool, "draw_gallows")
        require(self.sudden_death, bool, "sudden_death")

    @property
    def total_lives(self) -> int:
        """Drawing the gallows puts four more misses first."""
        return self.lives + GALLOWS_MISSES * self.draw_gallows


def usual_lives(shape: str) -> int:
    return PHRASE_LIVES if " " in shape else WORD_LIVES
