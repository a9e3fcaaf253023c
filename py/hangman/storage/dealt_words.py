"""Which words of a pack or a list have come up, so that none repeats until all have."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hangman.engine.chance import Entropy, choose
from hangman.engine.fields import Json, listed
from hangman.engine.spelling import Entry
from hangman.model.settings import Settings
from hangman.storage.documents import Documents
from hangman.storage.masking import mask, unmask

DEALT = "deck:"
_MOST = 100_000


class Progress(NamedTuple):
    """`missed` outlasts a pass: a word leaves it only by being won.

    While `practice` holds words, they are dealt instead, and `practised` keeps the place.
    """

    dealt: tuple[str, ...] = ()
    missed: tuple[str, ...] = ()
    practice: tuple[str, ...] = ()
    practised: tuple[str, ...] = ()

    def in_play(self, entries: Sequence[Entry]) -> list[Entry]:
        return among(entries, self.practice) if self.practice else list(entries)

    def remaining(self, entries: Sequence[Entry]) -> list[Entry]:
        done = set(self.practised if self.practice else self.dealt)
        return [entry for entry in self.in_play(entries) if entry.key not in done]


def among(entries: Sequence[Entry], keys: Iterable[str]) -> list[Entry]:
    wanted = set(keys)
    return [entry for entry in entries if entry.key in wanted]


def _parse(data: Json) -> Progress:
    hidden: Json = {"practice": [], "practised": []} | unmask(data)
    return Progress(*(tuple(listed(hidden, name, str, _MOST)) for name in Progress._fields))


def dealt_key(settings: Settings) -> str:
    return f"{DEALT}{settings.mode}-{settings.pack}"


class DealtWords:
    def __init__(self, local: Documents, settings: Settings, entropy: Entropy) -> None:
        self._local = local
        self._key = dealt_key(settings)
        self._entropy = entropy

    def read(self) -> Progress:
        return self._local.read(self._key, _parse) or Progress()

    def write(self, progress: Progress) -> None:
        # Masked, because the last word dealt is the secret in play.
        self._local.write(self._key, mask(progress._asdict(), self._entropy), (_parse, progress))

    def draw(self, entries: Sequence[Entry]) -> Entry:
        progress = self.read()
        remaining = progress.remaining(entries)
        if not remaining:
            # A fresh pass must not open with the word that closed the last one.
            remaining = Progress(progress.dealt[-1:]).remaining(entries) or list(entries)
            progress = Progress()
        entry = choose(remaining, self._entropy)
        self.write(progress._replace(dealt=(*progress.dealt, entry.key)))
        return entry

    def note_result(self, entry: Entry, *, won: bool) -> None:
        progress, word = self.read(), entry.key
        missed = tuple(it for it in progress.missed if it != word) + (word,) * (not won)
        progress = progress._replace(missed=missed)
        if word in progress.practice:
            self.write(progress._replace(practised=(*progress.practised, word)))
        else:
            self.write(progress._replace(dealt=tuple(dict.fromkeys((*progress.dealt, word)))))
