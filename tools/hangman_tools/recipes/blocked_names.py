"""The recipe for the words that keep a name off a shared screen."""

import json
import re
from collections.abc import Callable, Iterable

from hangman.room.blocked_names import squeezed
from hangman_tools.paths import WORDLISTS
from hangman_tools.recipes.word_sources import Source, from_npm

# Every list of the two packages that is for one of the game's alphabets.
_LDNOOBW = (
    "en",
    "cs",
    "da",
    "de",
    "es",
    "fi",
    "fr",
    "hu",
    "it",
    "nl",
    "no",
    "pl",
    "pt",
    "ru",
    "sv",
    "tr",
)
_CUSS = ("index", "es", "fr", "it", "pt", "pt-pt")
_CREDIT = "# Made from LDNOOBW (Shutterstock, CC BY 4.0) and cuss (Titus Wormer, MIT)."
# Model-compiled: common first names that are listed only as an oath, or as another land's slang.
_FIRST_NAMES = {"jesus", "mona", "pau", "pippa", "regina"}
# Shorter entries are inside too many real names, as in Harshita and Janusz. These are in none.
_LONG_ENOUGH = 5
_SHORT_BUT_PLAIN = ("fuck", "cunt", "twat", "slut", "jizz", "porn")


def sources() -> list[Source]:
    return [
        *(from_npm("LDNOOBW", "naughty-words", f"{it}.json", "CC BY 4.0") for it in _LDNOOBW),
        *(from_npm("cuss", "cuss", f"{it}.js", "MIT") for it in _CUSS),
    ]


def _entries(source: Source) -> list[str]:
    if source.title == "cuss":
        return re.findall(r"^  '?([^':]+)'?: [12],?$", source.text, re.MULTILINE)
    return list(json.loads(source.text))


def blocked_name_lines(forms: Callable[[str], Iterable[str]]) -> list[str]:
    """`forms` gives an English word's regular endings."""
    english, *others = map(_entries, sources())
    whole = {form for word in english for form in forms(word)}.union(*others)
    screened = " ".join((WORDLISTS / f"en/{it}.txt").read_text() for it in ("family", "tricky"))
    anywhere = {
        it for it in map(squeezed, english) if len(it) >= _LONG_ENOUGH and it not in screened
    }
    anywhere.update(_SHORT_BUT_PLAIN)
    # Two letters are somebody's initials.
    kept = {it for it in map(squeezed, whole) if len(it) > 2 or not it.isalnum()} - {
        "",
        *_FIRST_NAMES,
    }
    kept = {it for it in kept if not any(part in it for part in anywhere)}
    return [_CREDIT, *sorted(f"*{it}" for it in anywhere), *sorted(kept)]
