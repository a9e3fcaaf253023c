"""Words that a player missed, and when each comes back."""

from datetime import date
from typing import Annotated, NamedTuple

from hangman.engine.alphabet import Alphabet
from hangman.engine.codec import within
from hangman.engine.spelling import Entry
from hangman.model.days import ONE_DAY, Day

# A missed word is due at once. These are the days to wait after each time that it is then got.
WAITS = (1, 3, 7, 21)
MOST_WORDS = 500


class TrickyWord(NamedTuple):
    """`step` counts the times that it has been got since it was last missed."""

    entry: Entry
    alphabet: Alphabet
    due: Day
    step: Annotated[int, within(0, len(WAITS))] = 0

    @property
    def key(self) -> tuple[str, str]:
        return self.alphabet.code, self.entry.key


class TrickyWords(NamedTuple):
    """The one that was played longest ago comes first."""

    words: tuple[TrickyWord, ...] = ()

    def due(self, today: date) -> list[TrickyWord]:
        return [word for word in self.words if word.due <= today]

    def after(
        self, entry: Entry, alphabet: Alphabet, today: date, *, is_got: bool
    ) -> "TrickyWords":
        """Getting a word before it is due moves nothing."""
        word = TrickyWord(entry, alphabet, today)
        rest = tuple(it for it in self.words if it.key != word.key)
        known = next((it for it in self.words if it.key == word.key), None)
        if not is_got:
            return TrickyWords((*rest, word)[-MOST_WORDS:])
        if known is None or known.due > today:
            return self
        if known.step == len(WAITS):
            return TrickyWords(rest)
        later = known._replace(due=today + WAITS[known.step] * ONE_DAY, step=known.step + 1)
        return TrickyWords((*rest, later))

    def merged(self, other: "TrickyWords") -> "TrickyWords":
        own = {word.key for word in self.words}
        theirs = (word for word in other.words if word.key not in own)
        return TrickyWords((*theirs, *self.words)[-MOST_WORDS:])
