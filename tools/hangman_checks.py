"""Every check of the project: `python3 tools/run.py test [PYTEST ARGUMENTS]`."""

import ctypes
import os
import socket
import struct
import subprocess
import sys

from hangman_tools import browsers
from hangman_tools.build import built_site
from hangman_tools.downloads import npm_packages, wheels
from hangman_tools.errors import run_command
from hangman_tools.paths import PROJECT
from hangman_tools.recipes.word_sources import SOURCES

CLONE_NEWNET = 0x40000000
SET_INTERFACE_FLAGS = 0x8914
INTERFACE_UP = 1
IMPORT_RULE = "from importlinter.cli import lint_imports_command as lint; lint()"
LINTERS = {
    "ruff": ["-m", "ruff", "check", "."],
    "ruff format": ["-m", "ruff", "format", "--check", "."],
    "mypy": ["-m", "mypy"],
    "import rule": ["-c", IMPORT_RULE],
}


def passes(name: str, arguments: list[str]) -> bool:
    print(f"== {name}", flush=True)
    return subprocess.call([sys.executable, *arguments], cwd=PROJECT) == 0


def keep_to_loopback() -> None:
    """As root on Linux, move into a network namespace with only lo, which children inherit."""
    if sys.platform == "linux" and ctypes.CDLL(None).unshare(CLONE_NEWNET) == 0:
        import fcntl

        with socket.socket() as handle:
            fcntl.ioctl(handle, SET_INTERFACE_FLAGS, struct.pack("16sH22x", b"lo", INTERFACE_UP))


def main() -> int:
    chosen = sys.argv[1:]
    linters = {} if chosen else LINTERS
    failed = [name for name, arguments in linters.items() if not passes(name, arguments)]
    # Whatever downloads happens here, so the tests themselves need only loopback.
    browsers.lightest_chromium()
    browsers.firefox()
    built_site()
    npm_packages(PROJECT / "e2e")
    npm_packages(SOURCES)
    wheels(SOURCES / "wheels.lock")
    keep_to_loopback()
    # One more than the cores, since a test that waits for a timer leaves its core idle.
    workers = str(min(os.cpu_count() or 1, 4) + 1)
    if not passes("pytest", ["-m", "pytest", "-q", "-n", workers, "--dist=worksteal", *chosen]):
        failed.append("pytest")
    if failed:
        print(f"Failed: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(run_command(main))
