"""Shorthand that many tests share."""

import random
from functools import cache

from hangman.engine.alphabet import ENGLISH
from hangman.engine.board import Board, Guess
from hangman.engine.hosts import ClassicHost, play
from hangman.engine.pool import Pool
from hangman.engine.rules import Rules
from hangman.engine.secret import shape_of
from hangman.shipped_pools import alphabet_of, pool_files


def guesses(text):
    """`"a b !word"` is the letters a and b, then a call of `word`."""
    return [Guess(t[1:].replace("+", " "), True) if t[0] == "!" else Guess(t) for t in text.split()]


def played(host, shape, text, alphabet=ENGLISH, **rules):
    board = Board(shape, Rules(**rules), alphabet)
    for guess in guesses(text):
        board = play(board, host, guess)
    return board


def classic(word, text, alphabet=ENGLISH, **rules):
    return played(ClassicHost(word), shape_of(word), text, alphabet, **rules)


@cache
def pool_named(name):
    return Pool(pool_files()[name], alphabet_of(name))


def random_words(rng, letters="abcde", length=4, most=40):
    made = ("".join(rng.choices(letters, k=length)) for _ in range(rng.randint(1, most)))
    return list(dict.fromkeys(made))


def seeded_entropy(seed):
    return random.Random(seed).randbytes
