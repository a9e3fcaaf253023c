"""The word pools, cut from the committed word files. The browser fetches its own instead."""

import itertools
from functools import cache
from pathlib import Path

from hangman.engine.alphabet import ALPHABETS, ENGLISH, Alphabet
from hangman.engine.arguments import require
from hangman.engine.errors import InputError
from hangman.engine.pool import Pool
from hangman.model.word_files import BRITISH, SCREENED, TIER_SIZES, edition_name, tier_in

_PACKAGE = Path(__file__).resolve().parent
# A wheel has them in the package, and a checkout at its top.
_INSTALLED = _PACKAGE / "wordlists"
WORDLISTS = _INSTALLED if _INSTALLED.is_dir() else _PACKAGE.parent.parent / "wordlists"


def _by_length(name: str) -> dict[int, list[str]]:
    lengths: dict[int, list[str]] = {}
    for word in (WORDLISTS / name).read_text(encoding="utf-8").split():
        lengths.setdefault(len(word), []).append(word)
    return dict(sorted(lengths.items()))


def editions(name: str) -> list[str]:
    """A committed file's editions, the oldest first."""
    names = (edition_name(name, number) for number in itertools.count(1))
    return list(itertools.takewhile(lambda edition: (WORDLISTS / edition).exists(), names))


def current_pool(name: str) -> str:
    """The name of a pool's latest edition: `family-5.2` for `family-5`."""
    return [it for it in pool_files() if it.partition(".")[0] == name][-1]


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
    kinds = [*SCREENED, *(f"{kind}-{BRITISH}" for kind in SCREENED)]
    for language, kind in itertools.product(ALPHABETS, kinds):
        tier = tier_in(language, kind)
        for number, file in enumerate(editions(f"{language}/{kind}.txt"), start=1):
            suffix = f".{number}" * (number > 1)
            pools[f"{tier}-any{suffix}"] = (WORDLISTS / file).read_text(encoding="utf-8").split()
            pools |= {f"{tier}-{n}{suffix}": words for n, words in _by_length(file).items()}
    return {name: "".join(f"{word}\n" for word in words) for name, words in pools.items()}


def load_pool(name: str) -> Pool:
    """A shipped pool, by the name that a record gives it, such as `family-5`."""
    require(name, str, "A pool's name")
    # The files for any length mix shapes, which a Pool can't.
    pools = {known: text for known, text in pool_files().items() if "-any" not in known}
    if name in pools:
        return Pool(pools[name], alphabet_of(name))
    tier = name.rpartition("-")[0] or name
    if alike := [known for known in pools if known.rpartition("-")[0] == tier]:
        raise InputError(f"There is no pool called “{name}”. Try one of: {', '.join(alike)}.")
    tiers = ", ".join(dict.fromkeys(known.rpartition("-")[0] for known in pools))
    raise InputError(
        f"There is no pool called “{name}”. A name is like “family-5”: one of {tiers}, "
        "and a length."
    )
