import hashlib
import json
import subprocess
import sys
from pathlib import Path

import pytest

from hangman.engine.hosts import EvilHost
from hangman.shipped_pools import pool_files
from hangman_tools.paths import WORDLISTS
from helpers import classic, played, pool_named

PAR = json.loads((WORDLISTS / "par.json").read_text())
REFERENCE = Path(__file__).parent.parent / "samples" / "solver-values.tsv"


def run_par(*arguments):
    command = [sys.executable, "-m", "hangman_par", *arguments]
    return subprocess.run(command, text=True, capture_output=True)


def test_every_pool_is_there_under_its_hash():
    assert (PAR["format"], PAR["version"]) == ("honest-hangman-par", 1)
    assert {name: entry["sha256"] for name, entry in PAR["pools"].items()} == {
        name: hashlib.sha256(text.encode()).hexdigest()
        for name, text in pool_files().items()
        if "-any" not in name  # the blanks show the length, whose own pool has the par
    }


@pytest.mark.parametrize("name", PAR["pools"])
def test_the_lines_win_with_exactly_par(name):
    pool, evil, perfect = pool_named(name), *map(PAR["pools"][name].get, ("evil", "perfect"))
    for entry, board in (
        (
            evil,
            played(
                EvilHost(pool), "_" * pool.length, " ".join(evil["line"]), pool.alphabet, lives=26
            ),
        ),
        (perfect, classic(perfect["word"], " ".join(perfect["line"]), pool.alphabet, lives=26)),
    ):
        assert (board.outcome, board.pattern) == ("won", entry["word"])
        assert len(board.clues) == len(entry["line"])
        assert len(board.misses) == entry["misses"] >= entry["at_least"]
        assert entry["word"] in pool.words
    assert evil["misses"] <= perfect["misses"] == perfect["at_least"]


def test_raw_agrees_with_the_reference_search():
    rows = [map(int, row.split()) for row in REFERENCE.read_text().splitlines() if row[0].isdigit()]
    assert len(rows) == sum(name.startswith("raw") for name in pool_files())
    for length, words, evil, perfect in rows:
        entry = PAR["pools"][f"raw-{length}"]
        assert pool_named(f"raw-{length}").size == words
        assert (entry["evil"]["misses"], entry["perfect"]["misses"]) == (evil, perfect), length
        assert length < 5 or entry["evil"]["at_least"] == evil


def test_the_generator_gives_the_stored_entries_and_resumes(tmp_path):
    out = tmp_path / "par.json"
    assert "raw-14 against evil" in run_par("raw-14", "--out", out).stdout
    again = run_par("raw-14", "everyday-10", "--out", out).stdout
    assert "everyday-10 against perfect" in again
    assert "raw-14" not in again
    stored = {name: PAR["pools"][name] for name in ("raw-14", "everyday-10")}
    assert json.loads(out.read_text())["pools"] == stored


def test_an_unknown_pool_is_named(tmp_path):
    result = run_par("raw-99", "--out", tmp_path / "par.json")
    assert result.returncode == 2
    assert "raw-99" in result.stderr
