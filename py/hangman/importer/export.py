"""Writing entries so that the reader gives them back unchanged."""

import csv
import io
from collections.abc import Mapping, Sequence
from contextlib import suppress

from hangman.engine.alphabet import Alphabet
from hangman.engine.errors import InputError
from hangman.engine.spelling import Entry
from hangman.importer.formats.formulas import guarded
from hangman.importer.formats.own_export import header_of
from hangman.importer.reader import MAX_BYTES, read_list


def _cells(entry: Entry) -> tuple[str, str]:
    return entry.written, entry.description


def write_csv(
    entries: Sequence[Entry],
    name: str = "",
    alphabet: Alphabet | None = None,
    rules: Mapping[str, str] | None = None,
) -> bytes:
    """`rules` are `RuleChoice.fields`. The byte-order mark tells Excel that this is UTF-8."""
    header = header_of(name, alphabet.code if alphabet else "", rules or {})
    return ("\ufeff" + _csv_text(header, entries, "\r\n")).encode(errors="replace")


def write_csv_files(
    entries: Sequence[Entry],
    name: str = "",
    alphabet: Alphabet | None = None,
    rules: Mapping[str, str] | None = None,
) -> list[bytes]:
    """One file, unless quotes and UTF-8 would take it past the size that can be imported."""
    content, half = write_csv(entries, name, alphabet, rules), len(entries) // 2
    if len(content) <= MAX_BYTES:
        return [content]
    halves = entries[:half], entries[half:]
    return [file for part in halves for file in write_csv_files(part, name, alphabet, rules)]


def write_text(entries: Sequence[Entry], alphabet: Alphabet) -> str:
    """For editing by hand: `word - description` lines, or CSV if those would read differently."""
    text = "".join(" - ".join(filter(None, _cells(entry))) + "\n" for entry in entries)
    with suppress(InputError):
        reading = read_list(text, alphabet)
        if reading.entries == tuple(entries) and not reading.question:
            return text
    return _csv_text(header_of("", "", {}), entries, "\n") if entries else ""


def _csv_text(header: list[str], entries: Sequence[Entry], line_end: str) -> str:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL, lineterminator=line_end)
    writer.writerow(map(guarded, header))
    writer.writerows(map(guarded, _cells(entry)) for entry in entries)
    return text.getvalue()
