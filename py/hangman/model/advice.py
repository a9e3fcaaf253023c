"""Choosing a hint from a Board and public word lists."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from hangman.engine.alphabet import ENGLISH
from hangman.engine.board import Board, Clue
from hangman.engine.hint import Hint, likeliest_letter, safest_letter
from hangman.engine.pool import Pool


class Advice(NamedTuple):
    """With no `hint`, no known word fits. `word` counts from 1, in a phrase that is on no list."""

    hint: Hint | None
    rule: str = "likeliest"
    word: int = 0
    is_sure_win: bool = False

    def keeping_a_win(self, letter: str) -> "Advice":
        """With the solver's letter, if it has one, which is mostly the rule's own."""
        if not (self.hint and letter):
            return self
        if letter == self.hint.letter:
            return self._replace(is_sure_win=True)
        return Advice(self.hint._replace(letter=letter, words=0), "solver", is_sure_win=True)


def from_pool(board: Board, pool: Pool, host: str) -> Advice:
    """The rule's letter. Each miss rules out a word, so with a life for each it can't lose."""
    is_fixed = host == "classic"
    hint = likeliest_letter(board, pool) if is_fixed else safest_letter(board, pool)
    # Against a host that dodges, the solver may still save a miss, unless two words are left.
    is_sure_win = hint is not None and hint.survivors <= min(
        board.lives, board.lives if is_fixed else 2
    )
    return Advice(hint, "likeliest" if is_fixed else "safest", is_sure_win=is_sure_win)


def word_spans(shape: str) -> list[range]:
    return [range(*run.span()) for run in re.finditer("_+", shape)]


def one_word(board: Board, span: range, *, is_whole: bool) -> Board:
    """One word of the board, as its dictionary would spell it: in English, without accents."""
    clues = []
    for clue in board.clues:
        if not clue.guess.is_call:
            places = tuple(p - span.start for p in clue.positions if p in span)
            letters = "".join(board.pattern[span.start + place] for place in places)
            plain = ENGLISH.fold(letters) if board.alphabet == ENGLISH else letters
            clues.append(Clue(clue.guess, places, plain))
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
        return Advice(None)
    _, number, hint = max(hints)
    return Advice(hint, "dictionary", 0 if is_one else -number)
