"""The second opinion: answers and counts worked out again with plain strings.

It shares no code with the hosts or their bitsets, and is meant to be read by a sceptic.
"""

from typing import Literal, NamedTuple

from hangman.engine.alphabet import Alphabet, capital
from hangman.engine.board import Board, Clue
from hangman.engine.secret import shape_of
from hangman.proof.commitment import Opening


class Verdict(NamedTuple):
    """`turn` counts from 1, and is set when one answer is at fault."""

    status: Literal["verified", "contradicted", "unverified"]
    reason: str
    turn: int | None = None


def contradicted(reason: str, turn: int | None = None) -> Verdict:
    return Verdict("contradicted", f"Turn {turn}: {reason}" if turn else reason, turn)


def still_fitting(words: list[str], clue: Clue, alphabet: Alphabet) -> list[str]:
    """The words of which this clue is true."""
    for position, letter in zip(clue.positions, clue.letters, strict=True):
        words = [word for word in words if word[position] == letter]
    if clue.guess.is_call:
        call = alphabet.loose(clue.guess.text)
        return [word for word in words if (alphabet.loose(word) == call) == clue.is_hit]
    key, times = clue.guess.text, len(clue.positions)
    return [w for w in words if (w if w.isascii() else alphabet.fold(w)).count(key) == times]


def _describe(clue: Clue) -> str:
    if clue.guess.is_call:
        return f"the call “{clue.guess.text}” was {'right' if clue.is_hit else 'wrong'}"
    if not clue.is_hit:
        return f"there was no {capital(clue.guess.text)}"
    places = ", ".join(str(position + 1) for position in clue.positions)
    return f"{capital(clue.guess.text)} stood at {places} and nowhere else"


def recheck(board: Board, word: str) -> Verdict:
    """Whether every answer on the board is true of this word."""
    if shape_of(word) != board.shape:
        return contradicted(f"“{word}” does not fit the blanks that were shown.")
    for turn, clue in enumerate(board.clues, start=1):
        if not still_fitting([word], clue, board.alphabet):
            return contradicted(
                f"the host said {_describe(clue)}, which is false of “{word}”.", turn
            )
    return Verdict("verified", f"Every answer is true of “{word}”.")


def check_opening(board: Board, commitment: str | None, opening: Opening) -> Verdict:
    """Whether the revealed word is the committed one, and every answer was true of it."""
    recomputed = opening.commitment
    if commitment and recomputed and recomputed != commitment:
        return contradicted("The nonce and word don't give the hash shown before the first guess.")
    answers = recheck(board, opening.word)
    if answers.status != "verified":
        return answers
    if not (commitment and recomputed):
        return Verdict("unverified", "Hashing failed, so nothing shows that the word stayed fixed.")
    return Verdict("verified", f"The hash matches, and every answer is true of “{opening.word}”.")
