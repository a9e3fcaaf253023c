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


@pytest.mark.parametrize("told", [True, False])
@pytest.mark.parametrize("name", EXPECTED)
def test_sample(run, name, told):
    expected = EXPECTED[name]
    alphabet = ["--alphabet", expected["alphabet"]] if told else []
    status, out, _ = run(SAMPLES / name, "--json", *alphabet)
    result = json.loads(out)
    assert (status, result["alphabet"]) == (0, expected["alphabet"])
    for found, wanted in zip(result["entries"], expected["entries"], strict=True):
        assert found == {"spelling": found["spelling"]} | wanted
        assert tidy(found["spelling"]) == found["word"]
    assert {s["line"] for s in result["skipped"]} >= set(expected.get("must_report_lines", []))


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
