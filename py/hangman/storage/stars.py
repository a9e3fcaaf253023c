"""The most stars earned on each puzzle."""

from typing import NamedTuple

from hangman.engine.errors import InputError
from hangman.engine.fields import Json, required
from hangman.storage.documents import Documents
from hangman.text import tr

STARS = "puzzles"


class Stars(NamedTuple):
    by_number: dict[int, int]

    def to_json(self) -> Json:
        return {"stars": {str(number): stars for number, stars in self.by_number.items()}}

    @classmethod
    def from_json(cls, data: Json) -> "Stars":
        saved = required(data, "stars", dict)
        if not all(
            n.isdecimal() and len(n) < 7 and 1 <= required(saved, n, int) <= 3 for n in saved
        ):
            raise InputError(tr("A count is out of range."))
        return cls({int(number): stars for number, stars in saved.items()})


def read_stars(local: Documents) -> dict[int, int]:
    stars = local.read(STARS, Stars.from_json)
    return stars.by_number if stars else {}


def note_stars(local: Documents, number: int, stars: int) -> None:
    if stars > (known := read_stars(local)).get(number, 0):
        local.write(STARS, Stars(known | {number: stars}).to_json())
