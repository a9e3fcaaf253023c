"""The recipe for the runs of letters by which the importer tells languages apart."""

from collections import Counter
from itertools import islice

from hangman.engine.alphabet import ALPHABETS
from hangman.importer.trigrams import KEPT, trigrams_of
from hangman_tools.recipes.language_pools import ranking
from hangman_tools.recipes.word_sources import from_wheel

_WORDS_COUNTED = 20_000
_CREDIT = (
    "# Counted from the words of wordfreq 3.1.1 by Robyn Speer.",
    "# Like that data, it is under CC BY-SA 4.0: https://creativecommons.org/licenses/by-sa/4.0/",
)


def _commonest(code: str) -> list[str]:
    counts = from_wheel("wordfreq", "wordfreq", f"data/small_{code}.msgpack.gz", "CC BY-SA 4.0")
    words = islice(dict.fromkeys(ranking(counts, code)), _WORDS_COUNTED)
    found = Counter(trigrams_of(word for word in words if word.isalpha() and len(word) > 2))
    return [trigram for trigram, _ in found.most_common(KEPT)]


def trigram_lines() -> list[str]:
    return [*_CREDIT, *(" ".join([code, *_commonest(code)]) for code in ALPHABETS)]
