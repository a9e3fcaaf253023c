"""`hangman import`: show what the reader makes of a word list."""

import json
from collections.abc import Iterator
from pathlib import Path

from hangman.engine.alphabet import alphabet_for
from hangman.importer.reader import MAX_BYTES, Reading, read_list
from hangman.text import Readable
from hangman_tools.errors import ToolError, harmless


def read_file(
    path: Path,
    alphabet_code: str | None,
    column: int | None,
    description_column: int | None,
    has_header: bool | None,
    sheet: str | None,
) -> Reading:
    alphabet = None if alphabet_code is None else alphabet_for(alphabet_code)
    with path.open("rb") as file:
        content = file.read(MAX_BYTES + 1)
    return read_list(content, alphabet, column, description_column, has_header, sheet)


def report(reading: Reading, as_json: bool) -> int:
    if reading.question:
        option = "--header or --no-header" if reading.asks_about_header else "--column N"
        raise ToolError(f"{reading.question} Say which with {option}.")
    if as_json:
        print(json.dumps(_as_json(reading)))
    else:
        print("\n".join(map(harmless, _preview(reading))))
    if not reading.entries:
        first = "".join(f" Line {s.line}: {s.reason}" for s in reading.skipped[:3])
        raise ToolError(f"No line gave an entry.{first}")
    return 0


def _as_json(reading: Reading) -> dict[str, object]:
    return {
        "entries": [
            {"word": it.word, "spelling": it.written, "clue": it.description or None}
            for it in reading.entries
        ],
        "skipped": [
            {
                "line": it.line,
                "text": it.text,
                "reason": str(it.reason),
                "word": it.word,
                "clue": it.description or None,
            }
            for it in reading.skipped
        ],
        "doubts": [
            {"line": reading.lines[place], "word": reading.entries[place].word, "reason": str(why)}
            for place, why in reading.doubts.items()
        ],
        "alphabet": reading.alphabet.code,
        "title": reading.title,
        "rules": reading.rules,
        "columns": [*map(str, reading.columns)],
        "word_column": reading.word_column,
        "clue_column": reading.description_column,
        "notes": [*_notes(reading)],
    }


def _notes(reading: Reading) -> Iterator[str]:
    """The reader's notes, then each doubt with all the lines that it is about."""
    yield from map(str, reading.notes)
    lines_of: dict[Readable, set[int]] = {}
    for place, reason in reading.doubts.items():
        lines_of.setdefault(reason, set()).add(reading.lines[place])
    for reason, lines in lines_of.items():
        label = "Lines" if len(lines) > 1 else "Line"
        yield f"{label} {', '.join(map(str, sorted(lines)))}: {reason}"


def _preview(reading: Reading) -> Iterator[str]:
    if reading.title:
        yield f"Title: {reading.title}"
    yield f"Alphabet: {reading.alphabet.name}"
    if reading.rules:
        yield "Rules: " + ", ".join(f"{name}={value}" for name, value in reading.rules.items())
    for name, number in (("Words", reading.word_column), ("Clues", reading.description_column)):
        place = f"column {number} ({reading.columns[number - 1]})" if number else "none"
        yield f"{name}: {place}"
    yield from (f"Note: {note}" for note in _notes(reading))
    yield from ("", f"Entries: {len(reading.entries):,}")
    yield from (f"  {it.written:<24} {it.description}".rstrip() for it in reading.entries)
    if reading.skipped:
        yield from ("", f"Skipped: {len(reading.skipped):,}")
        yield from (f"  line {it.line}: {it.text} - {it.reason}" for it in reading.skipped)
