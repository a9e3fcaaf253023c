#!/usr/bin/env python3
"""Set up the project's own environment from its lock files, then run `hangman ARGS` in it.

`run.py test` runs the checks, and `run.py tool NAME` runs tools/hangman_NAME.py.
Only the standard library is used here, since nothing else is installed yet.
"""

import hashlib
import os
import platform
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
# The pinned Node has no build for anything older.
OLDEST_MACOS = 13


def fail(why: str) -> NoReturn:
    print(f"hangman: {why}", file=sys.stderr)
    sys.exit(2)  # not 1, which from `verify` means contradicted


def step(doing: str, *command: object) -> None:
    """Run quietly. A failure becomes one line, with the details in a log."""
    done = subprocess.run([str(part) for part in command], capture_output=True, check=False)
    if done.returncode:
        output = (done.stdout + done.stderr).decode(errors="replace")
        VENV.mkdir(exist_ok=True)
        log = VENV / "setup.log"
        log.write_text(output, encoding="utf-8")
        lines = [line.strip() for line in output.splitlines() if line.strip()] or ["no output"]
        cause = next((line for line in lines if "ERROR" in line or "apt " in line), lines[-1])
        fail(f"could not {doing}: {cause[:200]} (details in {log})")


def install(lock: Path) -> None:
    stamp = VENV / f"{lock.name}.installed"
    wanted = hashlib.sha256(lock.read_bytes() + bytes(ROOT)).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing {lock.name} into {VENV.name} (once) ...", file=sys.stderr)
    if not PYTHON.exists() or not any(VENV.glob("*.installed")):
        step("create a virtual environment", sys.executable, "-m", "venv", "--clear", VENV)
    pip = (PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "--retries", 2)
    step("download the Python packages; check the network", *pip, "--require-hashes", "-r", lock)
    stamp.write_text(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        fail(f"needs Python 3.11 or later, and this is {sys.version.split()[0]}")
    macos = platform.mac_ver()[0]
    if macos and int(macos.partition(".")[0]) < OLDEST_MACOS:
        fail(f"needs macOS {OLDEST_MACOS} or later, for its Node.js, and this is {macos}")
    first = arguments[0] if arguments else ""
    for_developers = first in ("test", "bench", "tool")
    install(ROOT / ("requirements-test.lock" if for_developers else "requirements.lock"))
    if first == "test":
        target = ["hangman_checks", *arguments[1:]]
    elif first == "tool" and arguments[1:]:
        target = [f"hangman_{arguments[1]}", *arguments[2:]]
    else:
        target = ["hangman_tools", *arguments]
    command = [str(PYTHON), "-P", "-m", *target]
    os.environ["PYTHONPATH"] = os.pathsep.join([str(ROOT / "py"), str(ROOT / "tools")])
    if os.name != "nt":
        os.execv(PYTHON, command)  # so that signals reach the command itself
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        print("hangman: stopped", file=sys.stderr)
        sys.exit(130)
