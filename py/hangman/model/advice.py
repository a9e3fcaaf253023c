"""Choosing a hint from a Board and public word lists."""

from typing import NamedTuple

from hangman.engine.board import Board
from hangman.engine.hint import Hint, likeliest_letter, safest_letter
from hangman.engine.pool import Pool


class Advice(NamedTuple):
    """With no `hint`, no known word fits."""

    hint: Hint | None
    rule: str = "likeliest"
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
