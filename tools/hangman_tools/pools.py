"""The word pools, cut from the committed word files."""

import itertools
from functools import cache

from hangman.engine.alphabet import ALPHABETS, ENGLISH, Alphabet
from hangman.model.word_files import SCREENED, TIER_SIZES, edition_name, tier_in
from hangman_tools.paths import WORDLISTS


def _by_length(name: str) -> dict[int, list[str]]:
    lengths: dict[int, list[str]] = {}
    for word in (WORDLISTS / name).read_text(encoding="utf-8").split():
        lengths.setdefault(len(word), []).append(word)
    return dict(sorted(lengths.items()))


def editions(name: str) -> list[str]:
    """A committed file's editions, the oldest first."""
    names = (edition_name(name, number) for number in itertools.count(1))
    return list(itertools.takewhile(lambda edition: (WORDLISTS / edition).exists(), names))


def alphabet_of(pool: str) -> Alphabet:
    """By a pool's name, such as `family-de-5`."""
    return ALPHABETS.get(pool.split("-")[1], ENGLISH)


@cache
def pool_files() -> dict[str, str]:
    """Each pool's text by its name, such as `everyday-7`. Commonest words come first."""
    ranked = _by_length("ranked.txt")
    pools = {
        f"{tier}-{length}": words[:size]
        for tier, size in TIER_SIZES.items()
        for length, words in ranked.items()
    }
    for length, words in _by_length("enable1.txt").items():
        pools[f"raw-{length}"] = list(dict.fromkeys(ranked.get(length, []) + words))
    for language, kind in itertools.product(ALPHABETS, SCREENED):
        tier = tier_in(language, kind)
        for number, file in enumerate(editions(f"{language}/{kind}.txt"), start=1):
            suffix = f".{number}" * (number > 1)
            pools[f"{tier}-any{suffix}"] = (WORDLISTS / file).read_text(encoding="utf-8").split()
            pools |= {f"{tier}-{n}{suffix}": words for n, words in _by_length(file).items()}
    return {name: "".join(f"{word}\n" for word in words) for name, words in pools.items()}
