import pytest

from hangman.importer.languages import named_by, suggest_alphabet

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
