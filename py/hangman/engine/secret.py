"""The canonical form of a secret: what is played and hashed."""

import re
import unicodedata
from functools import lru_cache

from hangman.engine.alphabet import ENGLISH, Alphabet
from hangman.engine.errors import AlphabetError, InputError
from hangman.text import joined, tr, tr_count

MAX_LENGTH = 100
MAX_TYPED_LENGTH = 10 * MAX_LENGTH
MAX_DESCRIPTION = 300
MAX_ENTRIES = 50_000
MAX_CATEGORY = 60
BLANK = "_"
SHOWN_FROM_THE_START = " 0123456789"

_APOSTROPHES = "'’‘‛`´ʼʻʽʹʾʿˈˊˋ′‵＇｀՚᾿᾽ꞌ❛❜"
_SCRIPTS = {"LATIN": tr("Latin"), "GREEK": tr("Greek"), "CYRILLIC": tr("Cyrillic")}
_EMOJI_PARTS = "\ufe0e\ufe0f\u20e3"
# Learners' books mark the stressed vowel of a Russian or Ukrainian word. No key has such a mark.
_STRESS = re.compile("(?<=[аеёиоуыэюяєії])[\u0300\u0301]", re.IGNORECASE)
_NARROW = {code + 0xFEE0: code for code in range(0x21, 0x7F)}
_WITHOUT_GRAVE = str.maketrans("ѐѝЀЍ", "еиЕИ")


def without_stress(text: str) -> str:
    return text if text.isascii() else _STRESS.sub("", text).translate(_WITHOUT_GRAVE)


def narrowed(typed: str) -> str:
    """Some input methods send Latin letters at full width."""
    return typed if typed.isascii() else typed.translate(_NARROW)


def is_invisible(character: str) -> bool:
    """Soft hyphens and zero-width marks can't be seen, so they can't be meant."""
    return character in _EMOJI_PARTS or unicodedata.category(character) == "Cf"


@lru_cache(maxsize=2048)
def plain_character(character: str) -> str:
    if character in _APOSTROPHES or is_invisible(character):
        return ""
    is_gap = unicodedata.category(character)[0] in "PSZ" or character.isspace()
    return " " if is_gap else character


def tidy(text: str, alphabet: Alphabet = ENGLISH) -> str:
    """Canonical spelling, unchecked. The alphabet only says what a capital I stands for."""
    text = unicodedata.normalize("NFC", text)
    if alphabet.has_dotless_i:
        text = text.replace("I", "ı")
    # Lower-casing a dotted capital I would leave its dot behind as a character of its own.
    lowered = text.replace("İ", "i").lower()
    if not lowered.isalpha() or not lowered.isascii():
        plain = "".join(map(plain_character, lowered))
        lowered = without_stress(unicodedata.normalize("NFC", plain))
    return " ".join(lowered.split())


def check_letters(text: str, alphabet: Alphabet) -> None:
    """Refuse, by name, the first character of tidy text that the rack can't reveal."""
    for character in text:
        if character not in SHOWN_FROM_THE_START and alphabet.key_for(character) is None:
            # Only its script tells a Cyrillic “а” from a Latin one.
            code = f"U+{ord(character):04X}"
            script = _SCRIPTS.get(unicodedata.name(character, "").partition(" ")[0], code)
            shown = (
                joined("", [f"“{character}” (", script, ")"]) if character.isprintable() else code
            )
            raise AlphabetError(
                tr(
                    "{character} is not in the {alphabet} alphabet.",
                    character=shown,
                    alphabet=alphabet.name,
                )
            )


def has_letter(text: str) -> bool:
    return bool(text.strip(SHOWN_FROM_THE_START))


def canonical(text: str, alphabet: Alphabet = ENGLISH) -> str:
    """The secret as it is played and hashed, or an InputError that says what is wrong."""
    if not text.strip():
        raise InputError(tr("The secret is empty. Type a word or a phrase."))
    secret = tidy(text, alphabet) if len(text) <= MAX_TYPED_LENGTH else text
    if len(secret) > MAX_LENGTH:
        raise InputError(
            tr_count(
                "That is too long: {count} character, and {most} fit.",
                "That is too long: {count} characters, and {most} fit.",
                len(secret),
                most=MAX_LENGTH,
            )
        )
    check_letters(secret, alphabet)
    if not has_letter(secret):
        raise InputError(tr("That has no letter to guess, only digits or punctuation."))
    return secret


def is_canonical(text: str, alphabet: Alphabet) -> bool:
    try:
        return canonical(text, alphabet) == text
    except InputError:
        return False


def shape_of(secret: str) -> str:
    """What the guesser sees before the first guess."""
    return "".join(c if c in SHOWN_FROM_THE_START else BLANK for c in secret)
