"""`hangman score`: how many words of a file a guesser wins."""

import importlib
import json
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from typing import cast

from hangman.engine.alphabet import Alphabet, alphabet_for
from hangman.engine.board import Board
from hangman.engine.errors import InputError
from hangman.engine.secret import canonical
from hangman.shipped_robot import load_robot, score
from hangman_tools.commands.solve import read_text
from hangman_tools.progress import with_progress_bar


def _read_words(path: Path, alphabet: Alphabet) -> list[str]:
    """One to a line. A clue may follow a tab, as in a pack."""
    words = []
    for number, line in enumerate(read_text(path).splitlines(), start=1):
        try:
            words += [canonical(line.strip().partition("\t")[0], alphabet)] if line.strip() else []
        except InputError as error:
            raise InputError(f"{path}, line {number}: {error}") from None
    if not words:
        raise InputError(f"{path} has no words. It needs one word a line.")
    return words


def _import_guesser(name: str) -> Callable[[Board], str]:
    module, _, function = name.rpartition(":")
    if not (module and function):
        raise InputError(f"--guesser takes MODULE:NAME, such as mine:guess, and not “{name}”.")
    sys.path.insert(0, str(Path.cwd()))
    try:
        return cast(Callable[[Board], str], getattr(importlib.import_module(module), function))
    except Exception as error:
        raise InputError(f"Couldn’t load the guesser “{name}”: {error!r}") from None


def score_file(
    path: Path, known: Path | None, guesser: str | None, lives: int, code: str, as_json: bool
) -> int:
    if known and guesser:
        raise InputError("--known teaches the robot, so it can’t go with --guesser.")
    alphabet = alphabet_for(code)
    words = _read_words(path, alphabet)
    with redirect_stdout(sys.stderr):  # a guesser may print
        guess = (
            _import_guesser(guesser)
            if guesser
            else load_robot(_read_words(known, alphabet) if known else None, code)
        )
        games, won, by_length = score(with_progress_bar(words), guess, lives, code)
    if as_json:
        lengths = {n: {"games": it[0], "won": it[1]} for n, it in by_length.items()}
        print(json.dumps({"games": games, "won": won, "lives": lives, "by_length": lengths}))
        return 0
    print("letters   games     won")
    for length, (played, wins) in [*by_length.items(), ("all", (games, won))]:
        print(f"{length:>7} {played:7,} {wins:7,} {wins / played:7.1%}")
    return 0
