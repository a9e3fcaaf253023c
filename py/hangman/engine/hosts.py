"""Hosts answer a guess with a clue. The rules don't know which one they are talking to."""

from dataclasses import dataclass
from typing import Protocol

from hangman.engine.arguments import require
from hangman.engine.board import Board, Clue, Guess, word_call
from hangman.engine.errors import InputError
from hangman.engine.pool import Group, Pool, WordSet
from hangman.engine.secret import is_canonical, shape_of
from hangman.text import tr


class Host(Protocol):
    def answer(self, board: Board, guess: Guess) -> Clue: ...


def guess_on(board: Board, guess: Guess | str) -> Guess:
    """A string is read as if typed: one letter is its key, and more are a call."""
    require(board, Board, "The board")
    if isinstance(guess, str):
        call = word_call(guess, board.alphabet)
        return Guess(board.alphabet.fold(call.text)) if len(call.text) == 1 else call
    require(guess, Guess, "A guess that is no string")
    require(guess.text, str, "A guess's text")
    require(guess.is_call, bool, "is_call")
    return guess


def guess_in(pool: Pool, board: Board, guess: Guess | str) -> Guess:
    """For a host that holds a pool, which can look up only its own keys."""
    guess = guess_on(board, guess)
    pool.check_rack(board)
    if not guess.is_call and guess.text not in pool.containing:
        board.check_guess(guess)
    return guess


def _answer(host: Host, board: Board, guess: Guess) -> Clue:
    """Anyone may write a host. `Board.after` checks the rest."""
    clue = host.answer(board, guess)
    require(clue, Clue, "A host's answer")
    require(clue.guess, Guess, "A clue's guess")
    require(clue.letters, str, "A clue's letters")
    require(clue.positions, tuple, "A clue's positions")
    for position in clue.positions:
        require(position, int, "A position")
    if clue.guess != guess:
        raise InputError("The host answered another guess than the one that was made.")
    return clue


def play(board: Board, host: Host, guess: Guess | str) -> Board:
    """The board after a guess. A repeat, or a guess after the end, never reaches the host."""
    guess = guess_on(board, guess)
    if isinstance(host, type) or not callable(getattr(host, "answer", None)):
        raise InputError("The host must be an object with `answer`, such as EvilHost(pool).")
    if board.is_over or board.has_tried(guess):
        return board
    board.check_guess(guess)
    return board.after(_answer(host, board, guess))


@dataclass(frozen=True, repr=False)
class ClassicHost:
    """Holds one canonical secret."""

    secret: str

    def __post_init__(self) -> None:
        require(self.secret, str, "The secret")

    def answer(self, board: Board, guess: Guess | str) -> Clue:
        guess, alphabet = guess_on(board, guess), board.alphabet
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

    def __post_init__(self) -> None:
        require(self.pool, Pool, "The pool")

    def answer(self, board: Board, guess: Guess | str) -> Clue:
        guess = guess_in(self.pool, board, guess)
        if not (survivors := self.pool.survivors(board)):
            raise InputError(tr("No word of the pool fits the board."))
        if not guess.is_call:
            group = evil_group(self.pool, survivors, guess.text)
            return Clue(guess, group.positions, group.letters)
        if survivors & ~self.pool.called(guess):
            return Clue(guess)
        return ClassicHost(self.pool.commonest(survivors)).answer(board, guess)
