"""Suggesting an alphabet from a list's words."""

import math
from collections import Counter
from collections.abc import Iterable

from hangman.engine.alphabet import ALPHABETS, ENGLISH, Alphabet
from hangman.engine.secret import MAX_TYPED_LENGTH, tidy

# The letters beyond a to z that each language writes. A tie goes to the earlier language.
OWN_LETTERS = {
    "fr": "éèêëàâîïôûùçœ",
    "de": "äöüß",
    "es": "ñáéíóúü",
    "pl": "ąćęłńóśźż",
    "ru": ALPHABETS["ru"].keys + "ё",
    "el": ALPHABETS["el"].keys + "ςάέήίόύώϊϋΐΰ",
}
# One café or piñata doesn't make an English list foreign.
_LOANWORD_SHARE = 0.1
_AS_ONE_LATIN_LETTER = str.maketrans(dict.fromkeys(ENGLISH.keys, "a"))


def _letters(word: str) -> frozenset[str]:
    if word.isascii():
        return frozenset("a" if word.lower() != word.upper() else "")
    letters = tidy(word[:MAX_TYPED_LENGTH]).translate(_AS_ONE_LATIN_LETTER)
    return frozenset(filter(str.isalpha, set(letters)))


def fits(word: str, alphabet: Alphabet) -> bool:
    return all(map(alphabet.key_for, _letters(word)))


def suggest_alphabet(words: Iterable[str], declared: str = "") -> Alphabet:
    """Of those that play the most words, the one the file declares or whose letters they use."""
    kinds = Counter(map(_letters, words))
    used = frozenset[str]().union(*kinds)

    def merit(alphabet: Alphabet) -> tuple[int, float]:
        known = frozenset(filter(alphabet.key_for, used))
        playable = sum(count for letters, count in kinds.items() if letters <= known)
        if alphabet.code == declared:
            return playable, math.inf
        if alphabet is ENGLISH:
            return playable, _LOANWORD_SHARE * kinds.total()
        own = frozenset(OWN_LETTERS.get(alphabet.code, ""))
        return playable, sum(count * len(letters & own) for letters, count in kinds.items())

    return max(ALPHABETS.values(), key=merit)
