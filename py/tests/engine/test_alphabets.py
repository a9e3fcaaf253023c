import random
import subprocess
import unicodedata

import pytest

from hangman.engine.alphabet import ALPHABETS
from hangman.engine.errors import InputError
from hangman.engine.secret import canonical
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
    ],
)
def test_what_each_alphabet_folds_and_keeps_apart(code, typed, keys, pattern):
    alphabet = ALPHABETS[code]
    assert classic(canonical(typed, alphabet), keys, alphabet, lives=26).pattern == pattern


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
