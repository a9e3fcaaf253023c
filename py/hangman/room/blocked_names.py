"""Whether a name is fit for a screen that a class can see."""

import re
from functools import cache, lru_cache
from pathlib import Path

from hangman.engine.names import name_key

# A line for each entry, as `squeezed` gives it. `tool words` writes it. With * before it, an entry
# counts inside a longer word too.
FILE = Path(__file__).with_suffix(".txt")
# Digits, signs and other scripts' letters that stand in for Latin ones.
_LOOKALIKES = str.maketrans(
    "013457@$!|авекмнорстухіѕαεικνορτυ", "oieastasiiabekmhopctyxisaeikvoptu"
)
_LONGEST_RUN = 3


def squeezed(entry: str) -> str:
    return re.sub(r"[\s'’.\-]", "", name_key(entry))


@cache
def _entries() -> tuple[frozenset[str], tuple[str, ...]]:
    lines = [it for it in FILE.read_text(encoding="utf-8").splitlines() if it[0] != "#"]
    return frozenset(it.lstrip("*") for it in lines), tuple(it[1:] for it in lines if it[0] == "*")


def _readings(name: str) -> set[str]:
    """As it stands, split at its capitals, with its stand-ins undone, and without stretching."""
    split = "".join(
        f" {c}" if a.islower() and c.isupper() else c
        for a, c in zip(f" {name}", name, strict=False)
    )
    plain = {name_key(name), " ".join(map(name_key, split.split()))}
    plain |= {it.translate(_LOOKALIKES) for it in plain}
    return plain | {re.sub(r"(.)\1\1+", kept, it) for it in plain for kept in (r"\1", r"\1\1")}


@lru_cache(maxsize=256)
def is_fit(name: str) -> bool:
    """It has a letter, and matches no blocklist. Some real names do, so a teacher can overrule."""
    whole, anywhere = _entries()
    for reading in _readings(name):
        words = re.findall(r"[^\W\d_]+", reading)
        runs = {
            "".join(run)
            for start in range(len(words))
            for size in (*range(1, _LONGEST_RUN + 1), len(words))
            if len((run := words[start : start + size])[-1]) > 1  # not an initial, as in Ana L
        }
        # Spelled out, as in “a b c”.
        runs |= {re.sub(r"\W", "", it) for it in re.findall(r"\b\w(?:\W+\w\b)+", reading)}
        if not whole.isdisjoint({*runs, *reading}):
            return False
        inside = {*words, *(it for it in runs if len(words) > _LONGEST_RUN)}
        if any(entry in word for word in inside for entry in anywhere):
            return False
    return any(map(str.isalpha, name))
