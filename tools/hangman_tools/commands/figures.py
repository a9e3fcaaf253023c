"""The figures that the project quotes, computed on raw ENABLE."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from hangman.engine.board import Board, Guess
from hangman.engine.hint import safest_letter
from hangman.engine.hosts import ClassicHost, EvilHost, Host, play
from hangman.engine.pool import Pool
from hangman.engine.rules import MAX_LIVES, WORD_LIVES, Rules
from hangman.shipped_pools import pool_files
from hangman.solver.best_play import Solution, Solver

FREQUENCY_ORDER = "etaoinshrdlcumwfgypbvkjxqz"
# Finds the best five-letter line against Evil; `tool par` spends ten times as much to prove it.
BUDGET = 400_000


class Figure(NamedTuple):
    name: str
    value: str


def in_frequency_order(board: Board) -> str:
    return FREQUENCY_ORDER[len(board.clues)]


def play_out(host: Host, length: int, lives: int, strategy: Callable[[Board], str]) -> Board:
    board = Board("_" * length, Rules(lives))
    while not board.is_over:
        board = play(board, host, Guess(strategy(board)))
    return board


def best_play(pool: Pool) -> tuple[Solution, Solution]:
    """Against Evil, then against Perfect."""
    return (
        Solver(pool, "evil").solve(pool.everything, BUDGET),
        Solver(pool, "perfect").solve(pool.everything, BUDGET),
    )


def solved(name: str, solutions: tuple[Solution, Solution], extra: int = 0) -> Figure:
    """The figure, with a note in its name for a value that this search has not proved."""
    hosts = zip(("Evil", "Perfect"), solutions, strict=True)
    notes = "".join(f" ({host}: best found) " for host, found in hosts if not found.proved)
    return Figure(name + notes, " and ".join(str(found.misses + extra) for found in solutions))


def figures() -> Iterator[Figure]:
    five = Pool(pool_files()["raw-5"])
    evil = EvilHost(five)

    def by_the_hint(board: Board) -> str:
        hint = safest_letter(board, five)
        if hint is None:
            raise LookupError("Evil left no word")
        return hint.letter

    yield Figure("five-letter words", f"{five.size:,}")
    games = (play_out(ClassicHost(word), 5, WORD_LIVES, in_frequency_order) for word in five.words)
    won = sum(board.outcome == "won" for board in games)
    yield Figure(
        "of them won by frequency order against Classic, six lives",
        f"{won:,} ({won / five.size:.2%})",
    )
    plodding = play_out(evil, 5, MAX_LIVES, in_frequency_order)
    opening = plodding.before(6)
    how = "all misses" if len(opening.misses) == 6 else f"{len(opening.misses)} misses"
    survivors = five.survivors(opening).bit_count()
    yield Figure(f"survivors against Evil after e, t, a, o, i, n, {how}", f"{survivors:,}")
    yield Figure("lives that frequency order needs against Evil", str(len(plodding.misses) + 1))
    hinted = play_out(evil, 5, MAX_LIVES, by_the_hint)
    yield Figure("lives that the hint's letter needs against Evil", str(len(hinted.misses) + 1))
    few = Pool.of(word for word in pool_files()["raw-4"].split() if set(word) <= set("adelrst"))
    yield Figure("four-letter words over a, d, e, l, r, s, t", f"{few.size:,}")
    yield solved("misses that Evil and Perfect force from best play on those", best_play(few))
    name = "lives that best play needs on five letters, against Evil and Perfect"
    yield solved(name, best_play(five), extra=1)
