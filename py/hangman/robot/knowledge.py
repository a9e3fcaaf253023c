"""The robot's word file: a line `=N` gives the words below it the weight 2 to the power -N."""

import math
import re
from collections.abc import Iterable, Mapping

from hangman.engine.alphabet import Alphabet

# Of a word that is known, but not known to be common: all of them together weigh this much.
PLAIN_SHARE = 0.02


def file_name(alphabet: Alphabet) -> str:
    """Records name it by its hash, so a robot that moves differently needs another name."""
    return f"robot/{alphabet.code}-1.txt"


def words_in(secrets: Iterable[str], alphabet: Alphabet) -> list[str]:
    """The distinct words of canonical secrets, spelled with the alphabet's keys."""
    return list(dict.fromkeys(re.findall(f"[{alphabet.keys}]+", alphabet.fold(" ".join(secrets)))))


def write_weights(weights: Mapping[str, float]) -> str:
    groups: dict[int, list[str]] = {}
    for word, weight in sorted(weights.items()):
        groups.setdefault(-math.frexp(weight * 0.7)[1], []).append(word)
    return "".join(f"={power}\n" + "\n".join(groups[power]) + "\n" for power in sorted(groups))


def read_weights(text: str) -> dict[str, float]:
    weights: dict[str, float] = {}
    for power, *words in (group.split() for group in text.split("=")[1:]):
        weights.update(dict.fromkeys(words, math.ldexp(1, -int(power))))
    return weights
