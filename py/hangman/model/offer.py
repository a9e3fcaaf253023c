"""Something that the player may do next."""

from typing import NamedTuple

from hangman.text import Text


class Offer(NamedTuple):
    label: Text
    action: str
    value: str = ""
