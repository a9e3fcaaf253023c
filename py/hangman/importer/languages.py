"""Suggesting an alphabet from a list's words."""

import math
import re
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
    "pt": "ãõçáàâéêíóôú",
    "it": "àèéìòù",
    "nl": "ĳëïé",
    "sv": "åäö",
    "da": "æøå",
    "nb": "æøå",
    "fi": "äö",
    "cs": "áčďéěíňóřšťúůýž",
    "hu": "áéíóöőúüű",
    "ro": "ăâîșțşţ",
    "tr": "çğıöşüâîû",
    "uk": ALPHABETS["uk"].keys,
    "vi": "ăâđêôơưàáảãạèéẻẽẹìíỉĩịòóỏõọùúủũụỳýỷỹỵ" + ALPHABETS["vi"].folds,
}
# Spellings that tell a language from an earlier one that has the same letters.
_TELLTALES = {
    "it": re.compile(r"[^\Wjlç]à\b|è\b"),
    "nl": re.compile("ij|ieë|eeë"),
    "sv": re.compile(r"\b[bfhklmst]j|[äö]\w*a\b"),
    "nb": re.compile("øy|kj|sj"),
    "fi": re.compile(r"ää|öö|yö|äy|öy|äi|\w{3}ä\b"),
    "tr": re.compile("İ"),
}
_WORDS_SEARCHED = 500
# What heads a column of words in each language: its name in English, and in itself.
_HEADINGS = {
    "pt": "portuguese português",
    "it": "italian italiano",
    "nl": "dutch nederlands",
    "sv": "swedish svenska",
    "da": "danish dansk",
    "nb": "norwegian norsk bokmål",
    "fi": "finnish suomi",
    "cs": "czech čeština česky",
    "hu": "hungarian magyar",
    "ro": "romanian română",
    "tr": "turkish türkçe",
    "uk": "ukrainian українська",
    "vi": "vietnamese việt",
}
# One café or piñata doesn't make an English list foreign.
_LOANWORD_SHARE = 0.1
# Turkish or Vietnamese lacks these. The rest of a to z count as one, so words are of few kinds.
_NOT_ON_EVERY_RACK = frozenset("fjqwxz")
_AS_ONE_LATIN_LETTER = str.maketrans(dict.fromkeys(set(ENGLISH.keys) - _NOT_ON_EVERY_RACK, "a"))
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
        lowered = word.lower()
        return _NOT_ON_EVERY_RACK.intersection(lowered) or frozenset(
            "a" * (lowered != word.upper())
        )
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


def named_by(heading: str) -> str:
    """The code of the alphabet that a column's heading names, if it does."""
    said = tidy(heading[:MAX_TYPED_LENGTH]).split()
    return next((code for code, names in _HEADINGS.items() if set(names.split()) & set(said)), "")


def suggest_alphabet(words: Iterable[str], declared: str = "") -> Alphabet:
    """Of those that play the most words, the one the file declares or whose letters they use."""
    words = list(words)
    kinds, sample = Counter(map(_letters, words)), " ".join(words[:_WORDS_SEARCHED])
    used = frozenset[str]().union(*kinds)

    def merit(alphabet: Alphabet) -> tuple[int, float]:
        known = frozenset(filter(alphabet.key_for, used))
        playable = sum(count for letters, count in kinds.items() if letters <= known)
        if alphabet.code == declared:
            return playable, math.inf
        if alphabet is ENGLISH:
            return playable, _LOANWORD_SHARE * kinds.total()
        own = frozenset(OWN_LETTERS.get(alphabet.code, ""))
        score = sum(count * len(letters & own) for letters, count in kinds.items())
        # Lower-casing hides an İ. Any other telltale alone could be chance.
        if (score or alphabet.has_dotless_i) and (telltale := _TELLTALES.get(alphabet.code)):
            score += len(telltale.findall(sample))
        return playable, score

    return max(ALPHABETS.values(), key=merit)
