"""One game on this screen, secret included, and the ways to start one."""

from dataclasses import dataclass, replace

from hangman.engine.alphabet import ENGLISH, Alphabet
from hangman.engine.board import Board, Guess
from hangman.engine.chance import Entropy, below
from hangman.engine.pool import Pool
from hangman.engine.secret import Entry, shape_of
from hangman.model.settings import PANEL_MODES, Settings
from hangman.proof.commitment import Opening, draw_nonce, sha256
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
    # What a friend typed, or a word list's name.
    category: str = ""
    description: str = ""
    description_shown: bool = False
    hinted: bool = False
    cut: Cut | None = None
    # The turns on which the Perfect host ran out of budget.
    unproved: tuple[int, ...] = ()
    # Guesses that the Perfect host is still thinking about.
    unanswered: tuple[Guess, ...] = ()
    # A word list's words of this shape. The game keeps them, since the list may be edited.
    own_words: tuple[str, ...] = ()
    # Which word of a list this is, and of how many.
    place: tuple[int, ...] = ()

    @property
    def awaits_cut(self) -> bool:
        return self.cut is not None and self.cut.number is None

    @property
    def is_begun(self) -> bool:
        """Whether anyone would miss it. A friend's or a list's word counts from its deal."""
        return bool(self.board.clues or self.unanswered) or self.settings.mode not in PANEL_MODES

    def fits(self, wanted: Settings) -> bool:
        return self.settings.deals_like(wanted, self.board.shape)


def new_id(entropy: Entropy) -> str:
    return entropy(8).hex()


def sealed_game(
    settings: Settings, entry: Entry, entropy: Entropy, alphabet: Alphabet = ENGLISH
) -> Game:
    opening = Opening(draw_nonce(entropy), entry.word, alphabet)
    shape = shape_of(entry.word)
    board = Board(shape, settings.rules.for_shape(shape), alphabet)
    return Game(
        new_id(entropy), settings, board, opening, opening.commitment, description=entry.description
    )


def pool_game(settings: Settings, pool: Pool, entropy: Entropy) -> Game:
    if settings.host == "classic" and not settings.is_cut:
        game = sealed_game(settings, Entry(pool.word(below(pool.size, entropy))), entropy)
        return replace(game, pool_hash=sha256(pool.text))
    board = Board(pool.shape, settings.rules.for_shape(pool.shape), pool.alphabet)
    cut = Cut.sealed(draw_nonce(entropy), below(pool.size, entropy)) if settings.is_cut else None
    return Game(new_id(entropy), settings, board, pool_hash=sha256(pool.text), cut=cut)


def after_cut(game: Game, cut: Cut, pool: Pool, entropy: Entropy) -> Game:
    """The same game, now committed to the word that the cut picks."""
    sealed = sealed_game(game.settings, Entry(pool.word(cut.index(pool.size))), entropy)
    return replace(sealed, id=game.id, pool_hash=game.pool_hash, cut=cut)
