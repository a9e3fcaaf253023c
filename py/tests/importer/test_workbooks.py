"""What a workbook has that text doesn't: sheets and type styles."""

import io

import openpyxl
import pytest
from openpyxl.styles import Font

from fakes import Tab
from hangman.engine.errors import InputError
from hangman.importer.reader import read_list


def workbook(bold_rows=0, **sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for number, row in enumerate(rows, start=1):
            sheet.append(row)
            for cell in sheet[number]:
                cell.font = Font(bold=number <= bold_rows)
    book.save(content := io.BytesIO())
    return content.getvalue()


def words(reading):
    return [word for word, _, _ in reading.entries]


WEEKS = workbook(One=[["cat"], ["dog"]], Two=[["Animal", "Sound"], ["Owl", "Hoot"]])


def test_any_sheet_can_be_chosen_and_the_others_are_named():
    reading = read_list(WEEKS)
    assert (reading.sheets, reading.title, words(reading)) == (
        ("One", "Two"),
        "One",
        ["cat", "dog"],
    )
    assert "not “Two”" in str(reading.notes[-1])
    assert words(read_list(WEEKS, sheet="Two", has_header=True)) == ["owl"]
    with pytest.raises(InputError, match="There are: One, Two"):
        read_list(WEEKS, sheet="Three")
    with pytest.raises(InputError, match="Only a workbook"):
        read_list("cat", sheet="One")


def test_the_page_saves_only_once_its_question_is_answered():
    tab = Tab("?page=boards").drop(WEEKS).choose("Sheet", "Two")
    assert "Answer this first: Is line 1" in tab.save_list().text("board-error")
    assert tab.stored_lists == []
    tab.choose("Line 1", "a heading").save_list()
    assert tab.text("board-list").startswith("Two1 entry")


@pytest.mark.parametrize(
    ("bold_rows", "top"),
    [(0, []), (9, []), (1, [["Beast", "Cry"]]), (2, [["Zoo"], ["Beast", "Cry"]]), (1, [["Zoo"]])],
)
@pytest.mark.parametrize("width", [1, 2])
def test_bold_rows_at_the_top_are_headings(bold_rows, top, width):
    rows = [row[:width] for row in (*top, ["Cat", "Meow"], ["Dog", "Woof"], ["Owl", "Hoot"])]
    reading = read_list(workbook(bold_rows, One=rows))
    assert (words(reading), reading.question) == (["cat", "dog", "owl"], None)
