"""What `run.py` says when it can't finish setting up."""

import platform
import runpy
import shutil
import subprocess

import pytest

from hangman_tools.paths import PROJECT


def interrupt(*_, **__):
    raise KeyboardInterrupt


@pytest.mark.parametrize(
    ("macos", "status", "said"),
    [("12.7.6", 2, "needs macOS 13 or later"), ("14.1", 130, "stopped"), ("", 130, "stopped")],
)
def test_an_old_mac_or_ctrl_c_gets_one_line(macos, status, said, tmp_path, monkeypatch, capsys):
    (tmp_path / "tools").mkdir()
    for name in ("tools/run.py", "requirements.lock"):
        shutil.copy(PROJECT / name, tmp_path / name)
    monkeypatch.setattr(platform, "mac_ver", lambda: (macos,))
    monkeypatch.setattr(subprocess, "run", interrupt)
    monkeypatch.setattr("sys.argv", ["run.py", "serve"])
    with pytest.raises(SystemExit) as stopped:
        runpy.run_path(tmp_path / "tools/run.py", run_name="__main__")
    assert stopped.value.code == status
    assert capsys.readouterr().err.splitlines()[-1].startswith(f"hangman: {said}")
