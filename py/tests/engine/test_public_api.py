"""The public names refuse what would otherwise give a wrong game."""

import pytest

from hangman import Board, ClassicHost, EvilHost, Guess, InputError, Pool, Rules, play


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
        (lambda: play(Board("___"), EvilHost(Pool.of(["cold"])), Guess("c")), "fits the board"),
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
