"""The public names refuse what would otherwise give a wrong game."""

import doctest
import subprocess
import sys
from contextlib import suppress
from types import SimpleNamespace

import pytest

import hangman
from hangman import (
    Board,
    ClassicHost,
    Clue,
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

POOL, BOARD = Pool.of(["cold", "bold", "beet"]), Board("____")
HOSTS = [ClassicHost("cold"), EvilHost(POOL), PerfectHost(POOL)]
GERMAN = load_pool("family-de-4")
AFTER_UMLAUT = play(Board("____", alphabet=GERMAN.alphabet), EvilHost(GERMAN), "ä")
ODD_VALUES = [
    *(None, True, -1, 0, 2.0, 10**30, "", "a", "A!", "____", b"a"),
    *([], ["_"], [1], [[]], (1.0,), {}),
    *(object(), EvilHost, Guess(None), Guess("ab"), Guess("c", "yes"), Guess([], True), Rules()),
    *(POOL, GERMAN, BOARD, AFTER_UMLAUT, Board("_"), HOSTS[1]),
]


def answering(clue):
    return SimpleNamespace(answer=lambda board, guess: clue)


# Each argument of each public name. What is made is also used, so no error can wait until then.
USES = {
    "lives": lambda it: play(Board("____", Rules(it)), HOSTS[0], "z").lives,
    "draw_gallows": lambda it: play(Board("____", Rules(6, it)), HOSTS[0], "z").lives,
    "sudden_death": lambda it: play(Board("____", Rules(6, False, it)), HOSTS[0], "zz").lives,
    "shape": lambda it: play(Board(it), HOSTS[0], "c"),
    "rules": lambda it: play(Board("____", it), HOSTS[0], "c"),
    "alphabet": lambda it: play(Board("____", alphabet=it), HOSTS[0], "c"),
    "a guess's text": lambda it: play(BOARD, HOSTS[1], Guess(it)),
    "a call's text": lambda it: play(BOARD, HOSTS[1], Guess(it, True)),
    "is_call": lambda it: play(BOARD, HOSTS[1], Guess("c", it)),
    "answer": lambda it: play(BOARD, answering(it), "c"),
    "a clue's guess": lambda it: play(BOARD, answering(Clue(it)), "c"),
    "positions": lambda it: play(BOARD, answering(Clue(Guess("c"), it, "c")), "c").pattern,
    "letters": lambda it: play(BOARD, answering(Clue(Guess("c"), (0,), it)), "c").pattern,
    "Pool": Pool,
    "words": lambda it: solve(Pool.of(it), "evil", budget=9),
    "a word": lambda it: solve(Pool.of([it]), "evil"),
    "a pool's alphabet": lambda it: Pool.of(["cold"], it),
    "survivors": POOL.survivors,
    "members": POOL.members,
    "secret": lambda it: play(BOARD, ClassicHost(it), "c"),
    "Evil's pool": lambda it: play(BOARD, EvilHost(it), "c"),
    "Perfect's pool": lambda it: play(BOARD, PerfectHost(it), "c"),
    "load_pool": load_pool,
    "the solver's pool": lambda it: solve(it, "evil", budget=9),
    "the solver's host": lambda it: solve(POOL, it),
    "the solver's board": lambda it: solve(POOL, "perfect", it),
    "budget": lambda it: solve(POOL, "evil", budget=it),
    "board": lambda it: play(it, HOSTS[1], "c"),
    "host": lambda it: play(BOARD, it, "c"),
    "guess": lambda it: play(BOARD, HOSTS[1], it),
}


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
        (lambda: load_pool("family"), "Try one of: family-4, family-5"),
        (lambda: Rules(6, "no"), "draw_gallows must be of type bool, not str"),
        (lambda: Rules(6, sudden_death="no"), "sudden_death"),
        (lambda: Pool(["cold"]), "Pool.of"),
        (lambda: Pool.of(["ab\ncd"]), "line end"),
        (lambda: Pool.of(["12"]), "needs a letter"),
        (lambda: Pool.of([" a"]), "spaces"),
        (lambda: POOL.members(8), "this pool's words"),
        (lambda: POOL.members(-1), "this pool's words"),
        (lambda: play(BOARD, EvilHost(GERMAN), "a"), "alphabet=pool.alphabet"),
        (lambda: solve(GERMAN, "evil", BOARD), "alphabet=pool.alphabet"),
        (lambda: solve(POOL, "evil", budget=-1), "negative"),
        (lambda: play(BOARD, answering(Clue(Guess("z"))), "c"), "another guess"),
    ],
)
def test_bad_input_is_refused_by_its_cause(attempt, cause):
    with pytest.raises(InputError, match=cause):
        attempt()


@pytest.mark.parametrize("argument", USES)
def test_any_argument_works_or_raises_input_error(argument):
    for value in ODD_VALUES:
        with suppress(InputError):
            USES[argument](value)


@pytest.mark.parametrize("host", HOSTS, ids=lambda host: type(host).__name__)
def test_a_host_asked_directly_answers_or_raises_input_error(host):
    assert host.answer(BOARD, "z") == Clue(Guess("z"))
    for value in ODD_VALUES:
        for board, guess in ((value, Guess("c")), (BOARD, value)):
            with suppress(InputError):
                host.answer(board, guess)


@pytest.mark.parametrize(
    ("typed", "meant"), [("c", Guess("c")), ("É", Guess("e")), ("Cold!", Guess("cold", True))]
)
def test_a_string_is_read_as_if_typed(typed, meant):
    assert play(BOARD, HOSTS[0], typed).clues[0].guess == meant


def test_a_pool_is_a_collection_of_its_words():
    assert (len(POOL), list(POOL), "bold" in POOL) == (3, ["cold", "bold", "beet"], True)


def test_every_public_name_works_without_the_tools():
    code = "import sys; sys.modules['hangman_tools'] = None; from hangman import *;"
    code += "print(len(load_pool('everyday-7')))"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=PROJECT / "py") == b"1000\n"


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
    assert "hangman.solver" not in loaded and "hangman.shipped_pools" not in loaded
    assert set(hangman.__all__) <= set(dir(hangman))
    assert not hasattr(hangman, "Solver")
