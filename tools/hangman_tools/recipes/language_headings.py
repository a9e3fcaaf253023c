"""The recipe for the names of languages, by which the importer knows a list's headings."""

from babel import Locale

from hangman.engine.alphabet import ALPHABETS
from hangman.importer.layout.language_names import CODES
from hangman.importer.layout.vocabulary import plain
from hangman_tools.build.language_names import language_name

_CREDIT = "# From Unicode's CLDR, through Babel: https://www.unicode.org/license.txt"
_WRITTEN_IN = (*ALPHABETS, "sk")


def language_name_lines() -> list[str]:
    found = [
        (language_name(it, Locale(written)), it) for it in sorted(CODES) for written in _WRITTEN_IN
    ]
    # A Vietnamese heading may leave out the word for a language.
    codes = {plain(form): it for name, it in found for form in (name, name.removeprefix("Tiếng "))}
    # The Finnish for Romanian is “romania”, which is likelier to be an entry.
    countries = set(map(plain, Locale("en").territories.values())) | {"korea"}
    names = sorted(name for name in codes.keys() - countries if len(name) > 2)
    return [_CREDIT, *(f"{name}\t{codes[name]}" for name in names)]
