"""From a table's rows to entries, with a reason for each row that gives none."""

import re
import unicodedata
from typing import NamedTuple

from hangman.engine.alphabet import Alphabet
from hangman.engine.errors import InputError
from hangman.engine.secret import MAX_DESCRIPTION, MAX_TYPED_LENGTH
from hangman.engine.spelling import Entry, entry_of
from hangman.importer.doubts import doubt_about
from hangman.importer.formats.anki import without_html
from hangman.importer.formats.formulas import UNSAVED_FORMULA
from hangman.importer.formats.text_file import DAMAGED
from hangman.importer.layout.markers import without_marker
from hangman.importer.limits import refuse_if_too_many_entries
from hangman.importer.remarks import without_remarks
from hangman.importer.table import UNPRINTABLE, Table, excerpt, one_line, shortened
from hangman.text import Readable, joined, tr, tr_count

# Typesetters' ligatures, which come along from PDFs, and full-width Latin letters.
_PLAIN_FORMS = {
    code: unicodedata.normalize("NFKC", chr(code))
    for code in (*range(0xFB00, 0xFB07), *range(0xFF01, 0xFF5F))
}
_CELL_ERROR = re.compile(r"#(?:N/A|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|FORMULA)!|NAME\?)")
# UTF-8 that an earlier program took for Windows-1252, as in “Ã©cole”.
_GARBLED = re.compile("[ÃÅÄÐÎ][¡-¿Ÿ‚„…†‡™›]|â€")
_HTML = re.compile(r"</\w|<(?:br|img)\b|&#?\w{2,8};", re.IGNORECASE)
_HYPHENATED = re.compile(r"[^\W\d][-‐‑–][^\W\d]")
_HYPHEN = tr("This is read as one phrase. If a clue follows the hyphen, put spaces around it.")
# Emphasis or quotes around a whole entry, and what ends an item of a list, are not its spelling.
_LIST_PUNCTUATION = re.compile(r'^([*`"“]++)([^*`"“”]++)[*`"”]++[,;.]?$|^([^\s.]++)\.$|[,;:]$')
_ADDRESS = re.compile(r"https?://|www\.|\w@\w++\.\w")


class Found(NamedTuple):
    """An entry, its line, and any reason to check it."""

    entry: Entry
    line: int
    doubt: Readable


def collect_entries(
    table: Table, alphabet: Alphabet, word_column: int, description_column: int
) -> list[Found]:
    found: dict[str, Found] = {}
    for row in table.rows:
        try:
            entry, doubt = _word(row.cell(word_column).strip(), alphabet, table)
        except InputError as error:
            table.skip_row(row, error.text)
            continue
        description = _description(row.cell(description_column), table)
        first = found.get(entry.key)
        if first is None:
            if about_row := table.doubt_about(row):
                doubt = joined(" ", (about_row, doubt))
            found[entry.key] = Found(entry._replace(description=description), row.line, doubt)
        elif description and description not in first.entry.description.split("; "):
            both = "; ".join(filter(None, (first.entry.description, description)))
            merged = first.entry._replace(description=shortened(both, MAX_DESCRIPTION))
            found[entry.key] = first._replace(entry=merged)
            line = str(first.line)
            table.skip_row(
                row, tr("The same word as line {line}, which now has both clues.", line=line)
            )
        else:
            table.skip_row(row, tr("A duplicate of line {line}.", line=str(first.line)))
        refuse_if_too_many_entries(len(found))
    return _with_doubts(list(found.values()), table)


def _with_doubts(found: list[Found], table: Table) -> list[Found]:
    hyphenated = {
        place
        for place, (entry, _, _) in enumerate(found)
        if entry.spelling and not entry.description and _HYPHENATED.search(entry.spelling)
    }
    # One “x-ray” is a word. A hyphen on most lines may be what divides them.
    if table.verbatim or len(hyphenated) < max(2, 0.6 * len(found)):
        hyphenated.clear()
    for place, (entry, line, doubt) in enumerate(found):
        more = doubt_about(entry)
        if more or place in hyphenated:
            reasons = (doubt, _HYPHEN if place in hyphenated else "", more)
            found[place] = Found(entry, line, joined(" ", reasons))
    return found


def _word(cell: str, alphabet: Alphabet, table: Table) -> tuple[Entry, Readable]:
    """The entry, and what to say if part of the cell was left out of it."""
    if not cell:
        raise InputError(tr("The word column is empty here."))
    doubt: Readable = ""
    if len(cell) > MAX_TYPED_LENGTH:
        return entry_of(cell, alphabet=alphabet), doubt
    is_plain = cell.replace(" ", "").isalpha()
    if not is_plain:
        _refuse_if_no_word(cell)
    if not (is_plain or table.verbatim):
        cell = without_marker(cell).rstrip("\0") or cell
        if _HTML.search(cell):
            cell = without_html(cell).strip() or "?"
        if (bare := without_remarks(cell)) != cell:
            doubt = tr("What is in brackets is left out of “{text}”.", text=excerpt(cell))
        cell = _LIST_PUNCTUATION.sub(lambda match: match[2] or match[3] or "", bare) or bare
        _refuse_if_no_word(cell)
    entry = entry_of(cell if cell.isascii() else cell.translate(_PLAIN_FORMS), alphabet=alphabet)
    if not is_plain and entry.spelling not in ("", cell):
        _refuse_if_no_word(entry.spelling)  # an invisible character may have disguised it
    return entry, doubt


def _refuse_if_no_word(cell: str) -> None:
    """Canonical spelling would turn each of these into something that passes for a word."""
    if DAMAGED in cell or _GARBLED.search(cell):
        raise InputError(tr("A letter was damaged when the file was saved. Retype the word."))
    if cell == UNSAVED_FORMULA or cell.startswith("="):
        raise InputError(tr("A formula with no saved result. Open the file and save it again."))
    if _CELL_ERROR.fullmatch(cell):
        raise InputError(tr("A spreadsheet error, not a word."))
    if _ADDRESS.search(cell):
        raise InputError(tr("A web or e-mail address, not a word."))


def _description(cell: str, table: Table) -> str:
    if not cell:
        return ""
    if not table.verbatim and _CELL_ERROR.fullmatch(cell):
        table.note(tr("Clues that are spreadsheet errors or unsaved formulas are left out."))
        return ""
    if not table.verbatim or UNPRINTABLE.search(cell):
        cell = unicodedata.normalize("NFC", one_line(cell[: 20 * MAX_DESCRIPTION]))
    if len(cell) > MAX_DESCRIPTION:
        table.note(
            tr_count(
                "Clues longer than {count} character are shortened.",
                "Clues longer than {count} characters are shortened.",
                MAX_DESCRIPTION,
            )
        )
    return shortened(cell, MAX_DESCRIPTION)
