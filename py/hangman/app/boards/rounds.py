"""Dealing a board's words, one round through the list at a time."""

from dataclasses import replace

from hangman.app.boards.word_board import WordBoard
from hangman.app.dealing import commit_to
from hangman.app.decks import Deck, Decks
from hangman.app.game import Game
from hangman.app.session import Session
from hangman.engine.board import Board
from hangman.engine.chance import choose
from hangman.engine.errors import InputError
from hangman.engine.pool import Pool
from hangman.engine.secret import Entry, shape_of
from hangman.proof.commitment import sha256


class Rounds:
    """`mode` is board or evil-board; each keeps its own place in the list."""

    def __init__(self, session: Session, board: WordBoard, mode: str) -> None:
        self._session = session
        self._decks = Decks(session.store, session.platform.entropy)
        self.board = board
        self.settings = board.settings(mode)
        self.entries = board.playable(mode)
        if not self.entries:
            raise InputError("Evil needs single words, and this board has none.")

    @property
    def _deck(self) -> Deck:
        return self._decks.read(self.settings.deck)

    @property
    def is_used_up(self) -> bool:
        return not self._deck.remaining(self.entries)

    @property
    def missed(self) -> list[Entry]:
        missed = set(self._deck.missed)
        return [entry for entry in self.entries if entry.word in missed]

    def start_again(self, *, only_missed: bool = False) -> None:
        known = {entry.word for entry in self.entries} - set(self._deck.missed)
        self._decks.write(self.settings.deck, Deck(tuple(sorted(known)) if only_missed else ()))

    def deal(self) -> Game:
        session, settings, alphabet = self._session, self.settings, self.board.alphabet
        remaining = self._deck.remaining(self.entries) or self.entries
        heading = (
            f"{self.board.name} ({len(self.entries) - len(remaining) + 1} of {len(self.entries)})"
        )
        if settings.host == "evil":
            # Evil's word is known only at the end, and leaves the deck then.
            shape = shape_of(choose(remaining, session.platform.entropy).word)
            words = tuple(entry.word for entry in remaining if len(entry.word) == len(shape))
            start = Board(shape, settings.rules_for(shape), alphabet)
            pool_hash = sha256(Pool.of(words, alphabet).text)
            return Game(
                session.new_id(),
                settings,
                start,
                pool_hash=pool_hash,
                category=heading,
                own_words=words,
            )
        entry = self._decks.draw(settings.deck, self.entries)
        game = commit_to(session, settings, entry, heading, alphabet)
        shape = game.board.shape
        alike = (
            e.word for e in self.entries if len(e.word) == len(shape) and shape_of(e.word) == shape
        )
        return replace(game, own_words=tuple(alike))
