"""A grid as CSV."""

import csv
import io

from hangman.importer.formats.formulas import guarded
from hangman.model.lessons.grid import Grid
from hangman.runs.logs import Mark
from hangman.text import Language, Readable, joined, tr, tr_count


def mark_in_words(mark: Mark) -> Readable:
    if mark.result == "unplayed":
        return tr("not played")
    result = tr("solved") if mark.result == "won" else tr("not solved")
    misses = tr_count("{count} miss", "{count} misses", mark.misses)
    return joined(", ", [result, misses, tr("with help") if mark.is_helped else None])


def grid_csv(grid: Grid, language: Language) -> bytes:
    """Every cell is guarded, so a name can't run as a formula. The mark tells Excel it is UTF-8."""
    words = [entry.written for entry in grid.lesson.words.entries]
    rows: list[list[Readable]] = [[tr("Name"), tr("Attempt"), tr("Solved"), *words]]
    for name, attempt, marks in grid.rows:
        solved = sum(mark.result == "won" for mark in marks)
        rows.append([name, str(attempt), str(solved), *map(mark_in_words, marks)])
    writer = csv.writer(text := io.StringIO(), quoting=csv.QUOTE_ALL)
    writer.writerows([guarded(language.say(cell)) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")
