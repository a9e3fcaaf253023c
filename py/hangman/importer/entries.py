"""From a table's rows to entries, with a reason for each row that gives none."""

import re
import unicodedata

from hangman.engine.alphabet import Alphabet
from hangman.engine.errors import InputError
from hangman.engine.secret import MAX_DESCRIPTION, MAX_TYPED_LENGTH
from hangman.engine.spelling import Entry, entry_of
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
# Emphasis or quotes around a whole entry, and what ends an item of a list, are not its spelling.
_LIST_PUNCTUATION = re.compile(r'^([*`"“]++)([^*`"“”]++)[*`"”]++[,;.]?$|^([^\s.]++)\.$|[,;:]$')
_ADDRESS = re.compile(r"https?://|www\.|\w@\w++\.\w")


def collect_entries(
    table: Table, alphabet: Alphabet, word_column: int, description_column: int
) -> tuple[Entry, ...]:
    found: dict[str, tuple[int, Entry]] = {}
    for row in table.rows:
        try:
            entry = _word(row.cell(word_column).strip(), alphabet, table)
        except InputError as error:
            table.skip(row.line, row.text, error.text)
            continue
        description = _description(row.cell(description_column), table)
        line, first = found.get(entry.key, (row.line, None))
        if first is None:
            found[entry.key] = line, entry._replace(description=description)
        elif description and description not in first.description.split("; "):
            both = "; ".join(filter(None, (first.description, description)))
            found[entry.key] = line, first._replace(description=shortened(both, MAX_DESCRIPTION))
            reason = tr("The same word as line {line}, which now has both clues.", line=str(line))
            table.skip(row.line, row.text, reason)
        else:
            table.skip(row.line, row.text, tr("A duplicate of line {line}.", line=str(line)))
        refuse_if_too_many_entries(len(found))
    return tuple(entry for _, entry in found.values())


def _word(cell: str, alphabet: Alphabet, table: Table) -> Entry:
    if not cell:
        raise InputError(tr("The word column is empty here."))
    if len(cell) > MAX_TYPED_LENGTH:
        return entry_of(cell, alphabet=alphabet)
    is_plain = cell.replace(" ", "").isalpha()
    if not is_plain:
        _refuse_if_no_word(cell)
    if not (is_plain or table.verbatim):
        cell = without_marker(cell).rstrip("\0") or cell
        if _HTML.search(cell):
            cell = without_html(cell).strip() or "?"
        cell, remarks = _REMARK.subn("", cell)
        if remarks:
            table.note(tr("Remarks in brackets after a word are left out of it."))
        cell = _LIST_PUNCTUATION.sub(lambda match: match[2] or match[3] or "", cell) or cell
        _refuse_if_no_word(cell)
    entry = entry_of(cell if cell.isascii() else cell.translate(_PLAIN_FORMS), alphabet=alphabet)
    if not is_plain and entry.spelling not in ("", cell):
        _refuse_if_no_word(entry.spelling)  # an invisible character may have disguised it
    return entry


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
