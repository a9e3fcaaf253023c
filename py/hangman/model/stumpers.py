"""A player's best words against the robot."""

from typing import NamedTuple

from hangman.engine.alphabet import Alphabet
from hangman.engine.spelling import Entry

_KEPT = 10


class Stumper(NamedTuple):
    """`unfound` counts the blanks that were left when the robot ran out of its `lives`."""

    entry: Entry
    alphabet: Alphabet
    lives: int
    unfound: int
    is_known: bool


class Stumpers(NamedTuple):
    """The best first. Any jumble of letters wins, so words that the robot knows rank higher."""

    best: tuple[Stumper, ...] = ()

    def merged(self, other: "Stumpers") -> "Stumpers":
        ranked = sorted(
            {*self.best, *other.best},
            key=lambda it: (not it.is_known, -it.lives, -it.unfound, it.entry),
        )
        each_once: dict[str, Stumper] = {}
        for stumper in ranked:
            each_once.setdefault(stumper.entry.key, stumper)
        return Stumpers(tuple(each_once.values())[:_KEPT])
