import random

import pytest

from hangman.engine.errors import InputError
from hangman.engine.secret import canonical, shape_of, tidy


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Paris", "paris"),
        ("Don’t", "dont"),
        ("Don`t won´t canʼt", "dont wont cant"),
        ("Wi-Fi, please!", "wi fi please"),
        ("Apollo 13", "apollo 13"),
        ("me\u0300re", "mère"),
        ("  a\t\u00a0b\n", "a b"),
        ("co\u00adop\u200b", "coop"),
        ("i ❤️ you", "i you"),
        ("a_b", "a b"),
        ("İstanbul", "istanbul"),
        ("Don’t stop; it's 5 o'clock!", "dont stop its 5 oclock"),
        ("a" * 100 + "!", "a" * 100),
    ],
)
def test_canonical_form(typed, expected):
    assert canonical(typed) == expected


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (" ", "empty"),
        ("?!…", "no letter"),
        ("2024", "no letter"),
        ("a" * 101, "too long: 101"),
        ("straße", "“ß”.*not in the English"),
        ("кот", "“к” .Cyrillic"),
        ("a\0b", "U\\+0000"),
        ("x²", "U.00B2"),
    ],
)
def test_a_bad_secret_is_refused_by_its_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        canonical(typed)


def test_spaces_and_digits_are_shown_from_the_start():
    assert shape_of("apollo 13") == "______ 13"


def test_tidying_twice_changes_nothing():
    rng = random.Random(1)
    characters = "aEéß'’-  1İΣς\u0301\u0308\u200b\u00ad.ǅẞÅ"
    for _ in range(3000):
        once = tidy("".join(rng.choices(characters, k=6)))
        assert tidy(once) == once
