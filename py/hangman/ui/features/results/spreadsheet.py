"""Results as tables of cells, and as CSV."""

import csv
import io

from hangman.importer.formats.formulas import guarded
from hangman.model.lessons.hard_words import hard_words
from hangman.model.lessons.sheet import Sheet
from hangman.text import Language, Readable, tr
from hangman.ui.views.markup import number
from hangman.ui.views.results import mark_in_words

Table = list[list[str | int]]


def _said(rows: list[list[Readable | int]], language: Language) -> Table:
    return [[it if isinstance(it, int) else language.say(it) for it in row] for row in rows]


def results_table(sheet: Sheet, language: Language) -> Table:
    """A pupil with no result has only their name."""
    words = [entry.written for entry in sheet.grid.lesson.words.entries]
    rows: list[list[Readable | int]] = [[tr("Name"), tr("Attempt"), tr("Solved"), *words]]
    for line in sheet.lines:
        solved = sum(mark.result == "won" for mark in line.row.marks)
        rows.append([line.name, line.row.attempt, solved, *map(mark_in_words, line.row.marks)])
    for name in sheet.missing:
        rows.append([name, *[""] * (len(words) + 2)])
    return _said(rows, language)


def words_table(sheet: Sheet, language: Language) -> Table:
    rows: list[list[Readable | int]] = [
        [tr("Word"), tr("Missed or misspelt"), tr("Results"), tr("Typed as")]
    ]
    for word in hard_words([sheet]):
        typed = (text for text, _ in word.misspellings.most_common())
        rows.append([word.entry.written, word.missed, word.tried, *typed])
    return _said(rows, language)


def csv_of(table: Table, language: Language) -> bytes:
    """Every cell is guarded, so a name can't run as a formula. The mark tells Excel it is UTF-8."""
    # Where the comma is for decimals, and so not for thousands, Excel splits at semicolons.
    separator = "," if "," in language.say(number(1000)) else ";"
    writer = csv.writer(text := io.StringIO(), delimiter=separator, quoting=csv.QUOTE_ALL)
    writer.writerows([guarded(str(cell)) for cell in row] for row in table)
    return text.getvalue().encode("utf-8-sig")
