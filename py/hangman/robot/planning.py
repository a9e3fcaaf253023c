"""Looking ahead: the likeliest letter is not always the one that wins most often."""

from collections.abc import Sequence
from math import fsum

# A likelier letter is kept if it wins this much of what the best one does.
_NEARLY = 0.995
# A word's weight, and for each of its untried letters the places that it fills.
Word = tuple[float, dict[int, int]]


def _as_word(spelled: bytes, weight: float, untried: bytes) -> Word:
    places: dict[int, int] = {}
    for place, letter in enumerate(spelled):
        if letter in untried:
            places[letter] = places.get(letter, 0) | 1 << place
    return weight, places


def _won_by_rule(words: Sequence[Word], tried: frozenset[int], lives: int) -> float:
    """The weight that is won by always guessing the likeliest letter."""
    if len(words) <= lives:  # each miss rules out a word
        return fsum(weight for weight, _ in words)
    sums: dict[int, float] = {}
    for weight, places in words:
        for letter in places:
            sums[letter] = sums.get(letter, 0.0) + weight
    return _won_with(
        max((it for it in sums if it not in tried), key=sums.__getitem__), words, tried, lives
    )


def _won_with(letter: int, words: Sequence[Word], tried: frozenset[int], lives: int) -> float:
    """The weight that is won by guessing this letter, and from then on the likeliest."""
    groups: dict[int, list[Word]] = {}
    for word in words:
        groups.setdefault(word[1].get(letter, 0), []).append(word)
    tried |= {letter}
    return fsum(
        _won_by_rule(group, tried, lives - (not places))
        for places, group in groups.items()
        if places or lives > 1
    )


def best_of(
    letters: list[int], weighed: list[tuple[bytes, float]], untried: bytes, lives: int
) -> int:
    """`letters` are the likeliest first."""
    words = [_as_word(word, weight, untried) for word, weight in weighed]
    wins = [_won_with(letter, words, frozenset(), lives) for letter in letters]
    return next(it for it, won in zip(letters, wins, strict=True) if won >= _NEARLY * max(wins))
