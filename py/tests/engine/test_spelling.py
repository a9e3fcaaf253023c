import random

import pytest

from hangman.engine.alphabet import ALPHABETS, ENGLISH
from hangman.engine.board import Board, fitted_call, word_call
from hangman.engine.codec import from_json, to_json
from hangman.engine.errors import InputError
from hangman.engine.secret import shape_of
from hangman.engine.spelling import entry_of, is_spelling_of, marks_of
from hangman.proof.audit import recheck
from helpers import classic


@pytest.mark.parametrize(
    ("typed", "word", "written", "marks"),
    [
        ("couldn't", "couldnt", "couldn't", "______'_"),
        ("February", "february", "February", ""),
        (" l’école ", "lécole", "l’école", "_’_____"),
        ("¿Cómo  estás?", "cómo estás", "¿Cómo estás?", "¿____ _____?"),
        ("Wi-Fi 6", "wi fi 6", "Wi-Fi 6", "__-__ 6"),
        ("soft\u00adly", "softly", "softly", ""),
        ("snake_case", "snake case", "snake case", ""),
        ("Hawaiʻi", "hawaii", "Hawaiʻi", "_____ʻ_"),
    ],
)
def test_a_secret_keeps_its_spelling_beside_its_canonical_form(typed, word, written, marks):
    entry = entry_of(typed)
    assert (entry.word, entry.written, marks_of(entry.written)) == (word, written, marks)


def test_entries_are_the_same_only_if_their_spellings_match_case_aside():
    keys = [entry_of(text).key for text in ("we'll", "We’ll", "well", "WELL")]
    assert keys == ["we'll", "we'll", "well", "well"]


def test_any_typed_secret_gives_a_board_that_survives_json_and_its_own_audit():
    rng = random.Random(0)
    for _ in range(2000):
        typed = "a" + "".join(rng.choices("aBéİ1 '’-_!.\u0301\u200b\t❤\ufe0f", k=8))
        try:
            entry = entry_of(typed)
        except InputError:
            continue
        board = Board(shape_of(entry.word), marks=marks_of(entry.written))
        assert is_spelling_of(entry.written, entry.word)
        assert from_json(Board, to_json(board)) == board
        assert recheck(board, entry.word, entry.spelling).status == "verified"
        assert len(board.written) == len(entry.written)


@pytest.mark.parametrize("spelling", ["", "well", "w'ell", "we'll!", "he'll"])
def test_the_audit_holds_a_spelling_to_the_marks_that_were_shown(spelling):
    assert recheck(Board("____", marks="__'__"), "well", spelling).status == "contradicted"


@pytest.mark.parametrize("marks", ["_'_", "we'__", "__-__", "__'__\n", "__'" + "'" * 999 + "__"])
def test_marks_that_do_not_fit_the_blanks_are_refused(marks):
    with pytest.raises(InputError, match="marks"):
        from_json(Board, to_json(Board("____")) | {"marks": marks})


@pytest.mark.parametrize(
    ("word", "call"),
    [
        ("straße", "strasse"),
        ("bäume", "Baeume"),
        ("füße", "fuesse"),
        ("schlüssel", "schluessel"),
        ("feuerlöscher", "feuerloescher"),
        ("wasser", "wasser"),
    ],
)
def test_a_call_may_spell_out_umlauts_and_sharp_s(word, call):
    board = classic(word, "", ALPHABETS["de"])
    assert fitted_call(word_call(call, board.alphabet), board).text == word


def test_an_english_call_is_left_as_typed():
    assert fitted_call(word_call("glass", ENGLISH), Board("____")).text == "glass"
