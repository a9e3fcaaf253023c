"""The one way in which a word becomes a tricky one, or moves along its schedule."""

from datetime import date

from hangman.engine.alphabet import Alphabet
from hangman.engine.spelling import Entry
from hangman.model.child import went_well
from hangman.model.snapshot import Snapshot
from hangman.model.tricky import TrickyWord, TrickyWords
from hangman.storage.documents import TRICKY
from hangman.storage.store import Store


def due_words(store: Store, today: date) -> list[TrickyWord]:
    return (store.get(TRICKY.at()) or TrickyWords()).due(today)


def note_word(store: Store, entry: Entry, alphabet: Alphabet, today: date, *, is_got: bool) -> None:
    if not is_got or store.get(TRICKY.at()) is not None:
        store.change(
            TRICKY.at(),
            lambda it: (it or TrickyWords()).after(entry, alphabet, today, is_got=is_got),
        )


def note_ending(store: Store, game: Snapshot, today: date) -> None:
    """A word that was got with help is left as it was, and so is one that a teacher cut short."""
    is_live_lesson = game.lesson and not game.settings and not game.watching and game.board.is_over
    if (entry := game.entry) and (game.mode.keeps_misses or is_live_lesson):
        is_got = went_well(game) if game.mode.is_for_children else game.result == "won"
        if not (is_got and game.is_helped):
            note_word(store, entry, game.board.alphabet, today, is_got=is_got)
