"""Choosing a letter: by how common the known words are, and by spelling for any other word."""

import re
from collections.abc import Mapping
from functools import lru_cache
from heapq import nlargest
from math import fsum
from operator import itemgetter
from typing import NamedTuple

from hangman.engine.alphabet import Alphabet
from hangman.engine.arguments import require
from hangman.engine.board import Board
from hangman.engine.errors import InputError
from hangman.engine.secret import BLANK
from hangman.robot.fillings import fillings
from hangman.robot.letter_model import LetterModel
from hangman.robot.planning import best_of
from hangman.text import tr

# It plans ahead among this many letters, once this many words hold this share of the weight.
PLANNED_LETTERS, PLANNED_WORDS, PLANNED_SHARE = 5, 400, 0.6


class Move(NamedTuple):
    """`chance` is that of the letter being there, and `known` counts the known words that fit."""

    letter: str
    chance: float
    known: int


class _Belief(NamedTuple):
    """For one word of the board: each letter's chance of being in it, by its number.

    `likeliest` has words and weights to plan with, if few enough hold most of the weight.
    """

    chances: list[float]
    known: int
    likeliest: list[tuple[bytes, float]]


class Guesser:
    """Call it with a Board for a letter.

    `weights` are of words made of the alphabet's keys. All other words together weigh about 1.
    """

    def __init__(self, weights: Mapping[str, float], alphabet: Alphabet) -> None:
        self.alphabet = alphabet
        self._numbers = {ord(key): number for number, key in enumerate(alphabet.keys, start=1)}
        spelled = "\0".join(weights).translate(self._numbers).encode("latin-1").split(b"\0")
        self._weights = dict(zip(spelled, weights.values(), strict=False))
        self._model = LetterModel(spelled, len(alphabet.keys))
        self._move = lru_cache(maxsize=20_000)(self._find_move)
        self._text_of = lru_cache(maxsize=None)(self._words_of_length)

    def _words_of_length(self, length: int) -> bytes:
        return b"\0".join([b"", *(word for word in self._weights if len(word) == length), b""])

    def _belief(self, pattern: str, untried: bytes) -> _Belief:
        choices = [untried if it == BLANK else bytes([self._numbers[ord(it)]]) for it in pattern]
        fits = b"".join(b"[%s]" % re.escape(letters) for letters in choices)
        known = re.findall(b"\0(%s)(?=\0)" % fits, self._text_of(len(pattern)))
        weighed = fillings(self._model, choices) | {word: self._weights[word] for word in known}
        sums = [0.0] * self._model.size
        for word, weight in weighed.items():
            for letter in set(word):
                sums[letter] += weight
        total = fsum(weighed.values()) or 1.0
        top = nlargest(PLANNED_WORDS, weighed.items(), key=itemgetter(1))
        is_enough = fsum(weight for _, weight in top) >= PLANNED_SHARE * total
        return _Belief([it / total for it in sums], len(known), top if is_enough else [])

    def _find_move(self, words: tuple[str, ...], untried: bytes, lives: int) -> Move:
        beliefs = [self._belief(word, untried) for word in words]

        def chance(letter: int) -> float:
            absent = 1.0
            for belief in beliefs:
                absent *= 1 - belief.chances[letter]
            return min(1 - absent, 1.0)

        best, *others = sorted(untried, key=chance, reverse=True)[:PLANNED_LETTERS]
        if len(beliefs) == 1 and beliefs[0].likeliest:
            best = best_of([best, *others], beliefs[0].likeliest, untried, lives)
        return Move(self.alphabet.keys[best - 1], chance(best), min(it.known for it in beliefs))

    def move(self, board: Board) -> Move:
        require(board, Board, "The board")
        if board.alphabet != self.alphabet or board.is_over:
            raise InputError(tr("The robot needs an unfinished game in its own alphabet."))
        tried = {clue.guess.text for clue in board.clues if not clue.guess.is_call}
        untried = bytes(self._numbers[ord(key)] for key in self.alphabet.keys if key not in tried)
        if not untried:
            raise InputError(tr("Every letter has been tried."))
        words = re.split(r"[ 0-9]+", self.alphabet.fold(board.pattern))
        return self._move(tuple(it for it in words if BLANK in it), untried, board.lives)

    def __call__(self, board: Board) -> str:
        return self.move(board).letter
