import random
import subprocess
import unicodedata

import pytest

from hangman.engine.alphabet import ALPHABETS, capital
from hangman.engine.board import fitted_call, word_call
from hangman.engine.errors import InputError
from hangman.engine.secret import canonical
from hangman.engine.spelling import entry_of, marks_of
from hangman.proof.audit import check_opening
from hangman.proof.commitment import Opening
from helpers import classic


@pytest.mark.parametrize(
    ("code", "typed", "keys", "pattern"),
    [
        ("es", "Niño Pingüino", "n u", "n___ __n_ü_n_"),
        ("en", "niño", "n", "n_ñ_"),
        ("de", "Bär Straße", "a s", "___ s__a__"),
        ("de", "STRAẞE", "ß", "____ß_"),
        ("fr", "Cœur français", "o c", "cœ__ ____ç___"),
        ("pl", "Łódź lody", "l o z", "____ lo__"),
        ("el", "ΣΟΦΌΣ", "σ ο", "σο_ός"),
        ("ru", "Йод и ёж", "и е", "___ и ё_"),
        ("ru", "и\u0306од", "й", "й__"),
        ("pt", "Coração", "c a", "c__açã_"),
        ("it", "Città", "a", "____à"),
        ("nl", "België", "e", "_e___ë"),
        ("sv", "Räksmörgås", "a o å", "________å_"),
        ("da", "Blåbærgrød", "a æ", "____æ_____"),
        ("nb", "Øl og ål", "o ø", "ø_ o_ __"),
        ("fi", "Šakki hyvä", "s a", "ša___ ____"),
        ("cs", "Růže úl", "u ů z", "_ů__ __"),
        ("hu", "Tűzoltó", "ü o", "___o___"),
        ("ro", "Şase și", "ș", "ş___ ș_"),
        ("tr", "İNCİR KAPI", "i", "i__i_ ____"),
        ("tr", "KÂĞIT", "a ı", "_â_ı_"),
        ("uk", "Їжак і ґава", "ї г", "ї___ _ ____"),
        ("vi", "Đường đèn", "đ ơ e o", "đ_ờ__ đè_"),
        ("vi", "Việt mặt", "e a ă", "____ _ặ_"),
    ],
)
def test_what_each_alphabet_folds_and_keeps_apart(code, typed, keys, pattern):
    alphabet = ALPHABETS[code]
    assert classic(canonical(typed, alphabet), keys, alphabet, lives=26).pattern == pattern


@pytest.mark.parametrize(
    ("code", "typed", "word", "marks"),
    [
        ("tr", "İNCİR", "incir", ""),
        ("tr", "Irmak", "ırmak", ""),
        ("en", "İNCIR", "incir", ""),
        ("ru", "Молоко\u0301", "молоко", ""),
        ("ru", "что\u0301-то", "что то", "___-__"),
        ("ru", "всѐ", "все", ""),
        ("uk", "їжа\u0301к", "їжак", ""),
        *(("uk", f"м{mark}яч", "мяч", f"_{mark}__") for mark in "'’ʼ"),
    ],
)
def test_a_word_keeps_its_spelling_beside_the_form_that_is_played(code, typed, word, marks):
    entry = entry_of(typed, alphabet=ALPHABETS[code])
    assert (entry.word, entry.spelling, marks_of(typed)) == (word, typed, marks)


def test_turkish_capitals():
    turkish = ALPHABETS["tr"]
    assert (capital("ışık iç", turkish), capital("iç")) == ("IŞIK İÇ", "IÇ")
    assert word_call("IŞIK İÇ", turkish).text == "ışık iç"
    assert entry_of("KAPI", alphabet=turkish).key == "kapı"


@pytest.mark.parametrize(
    ("code", "word", "typed", "is_right"),
    [
        ("de", "bär", "baer", True),
        ("da", "blåbær", "blaabaer", True),
        ("nb", "øl", "oel", True),
        ("nl", "ĳs", "ijs", True),
        ("fi", "hyvä", "hyvae", False),
        ("tr", "gül", "guel", False),
    ],
)
def test_a_key_may_be_spelled_out_only_where_speakers_do_so(code, word, typed, is_right):
    alphabet = ALPHABETS[code]
    call = fitted_call(word_call(typed, alphabet), classic(word, "", alphabet))
    assert (classic(word, f"!{call.text}", alphabet).outcome == "won") == is_right


def test_every_vietnamese_vowel_is_revealed_in_every_tone():
    for vowel in "aăâeêioôơuưy":
        for tone in "\u0300\u0301\u0303\u0309\u0323":
            assert ALPHABETS["vi"].key_for(unicodedata.normalize("NFC", vowel + tone)) == vowel


def test_a_ligature_may_be_called_spelled_out():
    assert classic("cœur", "!coeur", ALPHABETS["fr"]).pattern == "cœur"


@pytest.mark.parametrize("alphabet", ALPHABETS.values(), ids=list(ALPHABETS))
def test_both_racks_hold_the_same_keys(alphabet):
    assert sorted("".join(alphabet.keyboard)) == sorted(set(alphabet.keys))


@pytest.mark.parametrize("alphabet", ALPHABETS.values(), ids=list(ALPHABETS))
def test_every_accepted_secret_can_be_won_on_its_rack_and_its_command_gives_its_hash(alphabet):
    rng = random.Random(alphabet.code)
    everything = [chr(code) for code in (*range(0x20, 0x460), *range(0x1E00, 0x2060))]
    own = [c for c in everything if alphabet.key_for(c.lower()[0])]
    openings = []
    for _ in range(400):
        sources = rng.choices([alphabet.keys, own, everything, " '\"$`\\-5"], [5, 5, 1, 2], k=7)
        typed = unicodedata.normalize(rng.choice(["NFC", "NFD"]), "".join(map(rng.choice, sources)))
        try:
            word = canonical(typed, alphabet)
        except InputError:
            continue
        keys = [key for key in alphabet.keys if key in alphabet.fold(word)]
        board = classic(word, " ".join(keys), alphabet, lives=1)
        openings.append(opening := Opening(rng.randbytes(32).hex(), word, alphabet))
        assert (board.outcome, board.pattern) == ("won", word)
        assert check_opening(board, opening.commitment, opening).status == "verified"
    assert len(openings) > 200
    script = "\n".join(opening.commands.linux for opening in openings)
    printed = subprocess.run(["bash"], input=script.encode(), capture_output=True).stdout.decode()
    assert printed.split()[::2] == [opening.commitment for opening in openings]
