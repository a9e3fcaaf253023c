"""`hangman import`, on every sample."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from hangman.engine.secret import tidy
from hangman_tools.cli import main

ROOT = Path(__file__).parents[3]
SAMPLES = ROOT / "py/tests/samples/lists"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))


def entry(word, spelling, clue):
    return {"word": word, "spelling": spelling, "clue": clue, "group": None}


@pytest.fixture
def run(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["hangman", "import", *map(str, arguments)])
        return main(), *capsys.readouterr()

    return run


# Only their owner can say what these mean, so their right result is a note that names the lines.
NOTED = {
    "slash-alternatives.csv": "Lines 1, 2: This has a slash",
    "slash-separable.csv": "Lines 1, 2, 3: This has a slash",
    "clue-gives-answer.csv": "Lines 2, 3, 4, 5: The clue gives the answer away",
}
READ = [name for name, it in EXPECTED.items() if "entries" in it and name not in NOTED]


@pytest.mark.parametrize("told", [True, False])
@pytest.mark.parametrize("name", READ)
def test_sample(run, name, told):
    expected = EXPECTED[name]
    code = expected.get("alphabet")
    status, out, _ = run(SAMPLES / name, "--json", *(["--alphabet", code] if told and code else []))
    result = json.loads(out)
    assert status == 0 and code in (None, result["alphabet"])
    for found, wanted in zip(result["entries"], expected["entries"], strict=True):
        assert found == {"spelling": found["spelling"], "group": found["group"]} | wanted
        assert tidy(found["spelling"]) == found["word"]
    assert {s["line"] for s in result["skipped"]} >= set(expected.get("must_report_lines", []))


@pytest.mark.parametrize("name", NOTED)
def test_notes_name_the_doubtful_lines(run, name):
    result = json.loads(run(SAMPLES / name, "--json")[1])
    assert len(result["entries"]) == len(EXPECTED[name]["entries"])
    assert any(note.startswith(NOTED[name]) for note in result["notes"])
    assert f"Note: {NOTED[name]}" in run(SAMPLES / name)[1]


def test_the_only_column_that_can_be_played_is_played_with_a_note(run):
    result = json.loads(run(SAMPLES / "korean.csv", "--json")[1])
    assert result["entries"][0] == entry("cloud", "cloud", "구름")
    assert "Korean" in result["notes"][0] and "column 2" in result["notes"][0]


def test_an_unsure_code_page_is_asked_about_by_example(run, tmp_path):
    path = tmp_path / "spanish.csv"
    path.write_bytes("uña;nail\nmano;hand\npie;foot\nojo;eye".encode("cp1252"))
    status, out, error = run(path, "--json")
    assert (status, out) == (2, "")
    assert "--encoding cp1252 (“uña”)" in error and "--encoding cp1250 (“uńa”)" in error
    for option in ("--encoding=windows-1252", "--alphabet=es"):
        assert json.loads(run(path, "--json", option)[1])["entries"][0]["word"] == "uña"
    assert "not an encoding" in run(path, "--encoding", "hex")[2]


def test_entries_name_their_group(run, tmp_path):
    path = tmp_path / "weeks.txt"
    path.write_text("Week 1\ncat\nowl\nWeek 2\nbee")
    groups = [it["group"] for it in json.loads(run(path, "--json")[1])["entries"]]
    assert groups == ["Week 1", "Week 1", "Week 2"]
    assert "[Week 2]\n  bee" in run(path)[1]


def test_a_question_names_the_option_that_answers_it(run, tmp_path):
    path = tmp_path / "three.csv"
    path.write_text("cat,chat,Katze\ndog,chien,Hund\n")
    status, out, error = run(path, "--json")
    assert (status, out) == (2, "")
    assert "Which column" in error and "--column N" in error
    status, out, _ = run(path, "--json", "--column", 3, "--clue-column", 2)
    assert json.loads(out)["entries"][0] == entry("katze", "Katze", "chat")
    assert len(json.loads(run(path, "--json", "--column", "all")[1])["entries"]) == 6


def test_numbers_get_one_refusal(run, tmp_path):
    path = tmp_path / "numbers.txt"
    path.write_text("id,score\n" + "12,3.5\n" * 30)
    status, _, error = run(path)
    assert status == 2 and "only numbers" in error and "Line" not in error


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_output_suits_an_ascii_console_and_holds_no_escape(tmp_path, options):
    path = tmp_path / "list.txt"
    path.write_text("кот - cat\x1b[2J\nпёс\x1b - dog\n", encoding="utf-8")
    paths = os.pathsep.join([str(ROOT / "py"), str(ROOT / "tools")])
    done = subprocess.run(
        [sys.executable, "-m", "hangman_tools", "import", path, *options],
        env={**os.environ, "PYTHONIOENCODING": "ascii", "PYTHONPATH": paths},
        capture_output=True,
        check=True,
    )
    assert b"cat" in done.stdout and b"\x1b" not in done.stdout


def test_a_doubtful_top_row_names_the_options_that_settle_it(run, tmp_path):
    path = tmp_path / "sounds.csv"
    path.write_text("Animal,Sound\nCat,Meow\n")
    status, _, error = run(path)
    assert status == 2 and "--header or --no-header" in error
    for option, first in [("--header", "cat"), ("--no-header", "animal")]:
        assert json.loads(run(path, "--json", option)[1])["entries"][0]["word"] == first
