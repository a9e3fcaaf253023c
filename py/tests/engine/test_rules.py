import pytest

from hangman.engine.alphabet import ENGLISH
from hangman.engine.board import Clue, Guess, word_call
from hangman.engine.errors import InputError
from hangman.engine.hosts import ClassicHost
from hangman.engine.rules import Rules
from helpers import classic, guesses, played


class CountingHost:
    def __init__(self, word):
        self.host, self.asked = ClassicHost(word), []

    def answer(self, board, guess):
        self.asked.append(guess)
        return self.host.answer(board, guess)


def test_a_repeat_costs_nothing_and_never_reaches_the_host():
    host = CountingHost("banana")
    board = played(host, "______", "z z a a !bandit !bandit !band+it")
    assert host.asked == guesses("z a !bandit")
    assert board.lives == 4


def test_a_hit_reveals_every_occurrence():
    assert classic("banana", "a").pattern == "_a_a_a"


def test_the_last_letter_wins_on_the_last_life():
    board = classic("banana", "q w e r t a n b")
    assert (board.outcome, board.lives) == ("won", 1)


def test_a_hit_costs_no_life():
    assert classic("banana", "a n").lives == 6


def test_losing_the_last_life_ends_the_game_and_later_guesses_change_nothing():
    assert classic("banana", "q w e r t").outcome == "playing"
    board = classic("banana", "q w e r t y a")
    assert (board.outcome, board.lives, board.pattern) == ("lost", 0, "______")


@pytest.mark.parametrize("call", ["b", "bananas", "zzzzzz", "banan", "x" * 150])
def test_a_wrong_call_costs_exactly_one_life(call):
    assert classic("banana", f"!{call}").lives == 5


def test_a_right_call_wins():
    board = classic("banana", "a !banana")
    assert (board.outcome, board.pattern, board.lives) == ("won", "banana", 6)


def test_a_call_of_one_letter_is_not_that_letter():
    assert classic("banana", "!a a").pattern == "_a_a_a"


def test_sudden_death_loses_on_a_wrong_call_but_not_on_a_wrong_letter():
    assert classic("banana", "z", sudden_death=True).lives == 5
    assert classic("banana", "!bandit", sudden_death=True).outcome == "lost"


def test_drawing_the_gallows_puts_four_more_misses_first():
    assert classic("a", "b c d e", lives=1, draw_gallows=True).outcome == "playing"
    assert classic("a", "b c d e f", lives=1, draw_gallows=True).outcome == "lost"


@pytest.mark.parametrize("typed", ["", "  ", "123", "?!"])
def test_a_call_with_no_letter_is_not_a_call(typed):
    with pytest.raises(InputError, match="letter"):
        word_call(typed, ENGLISH)


def test_a_call_of_any_length_is_a_call():
    assert classic("banana", "!" + word_call("x" * 10**5, ENGLISH).text).lives == 5


def test_accents_are_revealed_by_their_base_letter_as_spelled():
    assert classic("mère", "e").pattern == "_è_e"


def test_calls_need_neither_accents_nor_spaces():
    assert classic("crème brûlée", "!cremebrulee").pattern == "crème brûlée"


@pytest.mark.parametrize("lives", [0, 27, -1])
def test_lives_are_from_1_to_26(lives):
    with pytest.raises(InputError):
        Rules(lives)


@pytest.mark.parametrize(
    "clue",
    [
        Clue(Guess("a"), (0,), "a"),  # a repeat
        Clue(Guess("b"), (1,), "b"),  # a place that is taken
        Clue(Guess("b"), (9,), "b"),
        Clue(Guess("b"), (-1,), "b"),
        Clue(Guess("n"), (4, 2), "nn"),
        Clue(Guess("n"), (2, 2), "nn"),
        Clue(Guess("b"), (0,), "c"),
        Clue(Guess("b"), (0,), ""),
        Clue(Guess("B")),
        Clue(Guess("")),
        Clue(Guess("<b>", True)),
        Clue(Guess("banana", True), (0,), "b"),
        Clue(Guess("banana", True), (0, 2, 4), "pnm"),
    ],
)
def test_a_board_refuses_an_impossible_clue(clue):
    with pytest.raises(InputError):
        classic("banana", "a").after(clue)
