"""A finished game told in words: which were let go at each guess, and which were kept."""

from collections.abc import Mapping
from typing import NamedTuple

from hangman.engine.alphabet import Alphabet
from hangman.engine.board import Board, Clue, Guess
from hangman.engine.pool import WordSet
from hangman.model.screening import Showable

# About two lines of a phone.
_LETTERS_SHOWN = 40
_FEWEST_SHOWN = 2


class Sample(NamedTuple):
    """How many words there are, and the commonest that may be shown, as they are spelled."""

    total: int
    words: tuple[str, ...]


class Step(NamedTuple):
    """A host that dodges is said to think of its commonest word, the one it would name."""

    clue: Clue
    written: str
    thought_of: str
    let_go: Sample
    kept: Sample

    @property
    def is_swap(self) -> bool:
        return self.thought_of not in self.kept.words[:1]


class Story(NamedTuple):
    """`is_known` is false for a word that the dictionary lacks. Then there are no steps."""

    host: str
    word: str
    is_known: bool
    start: Sample
    steps: tuple[Step, ...]
    alphabet: Alphabet


def story_of(
    board: Board,
    searched: Board,
    known: Showable,
    host: str,
    word: str,
    spellings: Mapping[str, str],
) -> Story:
    """`searched` is the board as the pool would spell it, and `word` the one that was revealed."""

    pool = known.pool

    def sample(words: WordSet) -> Sample:
        shown = known.commonest(words, max(_FEWEST_SHOWN, _LETTERS_SHOWN // (pool.length + 1)))
        return Sample(words.bit_count(), tuple(spellings.get(it, it) for it in shown))

    left = pool.everything if searched.shape == pool.shape else 0
    start, steps = sample(left), []
    fitting = pool.survivors(searched)
    if not fitting & pool.called(Guess(word, is_call=True)):
        return Story(host, spellings.get(word, word), False, start, (), board.alphabet)
    thought_of = "".join(start.words[:1])
    for turn, clue in enumerate(board.clues, start=1):
        before, left = left, pool.survivors(searched.before(turn))
        written = board.before(turn).written
        steps.append(Step(clue, written, thought_of, sample(before ^ left), sample(left)))
        thought_of = "".join(steps[-1].kept.words[:1])
    return Story(host, spellings.get(word, word), True, start, tuple(steps), board.alphabet)
