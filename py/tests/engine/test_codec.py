import random
from typing import Annotated, NamedTuple

import pytest

from hangman.engine.board import Board
from hangman.engine.codec import FLAT, LATER, SPARSE, from_json, most, named, to_json, within
from hangman.engine.errors import InputError
from hangman.model.settings import Settings
from hangman.model.sources import ListWords, PuzzleWords
from helpers import classic


class Inner(NamedTuple):
    size: Annotated[int, within(1, 9)]


class Sample(NamedTuple):
    title: Annotated[str, most(3), named("name")]
    inner: Annotated[Inner, FLAT]
    items: Annotated[tuple[int, ...], most(2)]
    board: Board | None
    added: Annotated[bool, LATER] = True
    rare: Annotated[str, SPARSE] = ""


DATA = {"name": "abc", "size": 2, "items": [1, 2], "board": None, "added": True}
VALUE = Sample("abc", Inner(2), (1, 2), None)


def test_a_value_goes_to_json_and_back():
    assert (to_json(VALUE), from_json(Sample, DATA)) == (DATA, VALUE)
    assert from_json(Sample, {"name": "abc", "size": 2, "items": [1, 2]}) == VALUE
    for value in (Settings(source=PuzzleWords(3)), Settings(source=ListWords("3"))):
        assert from_json(Settings, to_json(value)) == value


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({"name": "abcd"}, "“name” is longer than 3 characters."),
        ({"name": None}, "Expected text for “name”."),
        ({"name": "\ud800"}, "There is broken Unicode in “name”."),
        ({"size": True}, "Expected a whole number for “size”."),
        ({"size": 10}, "“size” is out of range."),
        ({"items": [1, 2, 3]}, "“items” has more than 2 items."),
        ({"items": ["1"]}, "Expected a whole number for each of “items”."),
        ({"board": {}}, "“rules” is missing."),
    ],
)
def test_an_error_names_the_field_and_the_cause(change, error):
    with pytest.raises(InputError) as raised:
        from_json(Sample, DATA | change)
    assert str(raised.value) == error


def test_whatever_stands_in_any_field_gives_a_value_or_an_input_error():
    rng, refused = random.Random(0), 0
    for _ in range(1000):
        data = holder = to_json(VALUE._replace(board=classic("it s", "t z !is", lives=3)))
        while (
            isinstance(
                holder[
                    key := rng.choice(
                        [*(holder if isinstance(holder, dict) else range(len(holder)))]
                    )
                ],
                dict | list,
            )
            and holder[key]
            and rng.random() < 0.8
        ):
            holder = holder[key]
        holder[key] = rng.choice([None, -1, 2, 1.5, True, "", "a", [], [[]], {}, {"a": 1}])
        try:
            assert isinstance(from_json(Sample, data), Sample)
        except InputError:
            refused += 1
    assert 500 < refused < 1000
