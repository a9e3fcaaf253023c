"""The types of documents that are nothing but storage's own."""

from typing import Annotated, NamedTuple

from hangman.engine.codec import FLAT
from hangman.engine.errors import InputError
from hangman.engine.fields import Json
from hangman.model.game import Game
from hangman.proof.audit import recheck
from hangman.text import tr


class Pointer(NamedTuple):
    id: str


class Typed(NamedTuple):
    text: str


class SavedGame(NamedTuple):
    """`saved_at` is in milliseconds, and later than that of every game saved before."""

    saved_at: int
    game: Annotated[Game, FLAT]

    def check(self) -> None:
        game, opening = self.game, self.game.opening
        if opening:
            is_sound = recheck(game.board, opening.word, opening.spelling).status == "verified"
        else:
            is_sound = game.mode.dodges or game.awaits_cut
        if not is_sound or len(game.place) not in (0, 2):
            raise InputError(tr("The saved answers don't fit the saved word."))

    def merged(self, other: "SavedGame") -> "SavedGame":
        return max(self, other, key=lambda it: (it.game.is_over, len(it.game.board.clues)))


class RoomSave(NamedTuple):
    """`state` is a side's own, which storage doesn't read."""

    saved_at: int
    state: Json


class DeletedHeading(NamedTuple):
    """`name` is the user's own, if the thing has one. `deleted_at` is in milliseconds."""

    kind: str
    name: str
    deleted_at: int


class Deleted(NamedTuple):
    """`texts` would put it back. They go by area and key, as in `local/counts`."""

    heading: Annotated[DeletedHeading, FLAT]
    texts: dict[str, str | None]


class Copying(NamedTuple):
    """When something precious first changed after the latest backup. 0 if nothing has."""

    changed_at: int
