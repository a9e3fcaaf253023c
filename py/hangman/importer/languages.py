"""Suggesting an alphabet from a list's words."""

import math
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

from hangman.engine.alphabet import ALPHABETS, ENGLISH, Alphabet
from hangman.engine.secret import MAX_TYPED_LENGTH, tidy
from hangman.importer.remarks import without_remarks
from hangman.text import Readable, tr_in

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
# By the first word of their letters' Unicode names, which stands in for any that aren't here.
_SCRIPT_NAMES = {
    "HANGUL": tr_in("a script", "Korean (Hangul)"),
    "DEVANAGARI": tr_in("a script", "Devanagari"),
    "CJK": tr_in("a script", "Chinese or Japanese"),
    "HIRAGANA": tr_in("a script", "Japanese"),
    "KATAKANA": tr_in("a script", "Japanese"),
    "ARABIC": tr_in("a script", "Arabic"),
    "HEBREW": tr_in("a script", "Hebrew"),
    "THAI": tr_in("a script", "Thai"),
}


def _letters(word: str) -> frozenset[str]:
    if word.isascii():
        return frozenset("a" if word.lower() != word.upper() else "")
    letters = tidy(word[:MAX_TYPED_LENGTH]).translate(_AS_ONE_LATIN_LETTER)
    return frozenset(filter(str.isalpha, set(letters)))


def fits(word: str, alphabet: Alphabet) -> bool:
    return all(map(alphabet.key_for, _letters(word)))


def _script_of(letter: str) -> str:
    return unicodedata.name(unicodedata.normalize("NFKC", letter)[0], "").partition(" ")[0]


def unplayable_script(words: Sequence[str]) -> Readable:
    """The name of the script that nearly all the words are in, if no alphabet has it."""
    playable = {_script_of(alphabet.keys[0]) for alphabet in ALPHABETS.values()}
    scripts = [set(map(_script_of, _letters(without_remarks(word)))) - playable for word in words]
    foreign = sum(map(bool, scripts))
    if 2 * foreign <= len(words) or len(words) - foreign > max(1, len(words) // 10):
        return ""
    [(script, _)] = Counter(s for found in scripts for s in sorted(found)).most_common(1)
    return _SCRIPT_NAMES.get(script, script.title())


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
