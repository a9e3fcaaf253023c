"""Plant one defect at a time and see that a test turns red: `run.py tool mutants`."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from hangman_tools.errors import ToolError, run_command
from hangman_tools.paths import PROJECT

TESTS = [
    "py/tests/engine",
    "py/tests/proof",
    "py/tests/ui/test_play.py",
    "py/tests/room/test_protocol.py",
]
MOST_SECONDS = 300


class Defect(NamedTuple):
    """One that `is_harmless` alters no behaviour, so no test can or should catch it."""

    name: str
    file: str
    right: str
    wrong: str
    is_harmless: bool = False


DEFECTS = [
    Defect("a repeat reaches the host", "engine/hosts.py", " or board.has_tried(guess)", ""),
    Defect("a hit costs a life", "engine/board.py", "- len(self.misses)", "- len(self.clues)"),
    Defect("one life too many", "engine/board.py", "self.lives <= 0", "self.lives < 0"),
    Defect("sudden death on any miss", "engine/board.py", "any(guess.is_call for", "any(guess for"),
    Defect(
        "a hit shows only its first place",
        "engine/hosts.py",
        "return Clue(guess, filled,",
        "return Clue(guess, (filled := filled if guess.is_call else filled[:1]),",
    ),
    Defect("Evil keeps the smallest group", "engine/hosts.py", "-group.words", "group.words"),
    Defect("Evil's ties go to most positions", "engine/hosts.py", " len(group.", " -len(group."),
    Defect(
        "Evil gives in to any fitting call",
        "engine/hosts.py",
        "if survivors & ~",
        "if not survivors & ",
    ),
    Defect(
        "a wrong call is not struck out", "engine/pool.py", "else words & ~called", "else words"
    ),
    Defect(
        "a hit keeps words with more of the letter",
        "engine/pool.py",
        "words ^= words & slot_words",
        "pass",
    ),
    Defect("the rarest survivor is named", "engine/pool.py", "(words & -words)", "words"),
    Defect(
        "the hint stops looking too soon",
        "engine/hint.py",
        "largest > best.words",
        "total > best.words",
    ),
    Defect("sampling keeps one unfair draw", "engine/chance.py", "draw < limit", "draw <= limit"),
    Defect("apostrophes become spaces", "engine/secret.py", "character in _APOSTROPHES or ", ""),
    Defect("the nonce is short", "proof/commitment.py", "NONCE_BYTES = 32", "NONCE_BYTES = 16"),
    Defect(
        "any word reaches the shell command",
        "proof/commitment.py",
        "if not is_canonical(",
        "if False and (",
    ),
    Defect(
        "the audit misses a hidden occurrence",
        "proof/audit.py",
        "word.count(key) == times",
        "word.count(key) >= times",
    ),
    Defect("the audit ignores the hash", "proof/audit.py", "recomputed != commitment", "False"),
    Defect(
        "the audit ignores the blanks", "proof/audit.py", "shape_of(word) != board.shape", "False"
    ),
    Defect("the audit lets Evil keep any group", "proof/audit.py", "if clue != due", "if False"),
    Defect(
        "an unproved turn is taken on trust",
        "proof/perfect_check.py",
        "if is_marked else self._hardest",
        "if False else self._hardest",
    ),
    Defect(
        "an old record's Perfect may say anything",
        "proof/record_check.py",
        "and is_sound and",
        "and is_sound and record.unproved is not None and",
    ),
    Defect(
        "the cut ignores the player's number",
        "proof/cut.py",
        "(self.offset + (self.number or 0))",
        "self.offset",
    ),
    Defect(
        "a loss is tested before a win",
        "engine/board.py",
        "        if BLANK not in self.pattern:",
        "        if self.lives > 0 and BLANK not in self.pattern:",
        is_harmless=True,
    ),
]


def first_red_test(copy: Path) -> str:
    command = [
        sys.executable,
        "-B",
        "-m",
        "pytest",
        "-qx",
        "--tb=no",
        "-p",
        "no:cacheprovider",
        *TESTS,
    ]
    environment = os.environ | {"PYTHONPATH": ""}  # so that the copy is tested, not the checkout
    done = subprocess.run(
        command, cwd=copy, env=environment, capture_output=True, text=True, timeout=MOST_SECONDS
    )
    if done.returncode > 2:
        raise ToolError(f"pytest could not run: {done.stdout[-200:]}")
    return "".join(re.findall(r"^(?:FAILED|ERROR) py/tests/([\w/.]+)", done.stdout, re.MULTILINE))


def first_red_test_with(defect: Defect, copy: Path) -> str:
    file = copy / "py/hangman" / defect.file
    source = file.read_text(encoding="utf-8")
    if source.count(defect.right) != 1:
        raise ToolError(f"“{defect.name}” no longer matches exactly one place in {defect.file}")
    file.write_text(source.replace(defect.right, defect.wrong), encoding="utf-8")
    try:
        return first_red_test(copy)
    finally:
        file.write_text(source, encoding="utf-8")


def main() -> int:
    surprises = 0
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch) / "project"
        shutil.copytree(PROJECT, copy, ignore=shutil.ignore_patterns(".*", "__pycache__"))
        if first_red_test(copy):
            raise ToolError("the tests fail with no defect planted")
        print("| defect | in | first caught in |\n|---|---|---|")
        for defect in DEFECTS:
            red = first_red_test_with(defect, copy)
            surprises += bool(red) == defect.is_harmless
            remark = (
                " (alters no behaviour)" if defect.is_harmless else "" if red else " NOT CAUGHT"
            )
            print(f"| {defect.name} | `{defect.file}` | {red}{remark} |", flush=True)
    return 1 if surprises else 0


if __name__ == "__main__":
    sys.exit(run_command(main))
