"""Hosts answer a guess with a clue. The rules don't know which one they are talking to."""

from dataclasses import dataclass
from typing import Protocol

from hangman.engine.board import Board, Clue, Guess
from hangman.engine.errors import InputError
from hangman.engine.pool import Group, Pool, WordSet
from hangman.engine.secret import is_canonical, shape_of
from hangman.text import tr


class Host(Protocol):
    def answer(self, board: Board, guess: Guess) -> Clue: ...


def play(board: Board, host: Host, guess: Guess) -> Board:
    """The board after a guess. A repeat, or a guess after the end, never reaches the host."""
    if board.is_over or board.has_tried(guess):
        return board
    board.check_guess(guess)
    return board.after(host.answer(board, guess))


@dataclass(frozen=True, repr=False)
class ClassicHost:
    """Holds one canonical secret."""

    secret: str

    def answer(self, board: Board, guess: Guess) -> Clue:
        alphabet = board.alphabet
        if not is_canonical(self.secret, alphabet) or shape_of(self.secret) != board.shape:
            raise InputError(
                tr("The secret must be in canonical form, and have the board's shape.")
            )
        if not guess.is_call:
            filled = tuple(
                p for p in board.blanks if alphabet.key_for(self.secret[p]) == guess.text
            )
        elif alphabet.loose(guess.text) == alphabet.loose(self.secret):
            filled = board.blanks
        else:
            filled = ()
        return Clue(guess, filled, "".join(self.secret[position] for position in filled))


def evil_preference(group: Group) -> tuple[int, int, tuple[int, ...], str]:
    """Sorts first the largest group, then the fewest positions, then the smallest ones."""
    return -group.words.bit_count(), len(group.positions), group.positions, group.letters


def evil_group(pool: Pool, words: WordSet, key: str) -> Group:
    missed = words ^ (words & pool.containing[key])
    size = missed.bit_count()
    # A tie goes to the miss, so only a larger group matters, and most are dropped early.
    larger = pool.hits_above(words, key, size) if 2 * size < words.bit_count() else []
    return min(larger, key=evil_preference) if larger else Group(missed)


@dataclass(frozen=True)
class EvilHost:
    """Holds a whole pool and keeps the largest group, as in Keith Schwarz's assignment."""

    pool: Pool

    def answer(self, board: Board, guess: Guess) -> Clue:
        if not (survivors := self.pool.survivors(board)):
            raise InputError(tr("No word of the pool fits the board."))
        if not guess.is_call:
            group = evil_group(self.pool, survivors, guess.text)
            return Clue(guess, group.positions, group.letters)
        if survivors & ~self.pool.called(guess):
            return Clue(guess)
        return ClassicHost(self.pool.commonest(survivors)).answer(board, guess)
