"""Choosing a hint from a Board and public word lists, and putting its reason into words."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from hangman.app.markup import count
from hangman.engine.board import Board, Clue
from hangman.engine.hint import likeliest_letter, safest_letter
from hangman.engine.pool import Pool


class Advice(NamedTuple):
    letter: str
    reason: str


NO_WORD_FITS = Advice("", "No word that I know fits, so you’re on your own.")


def from_pool(board: Board, pool: Pool, *, dodging: bool) -> Advice:
    hint = safest_letter(board, pool) if dodging else likeliest_letter(board, pool)
    if hint is None:
        return NO_WORD_FITS
    if hint.survivors == 1:
        return Advice(hint.letter, "is in the one word that still fits.")
    if dodging:
        return Advice(hint.letter, f"leaves at most {hint.words:,} of {hint.survivors:,} words.")
    return Advice(hint.letter, f"is in {hint.words:,} of the {hint.survivors:,} words that fit.")


def word_spans(shape: str) -> list[range]:
    return [range(*run.span()) for run in re.finditer("_+", shape)]


def one_word(board: Board, span: range, *, is_whole: bool) -> Board:
    """One word of the board, as the dictionary would spell it: without accents."""
    clues = []
    for clue in board.clues:
        if not clue.guess.is_call:
            places = tuple(p - span.start for p in clue.positions if p in span)
            clues.append(Clue(clue.guess, places, clue.guess.text * len(places)))
        elif is_whole:
            clues.append(clue)
    return Board(board.shape[span.start : span.stop], board.rules, board.alphabet, tuple(clues))


def from_dictionary(board: Board, pools: Mapping[int, Pool]) -> Advice:
    """For a secret on no list: the surest letter for any one of its words."""
    spans = word_spans(board.shape)
    is_one = len(spans) == 1
    hints = [
        (hint.words / hint.survivors, -number, hint)
        for number, span in enumerate(spans, start=1)
        if len(span) in pools
        and (hint := likeliest_letter(one_word(board, span, is_whole=is_one), pools[len(span)]))
    ]
    if not hints:
        return NO_WORD_FITS
    _, number, hint = max(hints)
    place = f" word {-number}" if len(spans) > 1 else ""
    fitting = count(hint.survivors, "dictionary word")
    return Advice(hint.letter, f"is in {hint.words:,} of the {fitting} fitting{place or ' here'}.")
