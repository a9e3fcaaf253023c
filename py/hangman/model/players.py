"""The people who share a device."""

from typing import Annotated, NamedTuple

from hangman.engine.codec import most, one_of, via
from hangman.engine.names import plain_name

PICTURES = ("🦊", "🐶", "🐼", "🐸", "🦁", "🐯", "🐰", "🐙", "🐝", "🚀", "🌈", "⚽")
MOST_PLAYERS = 40


class Player(NamedTuple):
    name: Annotated[str, via(Annotated[str, most(40)], str, plain_name)]
    picture: Annotated[str, one_of(PICTURES)] = PICTURES[0]
