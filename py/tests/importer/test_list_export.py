"""An export comes back as the same list, even after a spreadsheet has saved it again."""

import csv
import io

import openpyxl
import pytest

from hangman.engine.alphabet import ALPHABETS
from hangman.engine.spelling import entry_of
from hangman.importer.export import write_csv_files
from hangman.importer.reader import read_list

SPANISH = ALPHABETS["es"]
RULES = {"lives": "10", "gallows": "1", "calls": "sudden"}
WRITTEN = [("Café", "hot; black"), ("amigo (a)", "=friend"), ("Week 2", ""), ("-ito", '"small"')]
ENTRIES = tuple(entry_of(word, description, SPANISH) for word, description in WRITTEN)


def rows_of(content, separator=","):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=separator))


def as_csv(rows, separator):
    text, width = io.StringIO(), max(map(len, rows))
    csv.writer(text, delimiter=separator).writerows(r + [""] * (width - len(r)) for r in rows)
    return text.getvalue()


def as_xlsx(rows):
    workbook, saved = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        workbook.active.append(row)
    workbook.save(saved)
    return saved.getvalue()


SAVED = {
    "as it is": lambda content: content,
    "commas": lambda content: as_csv(rows_of(content), ","),
    "semicolons": lambda content: as_csv(rows_of(content), ";"),
    "tabs": lambda content: as_csv(rows_of(content), "\t").encode("utf-16"),
    "xlsx": lambda content: as_xlsx(rows_of(content)),
    "opened with the wrong separator": lambda content: as_csv(rows_of(content, ";"), ";"),
}


@pytest.mark.parametrize("name", ["Year 5: Science (wk 3) & more", '=1;=2, "3/4"', ""])
@pytest.mark.parametrize("how", SAVED)
def test_an_export_comes_back_with_its_name_alphabet_rules_and_spellings(name, how):
    [content] = write_csv_files(ENTRIES, name, SPANISH, RULES)
    reading = read_list(SAVED[how](content))
    assert (reading.title, reading.alphabet, reading.rules) == (name, SPANISH, RULES)
    assert reading.entries == ENTRIES and len(reading.columns) == 2
    assert not reading.question and not reading.notes


def test_an_export_of_version_1_still_imports():
    reading = read_list('\ufeff"Word","Clue"\r\n"week 2","\'=a  b"\r\n"total","4"\r\n'.encode())
    assert [entry[:2] for entry in reading.entries] == [("week 2", "=a  b"), ("total", "4")]
    assert (reading.title, reading.rules) == ("", {})


def test_a_rule_that_was_edited_into_nonsense_is_named_and_left_out():
    reading = read_list("Word,Clue,Hangman list: Pets,Lives: 99,Calls: sudden\ncat,purrs")
    assert reading.rules == {"calls": "sudden"} and "Lives: 99" in str(reading.notes[0])
