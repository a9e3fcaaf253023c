import random

import pytest

from hangman.engine.alphabet import ALPHABETS
from hangman.importer.languages import suggest_alphabet
from hangman.importer.layout.language_names import named_by
from hangman_tools.paths import WORDLISTS

WORDS = {
    "en": "wax quiz fox jam",
    "fr": "déjà voilà fenêtre",
    "de": "Bär Löwe Käse",
    "es": "niño camión árbol",
    "ru": "кот дом ёж",
    "pt": "coração maçã avô",
    "it": "città caffè perché",
    "nl": "ideeën ijs België",
    "sv": "björn höna räv",
    "da": "æble rød blå",
    "nb": "øye sjø kjøtt",
    "fi": "pöytä yö kesä",
    "cs": "řeka kůň čaj",
    "hu": "tűz erdő kávé",
    "ro": "țară pâine școală",
    "tr": "İNCİR ELMA",
    "uk": "їжак кіт м'яч",
    "vi": "đèn bàn mây",
}


@pytest.mark.parametrize("code", WORDS)
def test_words_suggest_their_own_alphabet(code):
    assert suggest_alphabet(WORDS[code].split()).code == code


def test_a_heading_settles_what_the_letters_cannot():
    assert suggest_alphabet(["gatto", "cane"], named_by("Italiano")).code == "it"
    assert suggest_alphabet(["wax", "fox"], named_by("Turkish")).code == "en"


def suggestions(file, size=20, lists=20):
    """For lists drawn from a file that the trigrams were not counted from."""
    words = [line.partition("\t")[0] for line in file.read_text(encoding="utf-8").splitlines()]
    rng = random.Random(1)
    return [suggest_alphabet(rng.sample(words, min(size, len(words)))) for _ in range(lists)]


@pytest.mark.parametrize("code", ALPHABETS)
def test_twenty_picture_names_with_no_heading_suggest_their_language(code):
    found = [it.code for it in suggestions(WORDLISTS / code / "names.tsv")]
    # Danish and Norwegian have the same keys, and many of the same words.
    assert found.count(code) >= (12 if code == "da" else 17)


def test_english_topics_stay_english_for_all_their_foreign_names():
    packs = sorted((WORDLISTS / "packs").glob("*.tsv"))
    found = [it.code for pack in packs for size in (5, 20) for it in suggestions(pack, size, 5)]
    assert found.count("en") >= 0.97 * len(found)
