"""Alphabets: which keys a rack has, and which key reveals each character."""

import unicodedata
from dataclasses import dataclass
from functools import cached_property

from hangman.engine.codec import always, via
from hangman.engine.errors import InputError
from hangman.text import Text, tr

_ACCENTED_LATIN_AND_GREEK = (range(0xE0, 0x250), range(0x386, 0x3CF), range(0x1E00, 0x2000))
_WITHOUT_TONOS = str.maketrans("άέήίόύώΐΰ", "αεηιουωϊϋ")
_LIGATURES = {"œ": "oe", "æ": "ae", "ĳ": "ij"}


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
    # Each group is a key, then the letters that speakers type when they lack it.
    spelled_out: str = ""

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
        return {group[1:]: group[0] for group in self.spelled_out.split()}

    @cached_property
    def has_dotless_i(self) -> bool:
        """Then I is the capital of ı, and İ of i."""
        return "ı" in self.keys

    def key_for(self, character: str) -> str | None:
        """The key that reveals this lower-case character, if the rack has one."""
        return self._key_of.get(character)

    def accented_keys(self, letter: str) -> str:
        """The rack's own accented forms of a plain letter: ź and ż for z in Polish."""
        marked = (key for key in self.keys if key != letter)
        return "".join(key for key in marked if unicodedata.normalize("NFD", key)[0] == letter)

    def fold(self, text: str) -> str:
        """Each letter replaced by its key, so positions stay as they are."""
        return text if text.isascii() else text.translate(self._folding)

    def loose(self, text: str) -> str:
        """The form in which calls are compared: accents, ligatures and spaces don't matter."""
        if not text.isascii():
            for ligature, letters in _LIGATURES.items():
                # To a Dane, æ is a letter like any other.
                if ligature not in self.keys:
                    text = text.replace(ligature, letters)
        return self.fold(text).replace(" ", "")


_LATIN = "abcdefghijklmnopqrstuvwxyz"
ENGLISH = Alphabet("en", tr("English"), _LATIN, ("qwertyuiop", "asdfghjkl", "zxcvbnm"))
_SWEDISH_KEYBOARD = ("qwertyuiopå", "asdfghjklöä", "zxcvbnm")
_OTHERS = (
    Alphabet("fr", tr("French"), _LATIN, ("azertyuiop", "qsdfghjklm", "wxcvbn"), folds="oœ aæ"),
    Alphabet(
        "de",
        tr("German"),
        _LATIN + "äöüß",
        ("qwertzuiopü", "asdfghjklöä", "yxcvbnmß"),
        spelled_out="äae öoe üue ßss",
    ),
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
    Alphabet("pt", tr("Portuguese"), _LATIN, ENGLISH.keyboard, folds="aª oº"),
    Alphabet("it", tr("Italian"), _LATIN, ENGLISH.keyboard),
    Alphabet("nl", tr("Dutch"), _LATIN, ENGLISH.keyboard, folds="iĳ"),
    Alphabet("sv", tr("Swedish"), _LATIN + "åäö", _SWEDISH_KEYBOARD),
    Alphabet(
        "da",
        tr("Danish"),
        _LATIN + "æøå",
        ("qwertyuiopå", "asdfghjklæø", "zxcvbnm"),
        folds="æä øö",
        spelled_out="æae øoe åaa",
    ),
    Alphabet(
        "nb",
        tr("Norwegian"),
        _LATIN + "æøå",
        ("qwertyuiopå", "asdfghjkløæ", "zxcvbnm"),
        folds="æä øö",
        spelled_out="æae øoe åaa",
    ),
    Alphabet("fi", tr("Finnish"), _LATIN + "åäö", _SWEDISH_KEYBOARD),
    Alphabet(
        "cs",
        tr("Czech"),
        "aábcčdďeéěfghiíjklmnňoópqrřsštťuúůvwxyýzž",
        ("ěščřžýáíé", "qwertzuiopú", "asdfghjklůó", "yxcvbnmďťň"),
        code_page="cp1250",
    ),
    Alphabet(
        "hu",
        tr("Hungarian"),
        "aábcdeéfghiíjklmnoóöőpqrstuúüűvwxyz",
        ("öüóőúű", "qwertzuiop", "asdfghjkléá", "íyxcvbnm"),
        code_page="cp1250",
        # Western fonts had no double acute, and lists still have these in its place.
        folds="őõ űû",
    ),
    Alphabet(
        "ro",
        tr("Romanian"),
        "aăâbcdefghiîjklmnopqrsștțuvwxyz",
        ("qwertyuiopă", "asdfghjklșț", "zxcvbnmîâ"),
        code_page="cp1250",
        # The code page has only the forms with a cedilla.
        folds="șş țţ",
    ),
    Alphabet(
        "tr",
        tr("Turkish"),
        "abcçdefgğhıijklmnoöprsştuüvyz",
        ("ertyuıopğü", "asdfghjklşi", "zcvbnmöç"),
        code_page="cp1254",
    ),
    Alphabet(
        "uk",
        tr("Ukrainian"),
        "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
        ("йцукенгшщзхї", "фівапролджє", "ячсмитьбюґ"),
        code_page="cp1251",
    ),
    Alphabet(
        "vi",
        tr("Vietnamese"),
        "aăâbcdđeêghiklmnoôơpqrstuưvxy",
        ("ăâêôđươ", "qertyuiop", "asdghkl", "xcvbnm"),
        code_page="cp1258",
        # A tone is no part of the letter, but a breve, circumflex or horn is.
        folds="ăằắẳẵặ âầấẩẫậ êềếểễệ ôồốổỗộ ơờớởỡợ ưừứửữự",
    ),
)
ALPHABETS = {alphabet.code: alphabet for alphabet in (ENGLISH, *_OTHERS)}


def alphabet_for(code: str) -> Alphabet:
    if code not in ALPHABETS:
        codes = ", ".join(ALPHABETS)
        raise InputError(
            tr(
                "This version has no alphabet “{code}”. It has {codes}.",
                code=code[:20],
                codes=codes,
            )
        )
    return ALPHABETS[code]


always(Alphabet, via(str, lambda alphabet: alphabet.code, alphabet_for))


def capital(text: str, alphabet: Alphabet = ENGLISH) -> str:
    """Upper case, one character for one: ß stays ß, and a Turkish i keeps its dot.

    Greek capitals are written without their accents.
    """
    text = text.translate(_WITHOUT_TONOS)
    if alphabet.has_dotless_i:
        text = text.replace("i", "İ")
    return "".join(upper if len(upper := c.upper()) == 1 else c for c in text)
