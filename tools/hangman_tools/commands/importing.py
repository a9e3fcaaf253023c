"""`hangman import`: show what the reader makes of a word list."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from hangman.engine.alphabet import alphabet_for
from hangman.importer.layout.grids import EVERY_COLUMN
from hangman.importer.reader import MAX_BYTES, Reading, read_list
from hangman.text import Readable
from hangman_tools.errors import ToolError, harmless


def read_file(
    path: Path,
    alphabet_code: str | None,
    column: int | Literal["all"] | None,
    description_column: int | None,
    has_header: bool | None,
    sheet: str | None,
    encoding: str | None,
) -> Reading:
    alphabet = None if alphabet_code is None else alphabet_for(alphabet_code)
    with path.open("rb") as file:
        content = file.read(MAX_BYTES + 1)
    words = EVERY_COLUMN if column == "all" else column
    return read_list(content, alphabet, words, description_column, has_header, sheet, encoding)


def _options_that_answer(reading: Reading) -> str:
    if reading.asks_about == "encoding" and (choice := reading.code_page):
        rivals = list(choice.examples.items())[: choice.rivals]
        options = " or ".join(f"--encoding {page} (“{example}”)" for page, example in rivals)
        return f"{options}, or name the language with --alphabet CODE"
    if reading.asks_about == "header":
        return "--header or --no-header"
    return "--column N, or --column all if every cell is a word"


def report(reading: Reading, as_json: bool) -> int:
    if reading.question:
        raise ToolError(f"{reading.question} Say which with {_options_that_answer(reading)}.")
    if as_json:
        print(json.dumps(_as_json(reading)))
    else:
        print("\n".join(map(harmless, _preview(reading))))
    if not reading.entries:
        first = "".join(f" Line {s.line}: {s.reason}" for s in reading.skipped[:3])
        notes = "".join(f" {note}" for note in reading.notes)
        raise ToolError(f"No line gave an entry.{notes}{first}")
    return 0


def _as_json(reading: Reading) -> dict[str, object]:
    return {
        "entries": [
            {
                "word": it.word,
                "spelling": it.written,
                "clue": it.description or None,
                "group": group or None,
            }
            for it, group in zip(reading.entries, reading.groups, strict=True)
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
        "encoding": reading.code_page.page if reading.code_page else None,
        "word_column": "all" if reading.word_column == EVERY_COLUMN else reading.word_column,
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
    if choice := reading.code_page:
        yield f"Encoding: {choice.page} (“{choice.examples[choice.page]}”)"
    if reading.rules:
        yield "Rules: " + ", ".join(f"{name}={value}" for name, value in reading.rules.items())
    for name, number in (("Words", reading.word_column), ("Clues", reading.description_column)):
        named = {0: "none", EVERY_COLUMN: "every column"}.get(number)
        yield f"{name}: {named or f'column {number} ({reading.columns[number - 1]})'}"
    yield from (f"Note: {note}" for note in _notes(reading))
    yield from ("", f"Entries: {len(reading.entries):,}")
    for place, (it, group) in enumerate(zip(reading.entries, reading.groups, strict=True)):
        if group and (place == 0 or group != reading.groups[place - 1]):
            yield f"[{group}]"
        yield f"  {it.written:<24} {it.description}".rstrip()
    if reading.skipped:
        yield from ("", f"Skipped: {len(reading.skipped):,}")
        yield from (f"  line {it.line}: {it.text} - {it.reason}" for it in reading.skipped)
