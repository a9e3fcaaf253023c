"""Running a step of the build inside the pinned Pyodide, so that every machine agrees."""

import tempfile
from pathlib import Path

from hangman_tools.build.files import Files, content_name, read_tree, write_tree
from hangman_tools.downloads import NODE, cached, npm_packages, run_quietly
from hangman_tools.paths import LOCKS

_RUNNER = Path(__file__).with_name("run_in_pyodide.mjs")


def run_in_pyodide(kind: str, doing: str, job: Files) -> Files:
    """What the job's `job.py` writes to /job/out, given its files in /job. The result is cached."""
    pyodide = npm_packages(LOCKS) / "pyodide"

    def run(folder: Path) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            write_tree(Path(scratch), job)
            (Path(scratch) / "out").mkdir()
            run_quietly(doing, NODE, _RUNNER, pyodide, scratch)
            write_tree(folder, read_tree(Path(scratch) / "out"))

    version_file = {"pyodide": (pyodide / "package.json").read_bytes()}
    return read_tree(cached(f"{kind}-{content_name(job | version_file)}", run))
