"""From settings to a new game."""

from dataclasses import replace

from hangman.app.decks import Decks
from hangman.app.game import Game
from hangman.app.session import Session
from hangman.app.settings import Settings
from hangman.engine.alphabet import ENGLISH, Alphabet
from hangman.engine.board import Board
from hangman.engine.chance import below
from hangman.engine.pool import Pool
from hangman.engine.secret import BLANK, Entry, shape_of
from hangman.proof.commitment import Opening, draw_nonce, sha256
from hangman.proof.cut import Cut


def commit_to(
    session: Session,
    settings: Settings,
    entry: Entry,
    category: str = "",
    alphabet: Alphabet = ENGLISH,
    pool_hash: str | None = None,
) -> Game:
    opening = Opening(draw_nonce(session.platform.entropy), entry.word, alphabet)
    shape = shape_of(entry.word)
    board = Board(shape, settings.rules_for(shape), alphabet)
    return Game(
        session.new_id(),
        settings,
        board,
        opening,
        opening.commitment,
        pool_hash,
        category,
        entry.description,
    )


async def deal(session: Session, settings: Settings) -> Game:
    library, entropy = session.library, session.platform.entropy
    if settings.mode == "pack":
        entries = await library.pack(settings.pack)
        entry = Decks(session.store, entropy).draw(settings.deck, entries)
        return commit_to(session, settings, entry, library.packs[settings.pack])
    pool = await library.pool(settings.pool, settings.length)
    if settings.host != "classic" or settings.is_cut:
        shape = BLANK * settings.length
        board = Board(shape, settings.rules_for(shape))
        cut = (
            Cut.sealed(draw_nonce(entropy), below(pool.size, entropy)) if settings.is_cut else None
        )
        return Game(session.new_id(), settings, board, pool_hash=sha256(pool.text), cut=cut)
    entry = Entry(pool.word(below(pool.size, entropy)))
    return commit_to(session, settings, entry, pool_hash=sha256(pool.text))


def after_cut(session: Session, game: Game, cut: Cut, pool: Pool) -> Game:
    """The same game, now committed to the word that the cut picks."""
    entry = Entry(pool.word(cut.index(pool.size)))
    dealt = commit_to(session, game.settings, entry, pool_hash=game.pool_hash)
    return replace(dealt, id=game.id, cut=cut)
