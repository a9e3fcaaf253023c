"""One game on this screen, secret included, and the ways to start one."""

from dataclasses import dataclass, replace
from typing import Annotated

from hangman.engine.alphabet import ALPHABETS, ENGLISH, Alphabet
from hangman.engine.board import Board, Guess
from hangman.engine.chance import Entropy, below
from hangman.engine.codec import SPARSE
from hangman.engine.pool import Pool
from hangman.engine.secret import shape_of
from hangman.engine.spelling import Entry, marks_of
from hangman.model.modes import Mode
from hangman.model.settings import Settings
from hangman.proof.commitment import Opening, draw_nonce, sha256
from hangman.proof.cut import Cut
from hangman.runs.logs import board_of, was_helped
from hangman.runs.run import Run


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
    gave_up: bool = False
    cut: Cut | None = None
    # The turns on which the Perfect host ran out of budget.
    unproved: tuple[int, ...] = ()
    # Guesses that the Perfect host is still thinking about.
    unanswered: tuple[Guess, ...] = ()
    # A word list's words of this shape, as written. The game keeps them, as the list may change.
    own_words: tuple[str, ...] = ()
    # Which word of a list this is, and of how many.
    place: tuple[int, ...] = ()
    # The only keys on offer, for a young child.
    keys: Annotated[str, SPARSE] = ""

    @property
    def is_over(self) -> bool:
        return self.gave_up or self.board.is_over

    @property
    def awaits_cut(self) -> bool:
        return self.cut is not None and self.cut.number is None

    @property
    def is_begun(self) -> bool:
        """Whether anyone would miss it. A friend's or a list's word counts from its deal."""
        return (
            bool(
                self.board.clues
                or self.unanswered
                or self.gave_up
                or (self.cut and not self.awaits_cut)
            )
            or not self.settings.is_the_sites
        )

    @property
    def mode(self) -> Mode:
        return self.settings.mode

    def fits(self, wanted: Settings) -> bool:
        return self.settings.deals_like(wanted, self.board.shape)


def new_id(entropy: Entropy) -> str:
    return entropy(8).hex()


def sealed_game(
    settings: Settings, entry: Entry, entropy: Entropy, alphabet: Alphabet = ENGLISH
) -> Game:
    opening = Opening(draw_nonce(entropy), entry.word, alphabet, entry.spelling)
    shape = shape_of(entry.word)
    board = Board(shape, settings.rules.for_shape(shape), alphabet, marks=marks_of(entry.written))
    return Game(
        new_id(entropy), settings, board, opening, opening.commitment, description=entry.description
    )


def classic_game(settings: Settings, pool_text: str, entropy: Entropy, *, is_cut: bool) -> Game:
    """From a word file, whose words may differ in length."""
    words, alphabet = pool_text.split(), ALPHABETS[settings.words]
    place = below(len(words), entropy)
    if not is_cut:
        game = sealed_game(settings, Entry(words[place]), entropy, alphabet)
        return replace(game, pool_hash=sha256(pool_text))
    # Until the cut this board only stands in: the word, and so its length, is not yet known.
    board = Board(shape_of(words[0]), settings.rules.for_shape(""), alphabet)
    cut = Cut.sealed(draw_nonce(entropy), place)
    return Game(new_id(entropy), settings, board, pool_hash=sha256(pool_text), cut=cut)


def run_game(settings: Settings, run: Run, entry: Entry, entropy: Entropy) -> Game:
    """A word of a run, freshly sealed, with whatever the run says was guessed at it."""
    lesson, log = run.lesson, run.of(entry.key).log
    shown = lesson.choices.description
    return replace(
        sealed_game(settings, entry, entropy, lesson.words.alphabet),
        board=board_of(lesson, entry, log),
        hinted=was_helped(log),
        category=lesson.words.name,
        description=entry.description * (shown != "never"),
        description_shown=shown == "shown",
        place=run.place,
    )


def dodging_game(settings: Settings, pool: Pool, entropy: Entropy) -> Game:
    board = Board(pool.shape, settings.rules.for_shape(pool.shape), pool.alphabet)
    return Game(new_id(entropy), settings, board, pool_hash=sha256(pool.text))


def after_cut(game: Game, cut: Cut, words: list[str], entropy: Entropy) -> Game:
    """The same game, now committed to the word that the cut picks."""
    entry = Entry(words[cut.index(len(words))])
    sealed = sealed_game(game.settings, entry, entropy, game.board.alphabet)
    return replace(sealed, id=game.id, pool_hash=game.pool_hash, cut=cut)
