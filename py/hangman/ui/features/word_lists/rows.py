"""The editor's table: the rows that each source gave, under the edits that were made to them."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from itertools import combinations
from types import MappingProxyType
from typing import NamedTuple

from hangman.engine.alphabet import Alphabet
from hangman.engine.errors import InputError
from hangman.engine.secret import MAX_DESCRIPTION
from hangman.engine.spelling import Entry, entry_of
from hangman.importer.doubts import doubt_about, remedy_for
from hangman.importer.remedies import Remedy
from hangman.importer.table import one_line, shortened
from hangman.importer.worker import Line, Outline
from hangman.model.draft import Edit, RowId
from hangman.text import Readable, tr

# The sources that are not files. A row that was added by hand has only its edit.
SAVED, BOX, ADDED = "saved", "box", "added"
_REPEATED = tr("This word is already in the list.")
_STRANDED = tr("You edited this row, but the line that it came from has changed or gone.")


class Standing(Enum):
    """Only a kept row is saved, and a broken one must first be fixed or dropped."""

    KEPT = "kept"
    BLANK = "blank"
    BROKEN = "broken"
    SKIPPED = "skipped"
    DROPPED = "dropped"
    STRANDED = "stranded"
    HEADING = "heading"


class Row(NamedTuple):
    id: RowId
    line: int
    word: str
    description: str
    standing: Standing
    entry: Entry | None = None
    remark: Readable = ""
    is_edited: bool = False
    remedy: Remedy | None = None
    group: str = ""
    # Its entry, if it is skipped only because another group or source has the word.
    repeat: Entry | None = None

    @property
    def is_left_out(self) -> bool:
        return self.standing in (Standing.SKIPPED, Standing.DROPPED, Standing.STRANDED)


class Part:
    """One source's rows, indexed as they come so that an edit needn't look through them all."""

    def __init__(self, source: str, outline: Outline) -> None:
        self.source = source
        self.reading, self.refusal = outline
        self.rows: list[Row] = []
        self.by_id: dict[RowId, int] = {}
        self.by_key: dict[str, int] = {}
        self.has_groups = False
        self._times_seen: dict[str, int] = {}

    def extend(self, lines: Iterable[Line]) -> None:
        unplayable = Standing.BROKEN if self.source == SAVED else Standing.SKIPPED
        for line in lines:
            number, word, description, entry, remark = line[:5]
            nth = self._times_seen[word] = self._times_seen.get(word, -1) + 1
            self.by_id[row_id := RowId(self.source, word, nth)] = len(self.rows)
            if entry:
                self.by_key[entry.key] = len(self.rows)
            standing = Standing.KEPT if entry else unplayable
            if not entry and line.is_heading:
                standing, remark = Standing.HEADING, ""
            self.has_groups |= bool(line.group)
            shown = row_id, number, word, description, standing, entry, remark, False
            self.rows.append(Row(*shown, line.remedy, line.group, line.repeat))


def saved_line(entry: Entry, new_alphabet: Alphabet | None) -> Line:
    try:
        if new_alphabet:
            entry = entry_of(entry.written, entry.description, new_alphabet)
    except InputError as error:
        return Line(0, entry.written, entry.description, None, error.text)
    doubt = doubt_about(entry)
    return Line(
        0, entry.written, entry.description, entry, doubt, remedy_for(entry) if doubt else None
    )


class Table(NamedTuple):
    """`to_check` keeps the places of edited rows too, so that none vanishes as it is mended."""

    rows: Sequence[Row] = ()
    to_check: Sequence[int] = ()
    kept: int = 0
    skipped: int = 0
    doubtful: int = 0
    # How many rows each kind of remedy would mend.
    mendable: Mapping[str, int] = MappingProxyType({})

    @property
    def entries(self) -> tuple[Entry, ...]:
        return tuple([row.entry for row in self.rows if row.entry])

    @property
    def first_broken(self) -> int | None:
        return next((at for at in self.to_check if self.rows[at].standing is Standing.BROKEN), None)


def _edited(row: Row, edit: Edit, alphabet: Alphabet) -> Row:
    word = row.word if edit.word is None else edit.word
    description = row.description if edit.description is None else edit.description
    shown = Row(
        row.id, row.line, word, description, Standing.DROPPED, is_edited=True, group=row.group
    )
    if edit.is_heading:
        return shown._replace(standing=Standing.HEADING)
    if edit.is_dropped:
        return shown
    if not word.strip():
        if row.id.source == ADDED and not description.strip():
            return shown._replace(standing=Standing.BLANK)
        return shown._replace(standing=Standing.BROKEN, remark=tr("This row has no word."))
    tidied = shortened(unicodedata.normalize("NFC", one_line(description)), MAX_DESCRIPTION)
    try:
        entry = entry_of(word.strip(), tidied, alphabet)
    except InputError as error:
        return shown._replace(standing=Standing.BROKEN, remark=error.text)
    remark = doubt_about(entry) or ""
    if row.id.source == SAVED and row.description not in (description, edit.replaces):
        remark = tr("Another tab made this clue “{clue}”.", clue=row.description)
    return shown._replace(standing=Standing.KEPT, entry=entry, remark=remark)


def _without_source(row_id: RowId, edit: Edit, alphabet: Alphabet) -> Row | None:
    row = _edited(Row(row_id, 0, row_id.word, "", Standing.BLANK), edit, alphabet)
    if row_id.source == ADDED:
        return row
    if edit.is_dropped or edit.is_heading or (edit.word is None and edit.description is None):
        return None
    return row._replace(standing=Standing.STRANDED, entry=None, remark=_STRANDED)


def _mark_repeats(rows: list[Row], places: Iterable[int], key: str) -> None:
    """The first holds the word, and an untouched row comes before an edited one."""
    rivals = [at for at in set(places) if (entry := rows[at].entry) and entry.key == key]
    for at in sorted(rivals, key=lambda at: (rows[at].word != rows[at].id.word, at))[1:]:
        standing = Standing.BROKEN if rows[at].is_edited else Standing.SKIPPED
        repeat = None if rows[at].is_edited else rows[at].entry
        rows[at] = rows[at]._replace(
            standing=standing, entry=None, remark=_REPEATED, remedy=None, repeat=repeat
        )


def table_of(parts: Sequence[Part], edits: Mapping[RowId, Edit], alphabet: Alphabet) -> Table:
    rows: list[Row] = []
    starts: dict[str, tuple[Part, int]] = {}
    for part in parts:
        starts[part.source] = part, len(rows)
        rows += part.rows
    contested: dict[str, list[int]] = {
        key: [] for one, other in combinations(parts, 2) for key in one.by_key.keys() & other.by_key
    }
    for row_id, edit in edits.items():
        home = starts.get(row_id.source)
        if home and row_id in home[0].by_id:
            at = home[1] + home[0].by_id[row_id]
            rows[at] = _edited(rows[at], edit, alphabet)
        elif row := _without_source(row_id, edit, alphabet):
            at = len(rows)
            rows.append(row)
        else:
            continue
        if entry := rows[at].entry:
            contested.setdefault(entry.key, []).append(at)
    for key, places in contested.items():
        places += [start + it.by_key[key] for it, start in starts.values() if key in it.by_key]
        _mark_repeats(rows, places, key)
    to_check = [at for at, row in enumerate(rows) if row.remark or row.is_edited]
    marked = [rows[at] for at in to_check]
    return Table(
        rows,
        to_check,
        kept=sum([row.entry is not None for row in rows]),
        skipped=sum(row.standing is Standing.SKIPPED for row in marked),
        doubtful=sum(bool(row.remark) for row in marked),
        mendable=Counter(row.remedy.kind for row in marked if row.remedy),
    )


def with_drops_carried(edits: Mapping[RowId, Edit], old: Part, new: Part) -> dict[RowId, Edit]:
    """The same lines, read another way, give other words. A dropped line stays dropped."""
    carried = dict(edits)
    dropped = [it for it, edit in edits.items() if edit.is_dropped and it in old.by_id]
    before, after = (_by_line(part) if dropped else {} for part in (old, new))
    for row_id in dropped:
        line = old.rows[old.by_id[row_id]].line
        if len(before[line]) == len(after.get(line, ())):
            successor = after[line][before[line].index(row_id)]
            if successor != row_id:
                if carried.get(row_id) is edits[row_id]:
                    del carried[row_id]
                carried[successor] = Edit(is_dropped=True)
    return carried


def _by_line(part: Part) -> dict[int, list[RowId]]:
    lines: dict[int, list[RowId]] = {}
    for row in part.rows:
        lines.setdefault(row.line, []).append(row.id)
    return lines
