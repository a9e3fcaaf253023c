"""Work out par, the misses of best play, for every pool: `run.py tool par`."""

import argparse
import hashlib
import json
import sys
import time
from fnmatch import fnmatch
from pathlib import Path
from typing import Any, get_args

from hangman.engine.pool import Pool
from hangman.shipped_pools import load_pool, pool_files
from hangman.solver.best_play import Opponent, Solver
from hangman_tools.errors import ToolError, run_command
from hangman_tools.paths import WORDLISTS
from hangman_tools.progress import progress_lines

FORMAT, VERSION = "honest-hangman-par", 1
OPPONENTS: tuple[Opponent, ...] = get_args(Opponent)
BUDGET = 200_000_000
# Against Evil, short words are out of a proof's reach. This much finds a good line.
SHORT_LENGTHS, SHORT_BUDGET = (3, 4), 400_000

Entries = dict[str, dict[str, Any]]


def par(name: str, pool: Pool, opponent: Opponent, budget: int | None) -> dict[str, Any]:
    if budget is None:
        budget = SHORT_BUDGET if opponent == "evil" and pool.length in SHORT_LENGTHS else BUDGET
    label, started = f"{name} against {opponent}", time.monotonic()
    solver = Solver(pool, opponent)
    solution = solver.solve(pool.everything, budget, progress_lines(label, budget))
    if (game := solver.main_line(budget)) is None:
        raise ToolError(f"{label} has no line within {budget:,} nodes. Raise --budget.")
    status = "proved" if solution.proved else f"best known, at least {solution.at_least}"
    effort = f"{solution.nodes:,} nodes, {time.monotonic() - started:.1f} s"
    print(f"{label}: {solution.misses} misses, {status} ({effort})", flush=True)
    line, word = game
    return {"misses": solution.misses, "at_least": solution.at_least, "line": line, "word": word}


def current_entries(path: Path) -> Entries:
    """An entry for each pool, with what the file already holds for those very words."""
    try:
        stored = json.loads(path.read_text(encoding="utf-8"))["pools"] if path.exists() else {}
    except (ValueError, KeyError, TypeError):
        raise ToolError(f"{path} is not a par file. Remove it, or choose another --out.") from None
    entries = {}
    for name, text in pool_files().items():
        digest = hashlib.sha256(text.encode()).hexdigest()
        entry = stored.get(name, {})
        entries[name] = entry if entry.get("sha256") == digest else {"sha256": digest}
    return entries


def write_entries(path: Path, entries: Entries) -> None:
    """Replaces the file in one step, so that an interrupted run can resume from it."""
    rows = ",\n".join(
        f'"{name}": {json.dumps({k: entry[k] for k in ("sha256", *OPPONENTS) if k in entry})}'
        for name, entry in entries.items()
        if len(entry) > 1
    )
    text = f'{{"format": "{FORMAT}", "version": {VERSION}, "pools": {{\n{rows}\n}}}}\n'
    draft = path.with_name(path.name + ".tmp")
    draft.write_text(text, encoding="utf-8", newline="\n")
    draft.replace(path)


def chosen_pools(patterns: list[str]) -> list[str]:
    for pattern in patterns:
        if not any(fnmatch(name, pattern) for name in pool_files()):
            raise ToolError(f"No pool is called “{pattern}”. Names look like raw-5 or 'wider-*'.")
    return [
        name
        for name in pool_files()
        if "-any" not in name and any(fnmatch(name, p) for p in patterns)
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pools", nargs="*", default=["*"], help="such as raw-5 or 'everyday-*'")
    parser.add_argument("--host", choices=OPPONENTS, help="only against this host")
    parser.add_argument("--budget", type=int, metavar="NODES", help="for each pool and host")
    parser.add_argument("--again", action="store_true", help="redo what the file already holds")
    parser.add_argument("--out", type=Path, default=WORDLISTS / "par.json")
    options = parser.parse_args()
    entries = current_entries(options.out)
    for name in chosen_pools(options.pools):
        for opponent in [options.host] if options.host else OPPONENTS:
            if options.again or opponent not in entries[name]:
                result = par(name, load_pool(name), opponent, options.budget)
                # Where words are few, the tiers of a length are one and the same pool.
                for entry in entries.values():
                    if entry["sha256"] == entries[name]["sha256"]:
                        entry[opponent] = result
                write_entries(options.out, entries)
    return 0


if __name__ == "__main__":
    sys.exit(run_command(main))
