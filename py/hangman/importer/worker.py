"""Reading a list in a worker. The answer comes in pieces, so the page can take one at a time.

Both ends are this release's own code, and only they make or see the pickles.
"""

import pickle
from dataclasses import replace
from heapq import merge
from typing import NamedTuple

from hangman.engine.alphabet import Alphabet
from hangman.engine.errors import InputError
from hangman.engine.spelling import Entry
from hangman.importer.reader import Reading, read_list
from hangman.importer.remedies import Remedy
from hangman.importer.table import HEADING, Skipped
from hangman.text import Readable

PIECE = 500


class Line(NamedTuple):
    """It has no entry if it was skipped. `remark` is the reason for that, or a doubt."""

    number: int
    word: str
    description: str
    entry: Entry | None
    remark: Readable
    remedy: Remedy | None = None
    group: str = ""
    repeat: Entry | None = None

    @property
    def is_heading(self) -> bool:
        return self.remark == HEADING


class Request(NamedTuple):
    """The arguments of `read_list`."""

    content: bytes | str
    alphabet: Alphabet | None = None
    word_column: int | None = None
    description_column: int | None = None
    has_header: bool | None = None
    sheet: str | None = None
    encoding: str | None = None


class Outline(NamedTuple):
    """A reading without its lines, or else the reason that there is none."""

    reading: Reading | None = None
    refusal: Readable = ""


def read(request: Request) -> tuple[Outline, list[Line]]:
    try:
        reading = read_list(*request)
    except InputError as error:
        return Outline(refusal=error.text), []
    doubts, remedies = reading.doubts, reading.remedies
    placed = enumerate(zip(reading.lines, reading.entries, reading.groups, strict=True))
    kept = [
        Line(line, it.written, it.description, it, doubts.get(at, ""), remedies.get(at), group)
        for at, (line, it, group) in placed
    ]
    bare = replace(reading, entries=(), lines=(), doubts={}, remedies={}, groups=(), skipped=())
    lines = merge(kept, map(_skipped_line, reading.skipped), key=_order)
    return Outline(bare), list(lines)


def _skipped_line(it: Skipped) -> Line:
    word = it.word or ("" if it.description else it.text)
    return Line(it.line, word, it.description, None, it.reason, it.remedy, it.group, it.repeat)


def _order(line: Line) -> tuple[int, bool]:
    """A heading comes before the words that share its line."""
    return line.number, not line.is_heading


def answer(request: bytes) -> list[bytes]:
    """For a pickled Request: the Outline, and then the lines, each piece pickled by itself."""
    outline, lines = read(pickle.loads(request))
    pieces = (lines[start : start + PIECE] for start in range(0, len(lines), PIECE))
    return [pickle.dumps(it) for it in (outline, *pieces)]
