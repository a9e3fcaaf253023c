import hashlib
from collections import Counter
from functools import cache
from itertools import combinations, pairwise

import pytest

import hangman_puzzles as maker
from hangman.engine.hosts import EvilHost
from hangman.engine.pool import Pool
from hangman.solver.best_play import Solver
from hangman_tools.paths import WORDLISTS
from helpers import played

RELEASED = {
    "puzzles.txt": "6fcc5d8e9ef05935f503caf1c2f3ad8b619fdd128b5b0f5dd7d319c6b996c615",
    "puzzle-lines.txt": "2d1502bcc8a4abfd88634dc3a85cc8ba2067c0cbc4ed32bbfc8b60af4bc45f69",
}
FILES = {name: (WORDLISTS / "en" / name).read_bytes() for name in RELEASED}
ROWS = {name: data.decode().splitlines(keepends=True) for name, data in FILES.items()}
PUZZLES = {
    number: maker.Puzzle(tuple(words.split()), int(line.split()[0]), line.split()[1])
    for number, (words, line) in enumerate(zip(*ROWS.values(), strict=True), 1)
}


def evil_answer(words, letter):
    """The misses that a letter costs and the words kept, sharing no code with the engine."""
    groups = {}
    for word in words:
        groups.setdefault(tuple(p for p, at in enumerate(word) if at == letter), []).append(word)
    positions = min(groups, key=lambda at: (-len(groups[at]), len(at), at))
    return int(not positions), tuple(groups[positions])


def greedy_misses(words, common_first):
    """Every number of misses that some way of breaking ties comes to."""

    @cache
    def outcomes(words, tried):
        if len(words) == 1:
            return {0}
        counts = Counter(letter for word in words for letter in set(word) - tried)
        if not common_first:
            counts = {key: n for key, n in counts.items() if n < len(words)} or counts
        most, found = max(counts.values()), set()
        for letter in (letter for letter in counts if counts[letter] == most):
            cost, kept = evil_answer(words, letter)
            found |= {cost + rest for rest in outcomes(kept, tried | {letter})}
        return found

    return outcomes(words, frozenset())


@pytest.mark.parametrize("name", RELEASED)
def test_released_puzzles_never_change(name):
    assert hashlib.sha256(FILES[name]).hexdigest() == RELEASED[name]


def test_the_files_are_in_the_documented_form():
    assert len(PUZZLES) == 1_100
    texts = maker.file_texts(list(PUZZLES.values()))
    assert {name: text.encode() for name, text in texts.items()} == FILES


def test_the_words_are_family_words_that_fit_a_phone():
    family = set((WORDLISTS / "en" / "family.txt").read_text().split())
    for number, (words, par, _) in PUZZLES.items():
        (length,) = set(map(len, words))
        assert 12 <= len(words) <= {4: 40, 5: 36, 6: 30}[length], number
        assert list(words) == sorted(family.intersection(words)), number
        assert 1 <= par <= 3, number


def test_no_two_puzzles_share_over_half_of_the_smaller():
    for one, other in combinations((set(puzzle.words) for puzzle in PUZZLES.values()), 2):
        assert 2 * len(one & other) <= min(len(one), len(other))


def test_every_line_wins_with_exactly_par():
    for number, (words, par, line) in PUZZLES.items():
        board = played(EvilHost(Pool.of(words)), "_" * len(words[0]), " ".join(line), lives=par + 3)
        assert (board.outcome, len(board.misses), len(board.clues)) == ("won", par, len(line)), (
            number
        )


@pytest.mark.parametrize("common_first", [True, False])
def test_the_commonest_letter_makes_par_in_the_first_twenty_only(common_first):
    for number, (words, par, _) in PUZZLES.items():
        misses = greedy_misses(words, common_first)
        assert misses == {par} if number <= 20 else min(misses) > par, number


def test_par_is_proved_again_for_a_sample():
    for number in [*range(1, 51), *range(51, 1_101, 25)]:
        pool = Pool.of(PUZZLES[number].words)
        solution = Solver(pool, "evil").solve(pool.everything, maker.BUDGET)
        assert solution.misses == solution.at_least == PUZZLES[number].par, number


def test_the_ladder_rises():
    ladder = [PUZZLES[number] for number in range(1, 51)]
    chances = [maker.Table(words).chance(par) for words, par, _ in ladder]
    assert all(easier > harder for easier, harder in pairwise(chances))
    assert chances[0] > 0.85 and chances[-1] < 0.01
    for easier, harder in pairwise(ladder):
        assert easier.par <= harder.par and len(easier.words) <= len(harder.words)
    assert (len(ladder[0].words), len(ladder[0].words[0]), ladder[0].par) == (12, 4, 1)


@pytest.mark.parametrize("place", [9, 17, 50, 51, 300, 700, 1_099])
def test_the_generator_gives_the_released_bytes(place):
    order = maker.making_order()
    number = order[place]
    puzzle = maker.make_puzzle(number, (PUZZLES[earlier].words for earlier in order[:place]))
    assert maker.file_texts([puzzle]) == {name: rows[number - 1] for name, rows in ROWS.items()}
