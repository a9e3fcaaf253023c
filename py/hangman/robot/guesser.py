"""Choosing a letter: by how common the known words are, and by spelling for any other word."""

import re
from collections.abc import Mapping
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from hangman.engine.alphabet import Alphabet
from hangman.engine.arguments import require
from hangman.engine.board import Board
from hangman.engine.errors import InputError
from hangman.engine.secret import BLANK
from hangman.robot.fillings import fillings
from hangman.robot.letter_model import LetterModel
from hangman.text import tr

# The weight of all the words that it doesn't know. Those that it knows bring their own.
UNKNOWN = 1.0


class Move(NamedTuple):
    """`chance` is that of the letter being there, and `known` counts the known words that fit."""

    letter: str
    chance: float
    known: int


class _Belief(NamedTuple):
    """For one word of the board: each letter's chance of being in it, by its number."""

    chances: list[float]
    known: int


class Guesser:
    """Call it with a Board for a letter. `weights` are of words made of the alphabet's keys."""

    def __init__(self, weights: Mapping[str, float], alphabet: Alphabet) -> None:
        self.alphabet = alphabet
        self._numbers = {ord(key): number for number, key in enumerate(alphabet.keys, start=1)}
        spelled = "\0".join(weights).translate(self._numbers).encode("latin-1").split(b"\0")
        self._weights = dict(zip(spelled, weights.values(), strict=False))
        self._model = LetterModel(spelled, len(alphabet.keys))
        self._belief = lru_cache(maxsize=20_000)(self._find_belief)
        self._text_of = lru_cache(maxsize=None)(self._words_of_length)

    def _words_of_length(self, length: int) -> bytes:
        return b"\0".join([b"", *(word for word in self._weights if len(word) == length), b""])

    def _find_belief(self, pattern: str, untried: bytes) -> _Belief:
        choices = [untried if it == BLANK else bytes([self._numbers[ord(it)]]) for it in pattern]
        fits = b"".join(b"[%s]" % re.escape(letters) for letters in choices)
        known = re.findall(b"\0(%s)(?=\0)" % fits, self._text_of(len(pattern)))
        weighed = {word: UNKNOWN * it for word, it in fillings(self._model, choices).items()}
        weighed.update((word, self._weights[word]) for word in known)
        sums = [0.0] * self._model.size
        for word, weight in weighed.items():
            for letter in set(word):
                sums[letter] += weight
        total = fsum(weighed.values()) or 1.0
        return _Belief([it / total for it in sums], len(known))

    def move(self, board: Board) -> Move:
        require(board, Board, "The board")
        if board.alphabet != self.alphabet or board.is_over:
            raise InputError(tr("The robot needs an unfinished game in its own alphabet."))
        tried = {clue.guess.text for clue in board.clues if not clue.guess.is_call}
        keys = [key for key in self.alphabet.keys if key not in tried]
        if not keys:
            raise InputError(tr("Every letter has been tried."))
        untried = bytes(self._numbers[ord(key)] for key in keys)
        words = [
            it for it in re.split(r"[ 0-9]+", self.alphabet.fold(board.pattern)) if BLANK in it
        ]
        beliefs = [self._belief(word, untried) for word in words]

        def chance(key: str) -> float:
            absent = 1.0
            for belief in beliefs:
                absent *= 1 - belief.chances[self._numbers[ord(key)]]
            return 1 - absent

        best = max(keys, key=chance)
        return Move(best, min(chance(best), 1.0), min(belief.known for belief in beliefs))

    def __call__(self, board: Board) -> str:
        return self.move(board).letter
