"""How much some words look like a language, by their runs of three letters."""

import math
from collections.abc import Iterable
from functools import cache
from pathlib import Path

# A line for each language: its code, then its commonest runs, in order. `tool words` writes it.
FILE = Path(__file__).with_suffix(".txt")
KEPT = 1000
# About the logarithm of how much commoner a run is than one that wasn't kept.
_WEIGHTS = [math.log(2 * (KEPT + 40) / (rank + 40)) for rank in range(KEPT)]


def trigrams_of(words: Iterable[str]) -> list[str]:
    """Of canonical words. An underscore stands for each end of a word."""
    marked = (f"_{part}_" for word in words for part in word.split())
    return [word[at : at + 3] for word in marked for at in range(len(word) - 2)]


@cache
def _weights() -> dict[str, dict[str, float]]:
    lines = (line.split() for line in FILE.read_text(encoding="utf-8").splitlines())
    return {code: dict(zip(runs, _WEIGHTS, strict=False)) for code, *runs in lines if code != "#"}


def likeness(trigrams: list[str], code: str) -> float:
    """It is scaled so that, whatever the number of words, a lead of 1 can easily be chance."""
    return sum(filter(None, map(_weights()[code].get, trigrams))) / math.sqrt(len(trigrams) or 1)
