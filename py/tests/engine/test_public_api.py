"""The public names refuse what would otherwise give a wrong game."""

import doctest
import subprocess
import sys

import pytest

import hangman
from hangman import (
    Board,
    ClassicHost,
    EvilHost,
    Guess,
    InputError,
    PerfectHost,
    Pool,
    Rules,
    load_pool,
    play,
    solve,
)
from hangman_tools.paths import PROJECT


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: Board("cat"), "blanks"),
        (lambda: Board(""), "blanks"),
        (lambda: Rules(2.5), "whole number"),
        (lambda: Pool.of("cold"), "list of words"),
        (lambda: Pool.of(["COLD"]), "lower-case"),
        (lambda: Pool.of(["a b", "abc"]), "same shape"),
        (lambda: Pool.of(["ab", "abcde"]), "same length"),
        (lambda: play(Board("____"), ClassicHost("cat"), Guess("c")), "shape"),
        (lambda: play(Board("___"), ClassicHost("cats"), Guess("c")), "shape"),
        (lambda: play(Board("_____"), ClassicHost("Paris"), Guess("p")), "canonical"),
        (lambda: play(Board("___"), EvilHost(Pool.of(["cold"])), Guess("c")), "fits"),
        (lambda: play(Board("___"), PerfectHost(Pool.of(["cold"])), Guess("c")), "fits"),
        (lambda: solve(Pool.of(["cold"]), "evil", Board("___")), "fits"),
        (lambda: solve(Pool.of(["cold"]), "Evil"), "“evil” or “perfect”"),
        (lambda: load_pool("nice-5"), "everyday, wider, raw, family, tricky"),
        (lambda: load_pool("family-any"), "Try one of: family-4, family-5"),
    ],
)
def test_bad_input_is_refused_by_its_cause(attempt, cause):
    with pytest.raises(InputError, match=cause):
        attempt()


def test_a_word_given_twice_counts_once():
    pool = Pool.of(["ab", "ab", "ab", "cd", "ce"])
    board = play(Board("__"), EvilHost(pool), Guess("c"))
    assert pool.members(pool.survivors(board)) == ["cd", "ce"]


def test_more_letters_than_the_index_holds_are_refused():
    alphabet = Board("_").alphabet
    with pytest.raises(InputError, match="different letters"):
        Pool.of(filter(alphabet.key_for, map(chr, range(0x2000))))


def test_the_documented_example_runs():
    failed, tried = doctest.testfile(str(PROJECT / "docs/python.md"), module_relative=False)
    assert tried and not failed


def test_shipped_pools_load_by_name():
    assert (load_pool("raw-5").size, load_pool("everyday-7").size) == (8636, 1000)


@pytest.mark.parametrize(("name", "misses"), [("evil", 2), ("perfect", 4)])
def test_a_bot_that_follows_the_solver_wins_with_the_misses_that_it_promised(name, misses):
    pool = Pool.of(word for word in load_pool("raw-4").words if set(word) <= set("adelrst"))
    host = {"evil": EvilHost, "perfect": PerfectHost}[name](pool)
    board = Board(pool.shape, Rules(misses + 1))
    while not board.is_over:
        best = solve(pool, name, board)
        assert (best.proved, best.misses) == (True, misses - len(board.misses))
        assert best.line is None if name == "perfect" else best.line[0] == best.letter
        board = play(board, host, Guess(best.letter))
    assert (board.outcome, solve(pool, name, board).letter) == ("won", None)


def test_importing_the_package_loads_neither_the_solver_nor_the_word_files():
    code = "import hangman, sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=PROJECT / "py", text=True)
    assert "hangman.solver" not in loaded and "hangman_tools" not in loaded
    assert set(hangman.__all__) <= set(dir(hangman))
    assert not hasattr(hangman, "Solver")
