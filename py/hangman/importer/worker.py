"""Reading a list in a worker. The answer comes in pieces, so the page can take one at a time.

Both ends are this release's own code, and only they make or see the pickles.
"""

import pickle
from dataclasses import replace
from heapq import merge
from operator import itemgetter
from typing import NamedTuple

from hangman.engine.alphabet import Alphabet
from hangman.engine.errors import InputError
from hangman.engine.spelling import Entry
from hangman.importer.reader import Reading, read_list
from hangman.text import Readable

PIECE = 500
# Its number, word and description, its entry unless it was skipped, and any doubt or reason.
Line = tuple[int, str, str, Entry | None, Readable]


class Request(NamedTuple):
    """The arguments of `read_list`."""

    content: bytes | str
    alphabet: Alphabet | None = None
    word_column: int | None = None
    description_column: int | None = None
    has_header: bool | None = None
    sheet: str | None = None


class Outline(NamedTuple):
    """A reading without its lines, or else the reason that there is none."""

    reading: Reading | None = None
    refusal: Readable = ""


def read(request: Request) -> tuple[Outline, list[Line]]:
    try:
        reading = read_list(*request)
    except InputError as error:
        return Outline(refusal=error.text), []
    kept: list[Line] = [
        (line, entry.written, entry.description, entry, reading.doubts.get(index, ""))
        for index, (line, entry) in enumerate(zip(reading.lines, reading.entries, strict=True))
    ]
    skipped: list[Line] = [
        (it.line, it.word or ("" if it.description else it.text), it.description, None, it.reason)
        for it in reading.skipped
    ]
    outline = Outline(replace(reading, entries=(), lines=(), doubts={}, skipped=()))
    return outline, list(merge(kept, skipped, key=itemgetter(0)))


def answer(request: bytes) -> list[bytes]:
    """For a pickled Request: the Outline, and then the lines, each piece pickled by itself."""
    outline, lines = read(pickle.loads(request))
    pieces = (lines[start : start + PIECE] for start in range(0, len(lines), PIECE))
    return [pickle.dumps(it) for it in (outline, *pieces)]
