"""Scripts rely on the exit status: 0 and 1 are verdicts, and nothing else may give them."""

import json
import os
import subprocess
import sys

import pytest

from fakes import Tab
from hangman_tools.errors import run_command
from hangman_tools.paths import PROJECT

CUT_RECORD = json.loads((PROJECT / "py/tests/samples/v1/record-cut.json").read_bytes())


@pytest.fixture
def verify(tmp_path):
    def run(record, stdout=subprocess.PIPE, **environment):
        (path := tmp_path / "record.json").write_text(json.dumps(record))
        paths = os.pathsep.join([str(PROJECT / "py"), str(PROJECT / "tools")])
        return subprocess.run(
            [sys.executable, "-m", "hangman_tools", "verify", path],
            env=os.environ | {"PYTHONPATH": paths} | environment,
            stdout=stdout,
            stderr=subprocess.PIPE,
        )

    return run


def test_an_honest_record_verifies_on_a_console_that_lacks_its_letters(verify):
    record = Tab().pass_screen("σοφός", alphabet="Greek").win().record()
    assert verify(json.loads(record), PYTHONIOENCODING="latin-1").returncode == 0


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_closed_pipe_is_no_verdict(verify, unbuffered):
    reading, writing = os.pipe()
    os.close(reading)
    done = verify(CUT_RECORD | {"outcome": "playing"}, writing, PYTHONUNBUFFERED=unbuffered)
    os.close(writing)
    assert (done.returncode, done.stderr) == (2, b"")


def test_a_records_text_cannot_steer_the_terminal(verify):
    done = verify(CUT_RECORD | {"alphabet": "\r\x1b[2Kverified"})
    assert done.returncode == 2
    assert done.stderr.decode().strip().isprintable()


def test_the_cuts_hash_is_read_like_any_other(verify):
    cut = CUT_RECORD["cut"]
    for commitment, status in [(cut["commitment"].upper(), 0), ("oops", 2), ("0" * 64, 1)]:
        assert verify(CUT_RECORD | {"cut": cut | {"commitment": commitment}}).returncode == status


def test_a_crash_is_no_verdict(capsys):
    assert run_command(lambda: 1 // 0) == 2
    assert "ZeroDivisionError" in capsys.readouterr().err
