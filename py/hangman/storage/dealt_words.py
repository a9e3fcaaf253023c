"""Which words of a pack or a list have come up, so that none repeats until all have."""

from collections.abc import Sequence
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
    """What this pass through a list has dealt, and which of those were missed."""

    dealt: tuple[str, ...] = ()
    missed: tuple[str, ...] = ()

    def remaining(self, entries: Sequence[Entry]) -> list[Entry]:
        dealt = set(self.dealt)
        return [entry for entry in entries if entry.key not in dealt]


def _parse(data: Json) -> Progress:
    hidden = unmask(data)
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
        (dealt, missed), word = self.read(), entry.key
        self.write(Progress(dealt + (word,) * (word not in dealt), missed + (word,) * (not won)))
