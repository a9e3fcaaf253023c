import hashlib
import subprocess

import pytest

from hangman.engine.alphabet import ENGLISH
from hangman.engine.board import Board, Clue, Guess
from hangman.engine.errors import InputError
from hangman.proof.audit import check_opening, recheck
from hangman.proof.commitment import Opening, draw_nonce
from helpers import classic

NONCE = "0123456789abcdef" * 4


def opening(word):
    return Opening(NONCE, word, ENGLISH)


@pytest.mark.parametrize("word", ["banana", "crème brûlée", "dont stop its 5 oclock"])
def test_the_command_gives_the_commitment(word):
    command = opening(word).commands.linux
    assert command == f"printf '%s' '{NONCE}:{word}' | sha256sum"
    printed = subprocess.check_output(command, shell=True, text=True)
    assert printed.split()[0] == opening(word).commitment


def test_the_powershell_command_is_plain_ascii():
    assert f'"{NONCE}:m$([char]0xe8)re"' in opening("mère").commands.powershell


def test_a_nonce_is_32_bytes_of_entropy():
    assert draw_nonce(lambda count: bytes(range(count))) == bytes(range(32)).hex()


@pytest.mark.parametrize(
    ("nonce", "word"),
    [
        (NONCE.upper(), "cat"),
        (NONCE[1:], "cat"),
        (NONCE[:30] + "'" + NONCE[31:], "cat"),
        (NONCE, "it's"),
        (NONCE, "$(id)"),
        (NONCE, "Cat"),
        (NONCE, "a\nb"),
    ],
)
def test_only_a_checked_nonce_and_a_canonical_secret_reach_a_command(nonce, word):
    with pytest.raises(InputError):
        Opening(nonce, word, ENGLISH)


def test_an_honest_game_is_verified_and_a_swapped_word_is_not():
    board, commitment = classic("cat", "a z"), opening("cat").commitment
    assert check_opening(board, commitment, opening("cat")).status == "verified"
    assert check_opening(board, commitment, opening("bat")).status == "contradicted"


@pytest.mark.parametrize(
    "lie",
    [
        Clue(Guess("n")),
        Clue(Guess("n"), (2,), "n"),
        Clue(Guess("n"), (0, 2), "nn"),
        Clue(Guess("n"), (2, 4), "nñ"),
        Clue(Guess("banana", True)),
    ],
)
def test_a_false_answer_is_named_by_its_turn(lie):
    board = classic("banana", "z").after(lie)
    verdict = check_opening(board, opening("banana").commitment, opening("banana"))
    assert (verdict.status, verdict.turn) == ("contradicted", 2)


def test_a_word_of_another_shape_is_contradicted():
    assert recheck(Board("___"), "cats").status == "contradicted"
    assert recheck(Board("___"), "a b").status == "contradicted"


def test_failed_hashing_is_unverified(monkeypatch):
    monkeypatch.setattr(hashlib, "sha256", None)
    assert opening("cat").commitment is None
    assert check_opening(classic("cat", "a"), None, opening("cat")).status == "unverified"
