import pytest

from hangman.engine.names import plain_name
from hangman.room.blocked_names import is_fit

RUDE = [
    *(
        "fuck",
        "FUCK",
        "f.u.c.k",
        "f u c k",
        "fuuuck",
        "ｆｕｃｋ",
        "fuсk",
        "fu\u200bck",
        "Sh1t",
        "BigDick",
    ),
    *("a$$hole", "ass hole", "xXmotherfuckerXx", "bitch99", "🖕 Bob", "Hitler", "idiot"),
    *("puta", "Arschloch", "merde", "cazzo", "caralho", "kurwa", "хуй"),
]
REAL = [
    *("Ada", "Cassandra", "Harshita", "Janusz", "Anusha", "Nazia", "Titus", "Hancock", "Ana L"),
    *("Jesús", "Regina", "Zoë", "Anna-Lena", "O’Neill", "McDonald", "Ольга", "明", "Tom 2"),
]


@pytest.mark.parametrize("name", [*RUDE, "123", "😀"])
def test_a_rude_or_letterless_name_is_not_fit(name):
    assert not is_fit(name)


@pytest.mark.parametrize("name", REAL)
def test_a_real_name_is_not_held_for_what_is_inside_it(name):
    assert is_fit(name)


@pytest.mark.parametrize("typed", ["\u3164", "\u2800\u2800", "\u200b", "\u0301", " \ufe0f\u115f "])
def test_a_name_that_draws_nothing_is_no_name(typed):
    assert plain_name(typed) == ""
