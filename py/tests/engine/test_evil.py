import random
from collections import defaultdict

import pytest

from hangman.engine.alphabet import ENGLISH
from hangman.engine.bit_planes import bit_planes
from hangman.engine.board import Board, Guess
from hangman.engine.errors import InputError
from hangman.engine.hint import likeliest_letter, safest_letter
from hangman.engine.hosts import ClassicHost, EvilHost, play
from hangman.engine.pool import Pool
from hangman.engine.rules import Rules
from hangman.proof.audit import recheck, still_fitting
from helpers import classic, played, pool_named, random_words


def evil(words, text):
    return played(EvilHost(Pool.of(words.split())), "_" * len(words.split()[0]), text)


def groups(words, key):
    """The textbook grouping, written here so that it shares nothing with the engine."""
    grouped = defaultdict(list)
    for word in words:
        places = tuple(i for i, c in enumerate(word) if ENGLISH.fold(c) == key)
        grouped[places, "".join(word[i] for i in places)].append(word)
    return grouped


def test_evil_keeps_the_largest_group():
    assert evil("cat bat rat dog", "a").pattern == "_a_"


def test_ties_go_to_the_fewest_positions_then_the_smallest():
    assert evil("ab cd", "a").pattern == "__"
    assert evil("aab bba", "a").pattern == "__a"
    assert evil("bba bab", "a").pattern == "_a_"


def test_a_call_is_wrong_and_struck_out_unless_it_is_the_last_survivor():
    assert evil("cat dog", "!cat").lives == 5
    assert evil("cat dog", "!cat !dog").outcome == "won"
    assert evil("cat", "!cow").lives == 5


def test_the_commonest_survivor_is_the_first_in_the_pool():
    pool = Pool.of(["dog", "rat", "cat"])
    assert pool.commonest(pool.survivors(evil("dog rat cat", "a"))) == "rat"


@pytest.mark.parametrize("words", [[], ["ab", "abc"], ["abc", "a", "b"]])
def test_a_pool_needs_words_of_one_length(words):
    with pytest.raises(InputError):
        Pool.of(words)


def random_games(seed):
    rng = random.Random(seed)
    if seed % 10 == 0:
        words = pool_named(f"everyday-{rng.randint(3, 9)}").words
    else:
        words = random_words(rng, rng.choice(["abcde", "aeéèbz", "mnopqxyz"]))
    pool = Pool.of(words)
    host = EvilHost(pool) if seed % 3 else ClassicHost(rng.choice(words))
    board = Board("_" * pool.length, Rules(26))
    keys = sorted({*ENGLISH.fold("".join(words)), "k"})
    while not board.is_over:
        guess = Guess(rng.choice(words), True) if rng.random() < 0.15 else Guess(rng.choice(keys))
        before, board = board, play(board, host, guess)
        if board is not before:
            yield pool, host, before, board


@pytest.mark.parametrize("seed", range(60))
def test_bitset_and_string_code_agree_on_random_games(seed):
    fitting = None
    for pool, host, _, board in random_games(seed):
        clue, before = board.clues[-1], fitting or pool.words
        fitting = still_fitting(before, clue, ENGLISH)
        assert pool.members(pool.survivors(board)) == fitting != []
        if isinstance(host, EvilHost) and not clue.guess.is_call:
            grouped = groups(before, clue.guess.text)
            kept = min(grouped, key=lambda answer: (-len(grouped[answer]), len(answer[0]), answer))
            assert (clue.positions, clue.letters) == kept


@pytest.mark.parametrize("seed", [seed for seed in range(100, 160) if seed % 3])
def test_no_evil_answer_is_false_of_a_surviving_word(seed):
    for pool, _, before, board in random_games(seed):
        clue = board.clues[-1]
        for word in pool.members(pool.survivors(board)):
            assert ClassicHost(word).answer(before, clue.guess) == clue
            assert recheck(board, word).status == "verified"


@pytest.mark.parametrize("seed", range(200, 240))
def test_hints_match_their_plain_definitions(seed):
    for pool, _, board, _ in random_games(seed):
        words = pool.members(pool.survivors(board))
        keys = [
            k for k in sorted(set(ENGLISH.fold("".join(words)))) if not board.has_tried(Guess(k))
        ]
        holding = {key: sum(key in ENGLISH.fold(word) for word in words) for key in keys}
        worst = {key: max(map(len, groups(words, key).values())) for key in keys}
        likeliest, safest = max(keys, key=holding.get), min(keys, key=worst.get)
        assert likeliest_letter(board, pool) == (likeliest, holding[likeliest], len(words))
        assert safest_letter(board, pool) == (safest, worst[safest], len(words))


def test_there_is_no_hint_when_no_known_word_fits():
    board, pool = classic("xyz", "x"), Pool.of(["cat"])
    assert likeliest_letter(board, pool) is safest_letter(board, pool) is None


@pytest.mark.parametrize("size", [1, 7, 8, 9, 64, 1001])
def test_bit_planes_match_their_definition(size):
    data = random.Random(size).randbytes(3 * size)
    expected = [
        sum((byte >> bit & 1) << n for n, byte in enumerate(data[1::3])) for bit in range(8)
    ]
    assert all(bit_planes(data, 1, 3, bits) == expected[:bits] for bits in range(1, 9))
