"""One game on this screen, secret included, and its saved form."""

from dataclasses import dataclass

from hangman.app.settings import PANEL_MODES, Settings
from hangman.app.store import mask, unmask
from hangman.engine.board import Board
from hangman.engine.chance import Entropy
from hangman.engine.encoding import MAX_CLUES, board_from_json, board_to_json
from hangman.engine.errors import InputError
from hangman.engine.fields import Json, listed, optional, required
from hangman.proof.audit import recheck
from hangman.proof.commitment import Opening
from hangman.proof.cut import Cut


@dataclass(frozen=True)
class Game:
    """There is no opening if the host dodges, or before the deck is cut.

    A hash is None where hashing failed.
    """

    id: str
    settings: Settings
    board: Board
    opening: Opening | None = None
    commitment: str | None = None
    pool_hash: str | None = None
    category: str = ""
    clue: str = ""
    clue_shown: bool = False
    hinted: bool = False
    cut: Cut | None = None
    # The turns on which the Perfect host ran out of budget.
    unproved: tuple[int, ...] = ()
    # A board's words of this shape. The game keeps them, since the board may be edited.
    own_words: tuple[str, ...] = ()

    @property
    def awaits_cut(self) -> bool:
        return self.cut is not None and self.cut.number is None

    @property
    def is_begun(self) -> bool:
        """Whether anyone would miss it. A friend's or a board's word counts from its deal."""
        return bool(self.board.clues) or self.settings.mode not in PANEL_MODES

    def fits(self, settings: Settings) -> bool:
        same_rules = settings.rules_for(self.board.shape) == self.board.rules
        return same_rules and settings.source == self.settings.source


def game_to_json(game: Game, entropy: Entropy) -> Json:
    hidden: Json = {"clue": game.clue, "cut": game.cut and game.cut.to_json()}
    hidden["own_words"] = "\n".join(game.own_words)
    if game.opening:
        hidden |= {"nonce": game.opening.nonce, "word": game.opening.word}
    return {
        "id": game.id,
        "settings": game.settings.to_json(),
        "board": board_to_json(game.board),
        **mask(hidden, entropy),
        "commitment": game.commitment,
        "pool_hash": game.pool_hash,
        "category": game.category,
        "clue_shown": game.clue_shown,
        "hinted": game.hinted,
        "unproved": list(game.unproved),
    }


def game_from_json(data: Json) -> Game:
    settings = Settings.from_json(required(data, "settings", dict))
    board = board_from_json(required(data, "board", dict))
    hidden = unmask(data)
    saved_cut = optional(hidden, "cut", dict)
    cut, opening = Cut.from_json(saved_cut) if saved_cut else None, None
    if settings.host == "classic" and not (cut and cut.number is None):
        opening = Opening(
            required(hidden, "nonce", str), required(hidden, "word", str), board.alphabet
        )
        if recheck(board, opening.word).status != "verified":
            raise InputError("The saved answers don't fit the saved word.")
    return Game(
        required(data, "id", str),
        settings,
        board,
        opening,
        optional(data, "commitment", str),
        optional(data, "pool_hash", str),
        required(data, "category", str),
        required(hidden, "clue", str),
        required(data, "clue_shown", bool),
        required(data, "hinted", bool),
        cut,
        tuple(listed(data, "unproved", int, MAX_CLUES)),
        tuple(required(hidden, "own_words", str).splitlines()),
    )
