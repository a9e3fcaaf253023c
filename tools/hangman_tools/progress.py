"""Progress, on standard error so that standard output holds only the result."""

import sys
import time
from collections.abc import Iterator, Sequence

from hangman.solver.best_play import Progress

SECONDS_BETWEEN_LINES = 2.0


def progress_lines(label: str, budget: int) -> Progress:
    """Says nothing about a search that ends quickly."""
    due = time.monotonic() + SECONDS_BETWEEN_LINES

    def report(nodes: int, at_least: int, misses: int) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + SECONDS_BETWEEN_LINES
            bounds = f"between {at_least} and {misses} misses"
            print(f"{label}: {bounds} after {nodes:,} of {budget:,} nodes", file=sys.stderr)

    return report


def with_progress_bar(items: Sequence[str], width: int = 30) -> Iterator[str]:
    """It is redrawn in place on a terminal, and is a line now and then in a log."""
    is_terminal, due = sys.stderr.isatty(), 0.0
    for done in range(len(items) + 1):
        is_last = done == len(items)
        if is_last or time.monotonic() >= due:
            due = time.monotonic() + (0.1 if is_terminal else SECONDS_BETWEEN_LINES)
            bar = f"[{'#' * (width * done // len(items)):{width}}] {done:,}/{len(items):,}"
            print(bar, end="\r" if is_terminal and not is_last else "\n", file=sys.stderr)
        yield from items[done : done + 1]
