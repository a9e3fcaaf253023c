"""A secret as it was written, beside the canonical form that is played and hashed."""

import unicodedata
from typing import NamedTuple

from hangman.engine.alphabet import ALPHABETS, ENGLISH, Alphabet
from hangman.engine.secret import (
    BLANK,
    MAX_LENGTH,
    SHOWN_FROM_THE_START,
    canonical,
    is_invisible,
    plain_character,
    shape_of,
    tidy,
    without_stress,
)

MAX_SPELLING = 2 * MAX_LENGTH


class Entry(NamedTuple):
    """A canonical word, what the page calls its clue, and its spelling if that differs."""

    word: str
    description: str = ""
    spelling: str = ""

    @property
    def written(self) -> str:
        return self.spelling or self.word

    @property
    def key(self) -> str:
        """Entries are the same only if their spellings match, case aside."""
        spelling = self.spelling.replace("I", "ı") if "ı" in self.word else self.spelling
        return spelling.replace("İ", "i").replace("’", "'").lower() or self.word


def letters_of(spelling: str) -> list[str]:
    """What stands in each place of the board. A stress mark shares its vowel's place."""
    places: list[str] = []
    for character in spelling:
        if places and unicodedata.combining(character):
            places[-1] += character
        else:
            places.append(character)
    return places


def marks_of(spelling: str) -> str:
    """The spelling with a blank for each letter, or nothing if it has no marks."""
    if spelling.isalpha() and spelling.isascii():
        return ""
    marks = "".join(
        BLANK if plain_character(character).strip(SHOWN_FROM_THE_START) else character
        for character in without_stress(spelling)
    )
    return marks if marks.strip(BLANK + SHOWN_FROM_THE_START) else ""


def is_spelling_of(spelling: str, word: str) -> bool:
    """Whether it has that canonical form, letter for letter, and can be shown as it stands."""
    is_plain = spelling.isprintable() and spelling == " ".join(spelling.replace(BLANK, " ").split())
    letters = (marks_of(spelling) or shape_of(without_stress(spelling))).count(BLANK)
    has_each_letter = letters == shape_of(word).count(BLANK)
    # Only a Turkish word has an ı, and without one both ways of lower-casing agree.
    played = tidy(spelling, ALPHABETS["tr"] if "ı" in word else ENGLISH)
    # Russian may be written with е for ё, and the two share a key.
    is_same = word in (played, played.replace("ё", "е"))
    return len(spelling) <= MAX_SPELLING and is_plain and has_each_letter and is_same


def entry_of(text: str, description: str = "", alphabet: Alphabet = ENGLISH) -> Entry:
    """From text as someone wrote it, or an InputError that says why it can't be played."""
    word = canonical(text, alphabet)
    if text == word:
        return Entry(word, description)
    visible = "".join(c for c in text.replace(BLANK, " ") if not is_invisible(c))
    spelling = " ".join(unicodedata.normalize("NFC", visible).split())
    is_kept = spelling != word and is_spelling_of(spelling, word)
    return Entry(word, description, spelling if is_kept else "")


def is_picture(description: str) -> bool:
    return bool(description) and not any(map(str.isalnum, description))
