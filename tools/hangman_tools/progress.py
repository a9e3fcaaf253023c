"""A solver's progress, on standard error so that standard output holds only the result."""

import sys
import time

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
