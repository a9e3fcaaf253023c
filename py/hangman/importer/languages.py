"""Suggesting an alphabet from a list's words."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

from hangman.engine.alphabet import ALPHABETS, ENGLISH, Alphabet
from hangman.engine.secret import MAX_TYPED_LENGTH, tidy
from hangman.importer.remarks import without_remarks
from hangman.importer.trigrams import likeness, trigrams_of
from hangman.text import Readable, tr_in

# The letters beyond a to z that each language writes.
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
# Articles and the like, which other languages put before their words.
PARTICLE = re.compile(r"\b(?:l[aeo]s?|une?|el|il|de[rls]?|d[iu]e?|das|het|se) ", re.IGNORECASE)
_WORDS_COMPARED = 60
# Spelling alone outweighs English only with this many words, and by this much likeness.
_FEWEST_WORDS = 8
_CLEAR_LEAD = 3
# A few words may look like anything, so the languages that are taught most start ahead.
_HEAD_START = dict.fromkeys(("fr", "de", "es", "ru"), 0.9)
# One café or piñata doesn't make an English list foreign.
_LOANWORD_SHARE = 0.1
# Nor do a few, if the list is spelled like English.
_MOST_LOANWORDS = 0.3
_LOANWORD_LETTERS = "éèêëàâîïôûçñüöäá"
# A column that is this much more like another language than its table's is in that language.
_OTHER_LANGUAGE_LEAD = 1.5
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


def letters_written_in(alphabet: Alphabet) -> frozenset[str]:
    """Its language's own, and those of everyday loanwords. A rack can play many more."""
    borrowed = _LOANWORD_LETTERS if alphabet == ENGLISH else "éèêëïüç"
    return frozenset(alphabet.keys + alphabet.folds + OWN_LETTERS.get(alphabet.code, "") + borrowed)


def seem_one_language(columns: Sequence[Sequence[str]]) -> bool:
    samples = [[tidy(word) for word in words[:_WORDS_COMPARED]] for words in columns]
    if len({_script_of(max(it[0], default=" ")) for it in samples}) > 1:
        return False
    trigrams = [trigrams_of(words) for words in samples]
    scores = [{code: likeness(it, code) for code in ALPHABETS} for it in trigrams]
    best = max(ALPHABETS, key=lambda code: sum(it[code] for it in scores))
    return all(max(it.values()) - it[best] < _OTHER_LANGUAGE_LEAD for it in scores)


def _is_english_with_loanwords(words: Sequence[str], rival: str) -> bool:
    plain = [tidy(word[:MAX_TYPED_LENGTH]) for word in words if word.isascii()]
    are_few = len(words) - len(plain) <= _MOST_LOANWORDS * len(words)
    is_borrowed = all(it.isascii() or it in _LOANWORD_LETTERS for it in tidy(" ".join(words)))
    is_alone = len(words) - len(plain) == 1
    if not (are_few and (is_borrowed or is_alone)) or 3 * sum(
        map(bool, map(PARTICLE.match, plain))
    ) > len(plain):
        return False
    trigrams = trigrams_of(plain)
    return likeness(trigrams, ENGLISH.code) > likeness(trigrams, rival) + 0.5


def suggest_alphabet(words: Iterable[str], declared: str = "") -> Alphabet:
    """Of those that play the most words: the one declared, or else by letters, then by spelling."""
    words = list(words)
    kinds = Counter(map(_letters, words))
    used = frozenset[str]().union(*kinds)

    def playable(alphabet: Alphabet) -> int:
        known = frozenset(filter(alphabet.key_for, used))
        return sum(count for letters, count in kinds.items() if letters <= known)

    def own_letters(alphabet: Alphabet) -> int:
        own = frozenset(OWN_LETTERS.get(alphabet.code, ""))
        found = sum(count * len(letters & own) for letters, count in kinds.items())
        if alphabet.has_dotless_i:  # lower-casing hides an İ
            found += sum("İ" in word for word in words)
        return found if found > _LOANWORD_SHARE * len(words) else 0

    counts = {code: playable(alphabet) for code, alphabet in ALPHABETS.items()}
    most = max(counts.values())
    rivals = [code for code, count in counts.items() if count == most]
    if declared in rivals:
        return ALPHABETS[declared]
    sample = words[:: len(words) // _WORDS_COMPARED + 1]
    trigrams = trigrams_of(tidy(word[:MAX_TYPED_LENGTH]) for word in sample)
    merits = {
        code: (own_letters(ALPHABETS[code]), likeness(trigrams, code) + _HEAD_START.get(code, 0))
        for code in rivals
    }
    letters, spelling = merits[best := max(rivals, key=merits.__getitem__)]
    if ENGLISH.code not in rivals:
        return ALPHABETS[best]
    if letters:
        return ENGLISH if _is_english_with_loanwords(sample, best) else ALPHABETS[best]
    is_clear = len(words) >= _FEWEST_WORDS and spelling > merits[ENGLISH.code][1] + _CLEAR_LEAD
    return ALPHABETS[best] if is_clear else ENGLISH
