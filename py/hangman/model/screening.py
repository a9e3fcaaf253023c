"""The one rule for which words the page may print, suggest or deal.

A word may be shown if it is in a screened pool, or in the source of the game being played. An
unscreened pool is a game's source only once this player has named it, and only for this visit.
Anything else, such as the dictionary, may be counted but never shown.
"""

from typing import NamedTuple

from hangman.engine.alphabet import capital
from hangman.engine.pool import Pool, WordSet
from hangman.model.game import Game
from hangman.model.panel import Panel
from hangman.model.settings import Settings
from hangman.model.sources import PoolWords
from hangman.model.word_files import SCREENED, WordFiles, pool_file


def pool_of(settings: Settings) -> str:
    return settings.source.pool if isinstance(settings.source, PoolWords) else PoolWords.pool


class Consent:
    """The unscreened pools that the player has named. It is never stored."""

    def __init__(self) -> None:
        self._pools = set(SCREENED)

    def give(self, settings: Settings) -> None:
        self._pools.add(pool_of(settings))

    def covers(self, settings: Settings) -> bool:
        return pool_of(settings) in self._pools

    def within(self, panel: Panel) -> Panel:
        """The same choices, with Family in place of a pool that wasn't named."""
        return panel if panel.pool in self._pools else panel._replace(pool=PoolWords.pool)


def label_of(game: Game) -> str:
    """Its pattern, for a list of games. Those outlast the visit, and a pattern can be read."""
    board = game.board if pool_of(game.settings) in SCREENED else game.board.before(0)
    return capital(board.written, board.alphabet)


class Showable(NamedTuple):
    """A pool to count over, and those of its words that may be shown."""

    pool: Pool
    shown: WordSet

    @classmethod
    def own(cls, source: Pool) -> "Showable":
        return cls(source, source.everything)

    def commonest(self, words: WordSet, most: int) -> list[str]:
        words &= self.shown
        found: list[str] = []
        while words and len(found) < most:
            found.append(self.pool.commonest(words))
            words &= words - 1
        return found


async def showable_dictionary(files: WordFiles, length: int, revealed: str) -> Showable:
    """For a game whose word came from no public list. That word is the game's own source."""
    pool, fit = await files.dictionary_words(length), {revealed}
    for tier in SCREENED:
        if files.size(tier, length):
            fit.update((await files.text(files.current(pool_file(tier, length)))).split())
    return Showable(pool, int("".join("01"[word in fit] for word in reversed(pool.words)), 2))
