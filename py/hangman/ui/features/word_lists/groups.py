"""The table's rows by their headings, for saving as a list each."""

from collections.abc import Iterable, Mapping

from hangman.engine.spelling import Entry
from hangman.ui.features.word_lists.rows import ADDED, Row, Standing

MOST_GROUPS = 200


def groups_of(rows: Iterable[Row], source_names: Mapping[str, str]) -> dict[str, list[Entry]]:
    """Rows under no heading go by the name of their source, or else by ""."""
    groups: dict[str, dict[str, Entry]] = {}
    home, name = ("", ""), ""
    for row in rows:
        source = row.id.source
        if row.standing is Standing.HEADING and row.is_edited:
            home, name = (source, row.group), row.word
        elif entry := row.entry or row.repeat:
            # A row that was added by hand stands under the last heading.
            if source != ADDED and home != (source, row.group):
                home, name = (source, row.group), row.group or source_names.get(source, "")
            groups.setdefault(name, {}).setdefault(entry.key, entry)
    return {name: list(entries.values()) for name, entries in groups.items()}
