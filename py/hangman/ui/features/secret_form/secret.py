"""Reading the form."""

from collections.abc import Mapping
from typing import NamedTuple

from hangman.engine.alphabet import ALPHABETS, ENGLISH, Alphabet, alphabet_for
from hangman.engine.errors import AlphabetError, InputError
from hangman.engine.secret import MAX_CATEGORY, is_canonical, tidy
from hangman.engine.spelling import Entry, entry_of
from hangman.importer.doubts import gives_away
from hangman.text import joined, tr


class Secret(NamedTuple):
    entry: Entry
    category: str
    alphabet: Alphabet


def read_secret(fields: Mapping[str, str]) -> Secret:
    alphabet = alphabet_for(fields["alphabet"])
    try:
        entry = entry_of(fields["secret"], alphabet=alphabet)
    except AlphabetError as error:
        typed = fields["secret"]
        fitting = next((it for it in ALPHABETS.values() if is_canonical(tidy(typed, it), it)), None)
        tip = tr("Choose the {name} alphabet to play it.", name=fitting.name) if fitting else ""
        raise InputError(joined(" ", [error.text, tip])) from None
    category = " ".join(fields["category"].split())[:MAX_CATEGORY]
    if len(entry.word) > 2 and gives_away(entry.word, tidy(category, alphabet)):
        raise InputError(tr("The category gives the secret away. Change it or leave it empty."))
    return Secret(entry, category, alphabet)


def words_to_look_up(fields: Mapping[str, str]) -> list[str]:
    if fields["alphabet"] != ENGLISH.code:
        return []
    words = map(ENGLISH.fold, tidy(fields["secret"][:200]).split())
    return [word for word in words if len(word) > 1 and word.isalpha() and word.isascii()]
