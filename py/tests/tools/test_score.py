"""The robot as a function, and `hangman score`."""

import json
import math
import sys

import pytest

from hangman import Board, InputError, load_robot, score
from hangman.engine.alphabet import ALPHABETS
from hangman.proof.commitment import sha256
from hangman.robot.fillings import fillings
from hangman.robot.letter_model import LetterModel
from hangman.shipped_robot import robot_file
from hangman_tools.cli import main

KNOWN = ["walk", "walked", "walking", "talk", "talked", "jump", "jumping"]


def run(monkeypatch, *arguments):
    monkeypatch.setattr(sys, "argv", ["hangman", "score", *map(str, arguments)])
    return main()


def test_the_chances_after_any_context_add_up_to_one():
    model = LetterModel([b"\1\2\3", b"\1\2", b"\3\3\1"], 3)
    for context in (b"", b"\0", b"\0\1\2", b"\2\2\2", b"\3\1"):
        assert math.fsum(model.chances(context)) == pytest.approx(1)


def test_a_small_search_is_exact():
    model = LetterModel([b"\1\2\3", b"\1\2", b"\3\3\1"], 3)
    found = fillings(model, [b"\1\3", b"\2"])
    expected = model.chances(b"\0")[3] * model.chances(b"\0\3")[2] * model.chances(b"\0\3\2")[0]
    assert len(found) == 2 and found[b"\3\2"] == pytest.approx(expected)


def test_it_gets_unseen_words_and_phrases_from_their_parts():
    assert score(["talking", "Jumped, walking!"], load_robot(KNOWN), lives=3).won == 2


def test_the_longest_secret_and_other_alphabets_are_played_to_the_end():
    assert score(["ab" * 50, "a 1 b"], load_robot(KNOWN)).games == 2
    assert score(["Katze", "Bär"], load_robot(alphabet="de"), alphabet="de").won == 2


def test_it_refuses_a_board_in_another_alphabet():
    with pytest.raises(InputError, match="its own alphabet"):
        load_robot(alphabet="de")(Board("___"))


@pytest.mark.parametrize(
    ("guesser", "cause"),
    [
        (lambda _: 1 / 0, "raised ZeroDivisionError"),
        (lambda _: "e", "keeps repeating"),
        (lambda _: None, "None, which is no letter"),
        (lambda _: "cat", "no letter"),
        ("e", "is a function"),
    ],
)
def test_a_bad_guesser_is_told_why(guesser, cause):
    with pytest.raises(InputError, match=cause):
        score(["cat"], guesser)


def test_the_command_scores_anyones_guesser(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "in_order.py").write_text(
        "def guess(board):\n    print('hm')\n    return board.alphabet.keys[len(board.clues)]\n"
    )
    (tmp_path / "words.txt").write_bytes(b"\xef\xbb\xbfCab\r\n\r\nzoo\r\nface\r\n")
    assert run(monkeypatch, "--words", "words.txt", "--guesser", "in_order:guess", "--json") == 0
    printed = capsys.readouterr()
    lengths = {"3": {"games": 2, "won": 1}, "4": {"games": 1, "won": 1}}
    assert json.loads(printed.out) == {"games": 3, "won": 2, "lives": 6, "by_length": lengths}
    assert "3/3" in printed.err
    assert run(monkeypatch, "--words", "words.txt", "--known", "words.txt") == 0
    assert capsys.readouterr().out.split()[-4:] == ["all", "3", "3", "100.0%"]
    assert run(monkeypatch, "--words", "words.txt", "--guesser", "in_order:nope") == 2


def test_the_files_that_records_name_have_not_changed():
    whole = "".join(map(robot_file, ALPHABETS.values()))
    assert sha256(whole) == "55c99725ea96e57d89954fbbcb94844a957eab6dde7bc2ef28562c87d0338e68"
