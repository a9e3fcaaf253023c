import random
import string
import tracemalloc

import pytest

from brute_force import answers, fewest_misses, misses_after, small_pools
from hangman.engine.alphabet import Alphabet
from hangman.engine.hosts import EvilHost
from hangman.engine.pool import Pool
from hangman.solver import evil_answers
from hangman.solver.best_play import Solver
from hangman.solver.families import one_letter_families, rival_families
from helpers import played, pool_named

PLENTY = 10_000_000
POOLS = list(small_pools(random.Random(1), 200))
both_hosts = pytest.mark.parametrize("opponent", ["evil", "perfect"])


@both_hosts
def test_it_agrees_with_brute_force(opponent):
    for words in POOLS:
        pool = Pool.of(words)
        solution = Solver(pool, opponent).solve(pool.everything, PLENTY)
        assert solution.proved
        assert solution.misses == fewest_misses(words, opponent), words
        if len(words) == 1:
            assert solution.letter is None
        else:
            assert len(answers(words, solution.letter)) > 1
            assert misses_after(words, solution.letter, opponent) == solution.misses


@both_hosts
def test_one_solver_serves_many_subsets(opponent):
    rng = random.Random(2)
    for words in POOLS[:40]:
        pool = Pool.of(words)
        solver = Solver(pool, opponent)
        for _ in range(3):
            subset = rng.randint(1, pool.everything)
            value = fewest_misses(tuple(pool.members(subset)), opponent)
            assert solver.solve(subset, PLENTY)[:2] == (value, value)


@both_hosts
def test_a_small_budget_gives_true_bounds(opponent):
    unproved = 0
    for words in POOLS:
        pool = Pool.of(words)
        for budget in (0, 4, 25):
            found = Solver(pool, opponent).solve(pool.everything, budget)
            assert found.nodes <= budget
            assert found.at_least <= fewest_misses(words, opponent) <= found.misses
            assert not found.letter or misses_after(words, found.letter, opponent) <= found.misses
            unproved += not found.proved
    assert unproved > 100


@both_hosts
def test_the_main_line_makes_exactly_the_misses(opponent):
    for words in POOLS:
        pool = Pool.of(words)
        solver = Solver(pool, opponent)
        misses = solver.solve(pool.everything, PLENTY).misses
        line, word = solver.main_line(PLENTY)
        for key in line:
            positions, _, words = next(a for a in answers(words, key) if word in a[2])
            misses -= not positions
            assert fewest_misses(words, opponent) == misses
        assert (words, misses) == ((word,), 0)


@both_hosts
def test_a_large_pool_stops_at_the_budget_and_repeats(opponent):
    pool, reports = pool_named("raw-7"), []
    first = Solver(pool, opponent).solve(pool.everything, 45_000, lambda *r: reports.append(r))
    assert not first.proved
    assert first.nodes <= 45_000
    assert first == Solver(pool, opponent).solve(pool.everything, 45_000)
    assert reports
    assert all(n <= first.nodes and low <= first.at_least for n, low, _ in reports)


def test_a_line_found_in_a_large_pool_beats_the_real_evil():
    pool = pool_named("wider-9")
    solver = Solver(pool, "evil")
    assert solver.solve(pool.everything, 100_000).misses <= 3
    board = played(EvilHost(pool), "_" * 9, " ".join(solver.main_line(0)[0]), lives=4)
    assert board.outcome == "won"


def test_the_rack_decides_what_one_guess_reveals():
    words = ["ano", "año"]
    spanish = Alphabet("es", "Spanish", "abcdefghijklmnñopqrstuvwxyz", ())
    assert Solver(Pool.of(words), "perfect").solve(0b11, PLENTY).misses == 0
    assert Solver(Pool.of(words, spanish), "perfect").solve(0b11, PLENTY).misses == 1


@pytest.mark.parametrize(
    ("text", "misses"),
    [
        ("bat cat fat bap cap fap", 3),
        ("bat cat pat bap cap tap", 2),
        ("bat cat fat bta cta fta", 2),
    ],
)
def test_families_are_rivals_only_if_telling_them_apart_costs_a_miss(text, misses):
    pool = Pool.of(text.split())
    families = [family.words for family in one_letter_families(pool)]
    assert len(families) == 2
    assert fewest_misses(tuple(text.split()), "perfect") == misses
    assert bool(rival_families(pool, families)) == (misses == 3)


def test_against_perfect_no_bound_misses_every_letter():
    pool = pool_named("raw-4")
    assert Solver(pool, "perfect").solve(pool.everything, 0).misses == 25


def test_without_room_for_an_index_evil_is_solved_just_the_same(monkeypatch):
    def solved(words):
        solver = Solver(pool := Pool.of(words), "evil")
        return solver.solve(pool.everything, 0), solver.main_line(0), solver

    lists = [*POOLS, ("père", "pére", "pare", "mère", "mure")]
    greedy = [solved(words)[:2] for words in lists]
    monkeypatch.setattr(evil_answers, "INDEX_BITS", 0)
    for words, expected in zip(lists, greedy, strict=True):
        first, line, solver = solved(words)
        assert (first, line) == expected
        if words in POOLS:
            value = fewest_misses(words, "evil")
            assert solver.solve(solver.pool.everything, PLENTY)[:2] == (value, value)


def test_many_long_words_take_little_memory():
    rng = random.Random(1)
    pool = Pool.of("".join(rng.choices(string.ascii_lowercase, k=100)) for _ in range(12_000))
    assert pool.containing and pool.words
    tracemalloc.start()
    try:
        found = Solver(pool, "evil").solve(pool.everything, 1000)
        assert tracemalloc.get_traced_memory()[1] < 20_000_000
    finally:
        tracemalloc.stop()
    assert found.nodes <= 1000
