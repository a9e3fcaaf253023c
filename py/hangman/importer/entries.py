"""From a table's rows to entries, with a reason for each row that gives none."""

import re
import unicodedata
from typing import NamedTuple

from hangman.engine.alphabet import Alphabet
from hangman.engine.errors import InputError
from hangman.engine.secret import MAX_DESCRIPTION, MAX_TYPED_LENGTH
from hangman.engine.spelling import Entry, entry_of
from hangman.importer.doubts import doubt_about, remedy_for
from hangman.importer.formats.anki import HTML, without_html
from hangman.importer.formats.formulas import UNSAVED_FORMULA
from hangman.importer.formats.text_file import DAMAGED
from hangman.importer.layout.markers import without_marker
from hangman.importer.limits import refuse_if_too_many_entries
from hangman.importer.oddities import oddities
from hangman.importer.remarks import without_remarks
from hangman.importer.remedies import AS_WRITTEN, Doubt, Remedy, doubt
from hangman.importer.table import UNPRINTABLE, Row, Table, excerpt, one_line, shortened
from hangman.importer.trimming import first_spelling, has_bare_tags, without_marks, without_tag
from hangman.text import Readable, joined, tr, tr_count

# Typesetters' ligatures, which come along from PDFs, and full-width Latin letters.
_PLAIN_FORMS = {
    code: unicodedata.normalize("NFKC", chr(code))
    for code in (*range(0xFB00, 0xFB07), *range(0xFF01, 0xFF5F))
}
_CELL_ERROR = re.compile(r"#(?:N/A|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|FORMULA)!|NAME\?)")
# UTF-8 that an earlier program took for Windows-1252, as in “Ã©cole”.
_GARBLED = re.compile("[ÃÅÄÐÎ][¡-¿Ÿ‚„…†‡™›]|â€")
# Emphasis or quotes around a whole entry, and what ends an item of a list, are not its spelling.
_LIST_PUNCTUATION = re.compile(r'^([*`"“]++)([^*`"“”]++)[*`"”]++[,;.]?$|^([^\s.]++)\.$|[,;:]$')
_ADDRESS = re.compile(r"https?://|www\.|\w@\w++\.\w")
_REMARK = tr("What is in brackets is left out of “{text}”.", text=...)
_SPELLINGS = tr("Only the first form in “{text}” is played.", text=...)
# Said once, in place of a doubt on most rows.
_THROUGHOUT = {
    _REMARK.message: tr("What is in brackets is left out of the words."),
    _SPELLINGS.message: tr("Where a word has several forms, only the first is played."),
}


class Found(NamedTuple):
    """An entry, where it stood, and any reason to check it."""

    entry: Entry
    line: int
    group: str
    reason: Readable = ""
    remedy: Remedy | None = None


def collect_entries(
    table: Table, alphabet: Alphabet, word_column: int, description_column: int
) -> list[Found]:
    found: dict[str, Found] = {}
    grouped: set[tuple[str, str]] = set()
    bare_tags = has_bare_tags([row.cell(word_column)[:200].strip() for row in table.rows[:200]])
    for row in table.rows:
        try:
            entry, trimmed = _word(row.cell(word_column).strip(), alphabet, table, bare_tags)
        except InputError as error:
            table.skip_row(row, error.text)
            continue
        entry = entry._replace(description=_description(row.cell(description_column), table))
        if first := found.get(key := entry.key):
            found[key] = _again(first, entry, row, table, (row.group, key) not in grouped)
        else:
            found[key] = Found(entry, row.line, row.group, *(row.doubt or trimmed or ()))
        grouped.add((row.group, key))
        refuse_if_too_many_entries(len(found))
    return _with_doubts(list(found.values()), table, alphabet)


def _again(first: Found, entry: Entry, row: Row, table: Table, is_new_to_group: bool) -> Found:
    """The first keeps the word, and gains any other clue."""
    line, description = str(first.line), entry.description
    reason: Readable = tr("A duplicate of line {line}.", line=line)
    if description and description not in first.entry.description.split("; "):
        both = shortened(
            "; ".join(filter(None, (first.entry.description, description))), MAX_DESCRIPTION
        )
        first = first._replace(entry=first.entry._replace(description=both))
        reason = tr("The same word as line {line}, which now has both clues.", line=line)
    if is_new_to_group:
        reason = joined(" ", (reason, tr("Saved as separate lists, each group keeps it.")))
    table.skip_row(row, reason, repeat=entry if is_new_to_group else None)
    return first


def _with_doubts(found: list[Found], table: Table, alphabet: Alphabet) -> list[Found]:
    for kind, note in _THROUGHOUT.items():
        places = [at for at, it in enumerate(found) if it.remedy and it.remedy.kind == kind]
        if len(places) > max(3, len(found) / 4):
            table.note(note)
            for at in places:
                found[at] = found[at]._replace(reason="", remedy=None)
    odd = {} if table.verbatim else oddities([it.entry for it in found], alphabet)
    for place, it in enumerate(found):
        if not it.reason and place in odd:
            it = found[place] = Found(*it[:3], *odd[place])
        if more := doubt_about(it.entry):
            reason = joined(" ", (it.reason, more))
            found[place] = Found(*it[:3], reason, it.remedy or remedy_for(it.entry))
    return found


def _word(
    cell: str, alphabet: Alphabet, table: Table, bare_tags: bool
) -> tuple[Entry, Doubt | None]:
    """The entry, and what to say if part of the cell was left out of it."""
    if not cell:
        raise InputError(tr("The word column is empty here."))
    trimmed = None
    is_plain = cell.replace(" ", "").isalpha() and not (bare_tags or " or " in cell)
    if is_plain or len(cell) > MAX_TYPED_LENGTH:
        return entry_of(_in_plain_forms(cell), alphabet=alphabet), None
    _refuse_if_no_word(cell)
    if not table.verbatim:
        cell, trimmed = _trimmed(cell, table, bare_tags)
        _refuse_if_no_word(cell)
    entry = entry_of(_in_plain_forms(cell), alphabet=alphabet)
    if entry.spelling not in ("", cell):
        _refuse_if_no_word(entry.spelling)  # an invisible character may have disguised it
    return entry, trimmed


def _in_plain_forms(cell: str) -> str:
    return cell if cell.isascii() else cell.translate(_PLAIN_FORMS)


def _trimmed(cell: str, table: Table, bare_tags: bool) -> tuple[str, Doubt | None]:
    cell = without_marker(cell).rstrip("\0") or cell
    if HTML.search(cell):
        cell = without_html(cell).strip() or "?"
    if (untagged := without_tag(cell, bare_too=bare_tags)) != cell:
        table.note(tr("Grammar tags such as “n.” and “adj.” are left out of the words."))
    written = untagged or cell
    bare = without_remarks(written)
    cell = _LIST_PUNCTUATION.sub(lambda match: match[2] or match[3] or "", bare) or bare
    if (unmarked := without_marks(cell, table.marks)) != cell and not cell.startswith("**"):
        table.note(tr("Marks such as * beside the words are left out."))
    word = first_spelling(unmarked)
    if word == unmarked and bare == written:
        return word, None
    reason = _REMARK if word == unmarked else _SPELLINGS
    return word, doubt(reason.given(text=excerpt(written)), AS_WRITTEN, word=one_line(written))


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
