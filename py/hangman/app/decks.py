"""Dealing from a pack or a board with no repeats until it is used up."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from hangman.app.store import Store, mask, unmask
from hangman.engine.chance import Entropy, choose
from hangman.engine.fields import Json, listed
from hangman.engine.secret import Entry

DECK = "deck:"
_MOST = 100_000


@dataclass(frozen=True)
class Deck:
    """What this round through a list has dealt, and which of those were missed."""

    dealt: tuple[str, ...] = ()
    missed: tuple[str, ...] = ()

    def remaining(self, entries: Sequence[Entry]) -> list[Entry]:
        dealt = set(self.dealt)
        return [entry for entry in entries if entry.word not in dealt]


def _parse(data: Json) -> Deck:
    deck = unmask(data)
    return Deck(tuple(listed(deck, "dealt", str, _MOST)), tuple(listed(deck, "missed", str, _MOST)))


class Decks:
    def __init__(self, store: Store, entropy: Entropy) -> None:
        self._store = store
        self._entropy = entropy

    def read(self, name: str) -> Deck:
        return self._store.read(DECK + name, _parse) or Deck()

    def write(self, name: str, deck: Deck) -> None:
        # Masked, because the last word dealt is the secret in play.
        hidden = {"dealt": list(deck.dealt), "missed": list(deck.missed)}
        self._store.write(DECK + name, mask(hidden, self._entropy))

    def draw(self, name: str, entries: Sequence[Entry]) -> Entry:
        deck = self.read(name)
        remaining = deck.remaining(entries)
        if not remaining:
            # A fresh round must not open with the word that closed the last one.
            remaining = Deck(deck.dealt[-1:]).remaining(entries) or list(entries)
            deck = Deck()
        entry = choose(remaining, self._entropy)
        self.write(name, replace(deck, dealt=(*deck.dealt, entry.word)))
        return entry

    def note_result(self, name: str, word: str, *, won: bool) -> None:
        deck = self.read(name)
        dealt = deck.dealt if word in deck.dealt else (*deck.dealt, word)
        self.write(name, Deck(dealt, deck.missed if won else (*deck.missed, word)))
