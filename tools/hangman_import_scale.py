"""Measure the list reader's time and peak memory: `run.py tool import_scale`."""

import argparse
import io
import platform
import sys
import time
import tracemalloc
from collections.abc import Callable, Sequence
from itertools import islice, product
from string import ascii_lowercase

import openpyxl

from hangman.engine.spelling import Entry
from hangman.importer.export import write_csv
from hangman.importer.reader import read_list
from hangman_tools.errors import ToolError, run_command

SIZES = (500, 5_000, 50_000)
RUNS = 3


def made_up_entries(count: int) -> list[Entry]:
    stems = map("".join, islice(product(ascii_lowercase, repeat=4), count))
    return [Entry(f"{stem}ing", f"a clue to {stem}") for stem in stems]


def as_text(entries: Sequence[Entry]) -> bytes:
    lines = (f"{n}. {entry.word} - {entry.description}\n" for n, entry in enumerate(entries, 1))
    return "".join(lines).encode()


def as_xlsx(entries: Sequence[Entry]) -> bytes:
    workbook = openpyxl.Workbook()
    for row in [("Word", "Clue"), *entries]:
        workbook.active.append(row)
    saved = io.BytesIO()
    workbook.save(saved)
    return saved.getvalue()


def as_kvtml(entries: Sequence[Entry]) -> bytes:
    entry = "<entry><translation><text>{}</text><comment>{}</comment></translation></entry>\n"
    body = "".join(entry.format(*pair) for pair in entries)
    return f'<kvtml version="2.0"><entries>\n{body}</entries></kvtml>'.encode()


KINDS: dict[str, Callable[[Sequence[Entry]], bytes]] = {
    "text": as_text,
    "CSV": write_csv,
    "xlsx": as_xlsx,
    "KVTML": as_kvtml,
}


def seconds_to_read(content: bytes, entries: Sequence[Entry]) -> float:
    start = time.perf_counter()
    reading = read_list(content)
    seconds = time.perf_counter() - start
    if reading.entries != tuple(entries):
        raise ToolError("the list did not read back as it was written")
    return seconds


def peak_bytes(content: bytes) -> int:
    """A run of its own, since tracing slows the reader."""
    tracemalloc.start()
    read_list(content)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def main() -> int:
    argparse.ArgumentParser(description=__doc__).parse_args()
    print(f"{platform.python_implementation()} {platform.python_version()}, best of {RUNS}\n")
    print("| kind | entries | file | time | peak memory |\n|---|--:|--:|--:|--:|")
    for (kind, write), size in product(KINDS.items(), SIZES):
        entries = made_up_entries(size)
        content = write(entries)
        seconds = min(seconds_to_read(content, entries) for _ in range(RUNS))
        print(
            f"| {kind} | {size:,} | {len(content) / 1024:,.0f} KB | {seconds * 1000:,.0f} ms "
            f"| {peak_bytes(content) / 2**20:.1f} MB |",
            flush=True,
        )
    return 0


if __name__ == "__main__":
    sys.exit(run_command(main))
