"""From a table's rows to entries, with a reason for each row that gives none."""

import re
import unicodedata

from hangman.engine.alphabet import Alphabet
from hangman.engine.errors import InputError
from hangman.engine.secret import MAX_DESCRIPTION, MAX_TYPED_LENGTH, Entry, canonical
from hangman.importer.formats.anki import without_html
from hangman.importer.formats.decoding import DAMAGED
from hangman.importer.formats.formulas import UNSAVED_FORMULA
from hangman.importer.layout.markers import without_marker
from hangman.importer.limits import refuse_if_too_many_entries
from hangman.importer.table import UNPRINTABLE, Table, one_line, shortened
from hangman.text import tr, tr_count

# Typesetters' ligatures, which come along from PDFs, and full-width Latin letters.
_PLAIN_FORMS = {
    code: unicodedata.normalize("NFKC", chr(code))
    for code in (*range(0xFB00, 0xFB07), *range(0xFF01, 0xFF5F))
}
_CELL_ERROR = re.compile(r"#(?:N/A|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|FORMULA)!|NAME\?)")
# UTF-8 that an earlier program took for Windows-1252, as in “Ã©cole”.
_GARBLED = re.compile("[ÃÅÄÐÎ][¡-¿Ÿ‚„…†‡™›]|â€")
_HTML = re.compile(r"</\w|<(?:br|img)\b|&#?\w{2,8};", re.IGNORECASE)
_REMARK = re.compile(r"\s(?:\([^()]*+\)|\[[^\[\]]*+\])$")
_ADDRESS = re.compile(r"https?://|www\.|\w@\w++\.\w")


def collect_entries(
    table: Table, alphabet: Alphabet, word_column: int, description_column: int
) -> tuple[Entry, ...]:
    entries = []
    first_lines: dict[str, int] = {}
    for row in table.rows:
        try:
            word = _word(row.cell(word_column).strip(), alphabet, table)
        except InputError as error:
            table.skip(row.line, row.text, error.text)
            continue
        if word in first_lines:
            reason = tr("A duplicate of line {line}.", line=str(first_lines[word]))
            table.skip(row.line, row.text, reason)
            continue
        first_lines[word] = row.line
        entries.append(Entry(word, _description(row.cell(description_column), table)))
        refuse_if_too_many_entries(len(entries))
    return tuple(entries)


def _word(cell: str, alphabet: Alphabet, table: Table) -> str:
    if not cell:
        raise InputError(tr("The word column is empty here."))
    if len(cell) > MAX_TYPED_LENGTH:
        return canonical(cell, alphabet)
    if not cell.replace(" ", "").isalpha():
        _refuse_if_no_word(cell)
        cell = without_marker(cell).rstrip("\0") or cell
        if _HTML.search(cell):
            cell = without_html(cell).strip() or "?"
        cell, remarks = _REMARK.subn("", cell)
        if remarks:
            table.note(tr("Remarks in brackets after a word are left out of it."))
    return canonical(cell if cell.isascii() else cell.translate(_PLAIN_FORMS), alphabet)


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
