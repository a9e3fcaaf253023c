"""Seeded positions from whole games, for measuring Perfect."""

import random
from collections.abc import Iterator
from itertools import islice

from hangman.engine.board import Board, Guess
from hangman.engine.hint import likeliest_letter, safest_letter
from hangman.engine.hosts import EvilHost, play
from hangman.engine.pool import Pool
from hangman.engine.rules import WORD_LIVES, Rules
from hangman.shipped_pools import pool_files
from hangman.solver.perfect import PerfectHost
from hangman_tools.commands.figures import FREQUENCY_ORDER

LENGTHS = range(5, 13)
# How often a player guesses without looking at the words, from never to always.
CARELESSNESS = (0.0, 0.25, 0.5, 1.0)

Position = tuple[str, Board, Guess]


def _next_guess(rng: random.Random, board: Board, pool: Pool, carelessness: float) -> Guess:
    if rng.random() >= carelessness:
        adviser = rng.choice((likeliest_letter, safest_letter))
        if hint := adviser(board, pool):
            return Guess(hint.letter)
    untried = [key for key in FREQUENCY_ORDER if not board.has_tried(Guess(key))]
    # Even careless players lean towards common letters.
    return Guess(untried[int(len(untried) * rng.random() ** 2)])


def _games(rng: random.Random, tier: str) -> Iterator[Position]:
    pools = {f"{tier}-{n}": Pool(pool_files()[f"{tier}-{n}"]) for n in LENGTHS}
    while True:
        for name, pool in pools.items():
            host = PerfectHost(pool) if rng.random() < 0.5 else EvilHost(pool)
            carelessness = rng.choice(CARELESSNESS)
            board = Board("_" * pool.length, Rules(WORD_LIVES))
            while not board.is_over:
                guess = _next_guess(rng, board, pool, carelessness)
                yield name, board, guess
                board = play(board, host, guess)


def perfect_positions(count: int = 1000, seed: int = 1, tier: str = "everyday") -> list[Position]:
    """Each is a pool's name, a board still in play, and the letter guessed next."""
    return list(islice(_games(random.Random(seed), tier), count))
