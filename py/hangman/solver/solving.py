"""The solver in one call, for the public API and the command."""

from typing import NamedTuple

from hangman.engine.arguments import require
from hangman.engine.board import Board, Guess
from hangman.engine.errors import InputError
from hangman.engine.pool import Pool
from hangman.solver.best_play import Opponent, Progress, Solver
from hangman.text import tr

DEFAULT_BUDGET = 1_000_000


class BestPlay(NamedTuple):
    """`letter` starts a way to finish within `misses` more; none needs fewer than `at_least`.

    `line` is every letter of that way, in order. It is None against Perfect.
    """

    misses: int
    at_least: int
    proved: bool
    letter: str | None
    line: str | None
    nodes: int


def solve(
    pool: Pool,
    host: Opponent,
    board: Board | None = None,
    *,
    budget: int = DEFAULT_BUDGET,
    progress: Progress | None = None,
) -> BestPlay:
    """Best play against `"evil"` or `"perfect"`, from the board or else from the start."""
    require(pool, Pool, "The pool")
    require(budget, int, "The budget")
    if budget < 0:
        raise InputError("The budget can't be negative.")
    if host not in ("evil", "perfect"):
        raise InputError(tr("The solver plays against “evil” or “perfect”."))
    if board is None:
        board = Board(pool.shape, alphabet=pool.alphabet)
    require(board, Board, "The board")
    pool.check_rack(board)
    if not (words := pool.survivors(board)):
        raise InputError(tr("None of the words fits the blanks and the answers so far."))

    def untried(keys: str) -> str:
        return "".join(k for k in keys if k in pool.containing and not board.has_tried(Guess(k)))

    solver = Solver(pool, host)
    found = solver.solve(words, budget, progress)
    game = solver.main_line(budget) if host == "evil" else None
    # With one word left no letter needs finding, but a player still has to fill the blanks.
    letter = found.letter or untried(pool.alphabet.fold(pool.commonest(words)))[:1] or None
    line = untried(game[0]) if game else None
    return BestPlay(found.misses, found.at_least, found.proved, letter, line, found.nodes)
