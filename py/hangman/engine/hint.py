"""The hint. It is given a Board and a public pool, so it knows only what the player could."""

from operator import itemgetter
from typing import NamedTuple

from hangman.engine.board import Board
from hangman.engine.hosts import evil_group
from hangman.engine.pool import Pool, WordSet


class Hint(NamedTuple):
    """A letter and its reason: `words` of the `survivors` hold it, or at worst are left by it."""

    letter: str
    words: int
    survivors: int


def _useful_keys(board: Board, pool: Pool, survivors: WordSet) -> list[tuple[int, str]]:
    """Untried keys that occur in some survivor, commonest first, ties alphabetical."""
    tried = {clue.guess.text for clue in board.clues if not clue.guess.is_call}
    counts = [
        (count, key)
        for key, words in pool.containing.items()
        if key not in tried and (count := (survivors & words).bit_count())
    ]
    return sorted(counts, key=itemgetter(0), reverse=True)


def likeliest_letter(board: Board, pool: Pool) -> Hint | None:
    """Against a fixed word: the letter in the most survivors. None if no word fits."""
    survivors = pool.survivors(board)
    for count, key in _useful_keys(board, pool, survivors):
        return Hint(key, count, survivors.bit_count())
    return None


def safest_letter(board: Board, pool: Pool) -> Hint | None:
    """Against a host that dodges: the letter whose largest group is smallest."""
    survivors = pool.survivors(board)
    total = survivors.bit_count()
    order = pool.alphabet.keys.index
    best: Hint | None = None
    for count, key in _useful_keys(board, pool, survivors):
        # A letter's miss is one of its groups, so no rarer letter can do better.
        largest = total - count
        if best and largest > best.words:
            break
        if count > largest:
            largest = evil_group(pool, survivors, key).words.bit_count()
        if best is None or (largest, order(key)) < (best.words, order(best.letter)):
            best = Hint(key, largest, total)
        if total == 1:
            break  # every letter of the last word is as good, and they come in order
    return best
