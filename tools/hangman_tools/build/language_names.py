"""The alphabets' names in each language, from CLDR, so that no translator need give them."""

from babel import Locale

from hangman.engine.alphabet import ALPHABETS

# CLDR calls `nb` “Norwegian Bokmål”, but the alphabet is that of all Norwegian.
_NAMED_AS = {"nb": "no"}


def language_name(code: str, locale: Locale) -> str:
    """In the form for the middle of a sentence. Empty if CLDR has none."""
    return str(locale.languages.get(_NAMED_AS.get(code, code), ""))


def alphabet_names(locale: Locale) -> dict[str, str]:
    """By their English messages."""
    names = {it.name.message: language_name(code, locale) for code, it in ALPHABETS.items()}
    return {english: name for english, name in names.items() if name}
