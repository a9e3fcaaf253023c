"""The word pools, cut from the two committed word files."""

from functools import cache

from hangman.model.word_files import TIER_SIZES
from hangman_tools.paths import WORDLISTS


def _by_length(name: str) -> dict[int, list[str]]:
    lengths: dict[int, list[str]] = {}
    for word in (WORDLISTS / name).read_text(encoding="utf-8").split():
        lengths.setdefault(len(word), []).append(word)
    return dict(sorted(lengths.items()))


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
    return {name: "".join(f"{word}\n" for word in words) for name, words in pools.items()}
