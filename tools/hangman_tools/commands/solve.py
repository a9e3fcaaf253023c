"""`hangman solve`: the misses of best play on a word list."""

import json
from pathlib import Path

from hangman.engine.errors import InputError
from hangman.engine.pool import Pool
from hangman.engine.secret import MAX_LENGTH, canonical
from hangman.importer.formats.text_file import decode, with_plain_line_ends
from hangman.solver.best_play import Opponent
from hangman.solver.solving import BestPlay, solve
from hangman_tools.progress import progress_lines

DEFAULT_BUDGET = 30_000_000
MAX_BYTES = 4_000_000
MAX_WORDS = 50_000


def read_text(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise InputError(f"{path} is too large: the limit is {MAX_BYTES:,} bytes.")
    return with_plain_line_ends(decode(data)[0])


def _word(line: str) -> str:
    # Checked before `canonical`, which would quietly drop punctuation and so change the word.
    if len(line) > MAX_LENGTH:
        raise InputError(f"It has {len(line):,} characters, and {MAX_LENGTH} fit.")
    word = canonical(line)
    if not word.isalpha() or any(c.isascii() and not c.isalpha() for c in line):
        raise InputError(f"“{line}” is not one word of letters only.")
    return word


def read_words(path: Path) -> list[str]:
    """The distinct words of a file, in canonical form and in the order of their lines."""
    words: dict[str, None] = {}
    for number, line in enumerate(read_text(path).splitlines(), 1):
        if not (line := line.strip()):
            continue
        try:
            word = _word(line)
        except InputError as error:
            raise InputError(f"{path}, line {number}: {error}") from None
        first = next(iter(words), word)
        if len(word) != len(first):
            raise InputError(
                f"{path}, line {number}: “{word}” has {len(word)} letters, but “{first}” has "
                f"{len(first)}. The words must all have the same length."
            )
        words[word] = None
        if len(words) > MAX_WORDS:
            raise InputError(f"{path}, line {number}: the limit is {MAX_WORDS:,} different words.")
    if not words:
        raise InputError(f"{path} has no words. It needs one word a line.")
    return list(words)


def _count(number: int, one: str, many: str) -> str:
    return f"{number:,} {one if number == 1 else many}"


def _in_words(solution: BestPlay, opponent: Opponent, size: int) -> str:
    subject = f"On {_count(size, 'word', 'words')} against {opponent.title()}, best play"
    misses = _count(solution.misses, "miss", "misses")
    lives = _count(solution.misses + 1, "life", "lives")
    opening = f", starting with {solution.letter.upper()}" if solution.letter else ""
    if solution.proved:
        return f"{subject} makes {misses} and needs {lives}{opening}. This is proved."
    return (
        f"{subject} makes at most {misses} ({lives}){opening}, and at least {solution.at_least}. "
        f"These are only bounds, not a proved value: the search stopped at its budget of nodes."
    )


def solve_file(path: Path, opponent: Opponent, budget: int, as_json: bool) -> int:
    pool = Pool.of(read_words(path))
    progress = progress_lines(path.name, budget)
    solution = solve(pool, opponent, budget=budget, progress=progress)
    facts = {
        "misses": solution.misses,
        "proved": solution.proved,
        "at_least": solution.at_least,
        "letter": solution.letter,
        "lives": solution.misses + 1,
        "words": pool.size,
        "host": opponent,
        "nodes": solution.nodes,
    }
    if solution.line is not None:
        facts["line"] = solution.line
    print(json.dumps(facts) if as_json else _in_words(solution, opponent, pool.size))
    return 0
