"""Alphabets: which keys a rack has, and which key reveals each character."""

import unicodedata
from dataclasses import dataclass
from functools import cached_property

from hangman.engine.errors import InputError
from hangman.text import Text, tr

_ACCENTED_LATIN_AND_GREEK = (range(0xE0, 0x250), range(0x386, 0x3CF), range(0x1E00, 0x2000))
_SPELLED_OUT = {"ae": "ä", "oe": "ö", "ue": "ü", "ss": "ß"}
_LIGATURES = {"œ": "oe", "æ": "ae"}


@dataclass(frozen=True)
class Alphabet:
    """A rack's `keys`, in order. Other accented Latin or Greek letters fold to their base key."""

    code: str
    name: Text
    keys: str
    keyboard: tuple[str, ...]
    code_page: str = "cp1252"
    # Each group is a key, then the characters that it also reveals.
    folds: str = ""

    @cached_property
    def _key_of(self) -> dict[str, str]:
        key_of = {}
        for block in _ACCENTED_LATIN_AND_GREEK:
            for character in filter(str.islower, map(chr, block)):
                base = unicodedata.normalize("NFD", character)[0]
                if base in self.keys:
                    key_of[character] = base
        key_of.update({folded: group[0] for group in self.folds.split() for folded in group[1:]})
        key_of.update({key: key for key in self.keys})
        return key_of

    @cached_property
    def _folding(self) -> dict[int, str]:
        return str.maketrans(self._key_of)

    @cached_property
    def substitutes(self) -> dict[str, str]:
        """The usual ways to type a key of its own without it."""
        return {letters: key for letters, key in _SPELLED_OUT.items() if key in self.keys}

    def key_for(self, character: str) -> str | None:
        """The key that reveals this lower-case character, if the rack has one."""
        return self._key_of.get(character)

    def after_dead_key(self, letter: str) -> str:
        """The rack's own accented form of a plain letter, if it has one: ñ for n in Spanish."""
        accented = (k for k in reversed(self.keys) if unicodedata.normalize("NFD", k)[0] == letter)
        return next(accented, letter)

    def fold(self, text: str) -> str:
        """Each letter replaced by its key, so positions stay as they are."""
        return text if text.isascii() else text.translate(self._folding)

    def loose(self, text: str) -> str:
        """The form in which calls are compared: accents, ligatures and spaces don't matter."""
        if not text.isascii():
            for ligature, letters in _LIGATURES.items():
                text = text.replace(ligature, letters)
        return self.fold(text).replace(" ", "")


_LATIN = "abcdefghijklmnopqrstuvwxyz"
ENGLISH = Alphabet("en", tr("English"), _LATIN, ("qwertyuiop", "asdfghjkl", "zxcvbnm"))
_OTHERS = (
    Alphabet("fr", tr("French"), _LATIN, ("azertyuiop", "qsdfghjklm", "wxcvbn"), folds="oœ aæ"),
    Alphabet("de", tr("German"), _LATIN + "äöüß", ("qwertzuiopü", "asdfghjklöä", "yxcvbnmß")),
    Alphabet(
        "es", tr("Spanish"), "abcdefghijklmnñopqrstuvwxyz", ("qwertyuiop", "asdfghjklñ", "zxcvbnm")
    ),
    Alphabet(
        "pl",
        tr("Polish"),
        "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż",
        ("ąćęłńóśźż", *ENGLISH.keyboard),
        code_page="cp1250",
    ),
    Alphabet(
        "el",
        tr("Greek"),
        "αβγδεζηθικλμνξοπρστυφχψω",
        ("ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"),
        code_page="cp1253",
        folds="σς",
    ),
    Alphabet(
        "ru",
        tr("Russian"),
        "абвгдежзийклмнопрстуфхцчшщъыьэюя",
        ("йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"),
        code_page="cp1251",
        folds="её",
    ),
)
ALPHABETS = {alphabet.code: alphabet for alphabet in (ENGLISH, *_OTHERS)}


def alphabet_for(code: str) -> Alphabet:
    if code not in ALPHABETS:
        codes = ", ".join(ALPHABETS)
        raise InputError(
            tr("There is no alphabet “{code}”. Choose {codes}.", code=code[:20], codes=codes)
        )
    return ALPHABETS[code]


def capital(text: str) -> str:
    """Upper case, one character for one: ß stays ß."""
    return "".join(upper if len(upper := c.upper()) == 1 else c for c in text)
