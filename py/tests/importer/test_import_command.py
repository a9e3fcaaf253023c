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
        assert found == {"spelling": found["spelling"]} | wanted
        assert tidy(found["spelling"]) == found["word"]
    assert {s["line"] for s in result["skipped"]} >= set(expected.get("must_report_lines", []))


@pytest.mark.parametrize("name", NOTED)
def test_notes_name_the_doubtful_lines(run, name):
    result = json.loads(run(SAMPLES / name, "--json")[1])
    assert len(result["entries"]) == len(EXPECTED[name]["entries"])
    assert any(note.startswith(NOTED[name]) for note in result["notes"])
    assert f"Note: {NOTED[name]}" in run(SAMPLES / name)[1]


def test_a_script_with_no_keys_gets_one_message_that_offers_another_column(run):
    status, out, error = run(SAMPLES / "korean.csv")
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert "Korean" in error and "column 2" in error and "--column N" in error
    result = json.loads(run(SAMPLES / "korean.csv", "--json", "--column", 2)[1])
    assert result["entries"][0] == {"word": "cloud", "spelling": "cloud", "clue": "구름"}


def test_a_question_names_the_option_that_answers_it(run, tmp_path):
    path = tmp_path / "three.csv"
    path.write_text("cat,chat,Katze\ndog,chien,Hund\n")
    status, out, error = run(path, "--json")
    assert (status, out) == (2, "")
    assert "Which column" in error and "--column N" in error
    status, out, _ = run(path, "--json", "--column", 3, "--clue-column", 2)
    assert json.loads(out)["entries"][0] == {"word": "katze", "spelling": "Katze", "clue": "chat"}


def test_no_entries_fails_with_the_reasons(run, tmp_path):
    path = tmp_path / "numbers.txt"
    path.write_text("12\n13\n")
    status, _, error = run(path)
    assert status == 2 and "no letter" in error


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
