import json

import pytest

from hangman import Board, EvilHost, Guess, InputError, Pool, play
from hangman.shipped_pools import pool_files
from hangman_tools import progress
from hangman_tools.commands import solve
from hangman_tools.commands.solve import DEFAULT_BUDGET, read_words, solve_file


@pytest.fixture
def file(tmp_path):
    return tmp_path / "words.txt"


@pytest.mark.parametrize(("host", "misses"), [("evil", 2), ("perfect", 4)])
def test_json_is_all_that_is_printed(file, capsys, host, misses):
    words = [word for word in pool_files()["raw-4"].split() if set(word) <= set("adelrst")]
    file.write_text("\n".join(words))
    assert solve_file(file, host, DEFAULT_BUDGET, True) == 0
    facts = json.loads(capsys.readouterr().out)
    assert facts.pop("letter") in "adelrst"
    assert facts.pop("nodes") > 0
    if host == "evil":
        board, evil, line = Board("____"), EvilHost(Pool.of(words)), facts.pop("line")
        for key in line:
            board = play(board, evil, Guess(key))
        assert (board.outcome, len(board.misses), len(board.clues)) == ("won", misses, len(line))
    bounds = {"misses": misses, "proved": True, "at_least": misses, "lives": misses + 1}
    assert facts == {**bounds, "words": 146, "host": host}


def test_the_sentence_tells_a_proof_from_a_bound(file, capsys, monkeypatch):
    file.write_text("bat\ncat\n")
    solve_file(file, "perfect", DEFAULT_BUDGET, False)
    assert "makes 1 miss and needs 2 lives" in (out := capsys.readouterr().out)
    assert "This is proved" in out
    monkeypatch.setattr(progress, "SECONDS_BETWEEN_LINES", 0)
    file.write_text(pool_files()["raw-4"])
    solve_file(file, "evil", 25_000, False)
    printed = capsys.readouterr()
    assert "only bounds" in printed.out
    assert "of 25,000 nodes" in printed.err


@pytest.mark.parametrize(
    "encoding",
    [
        *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
        pytest.param("cp1252", marks=pytest.mark.xfail(reason="chardet reads this È as Č")),
    ],
)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_ordinary_ways_to_save_a_list(file, encoding, end):
    file.write_bytes(end.join(["Care", "", "  MÈRE\t", "care", "bare ", ""]).encode(encoding))
    assert read_words(file) == ["care", "mère", "bare"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "has no words"),
        (" \n\n", "has no words"),
        ("cat\n\nmouse\n", "line 3: “mouse” has 5 letters, but “cat” has 3"),
        ("cat\nc4t\n", "line 2: “c4t” is not one word"),
        ("cat\ncat,\n", "line 2: “cat,” is not one word"),
        ("a b\n", "line 1: “a b” is not one word"),
        ("cat\nкот\n", "line 2: “к”"),
        ("a" * 101, "line 1: It has 101 characters"),
    ],
)
def test_a_bad_list_is_refused_by_line_and_cause(file, text, message):
    file.write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=message):
        read_words(file)


@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_WORDS"])
def test_the_limits_are_stated(file, monkeypatch, limit):
    monkeypatch.setattr(solve, limit, 2)
    file.write_text("bat\ncat\nhat\n")
    with pytest.raises(InputError, match="the limit is 2 "):
        read_words(file)
