"""Workbooks, limits, bombs, and files that are no word list."""

import datetime
import io
import re
import zipfile

import openpyxl
import pytest

from hangman.engine.errors import InputError
from hangman.engine.spelling import Entry
from hangman.importer.export import write_csv_files
from hangman.importer.reader import MAX_BYTES, read_list

SHEET = "xl/worksheets/sheet1.xml"


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def zipped(members):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return saved.getvalue()


def compound_file(*streams):
    return b"\xd0\xcf\x11\xe0" + "\0".join((*streams, "")).encode("utf-16-le")


def edited(pattern, replacement):
    with zipfile.ZipFile(io.BytesIO(workbook(Words=[["cat", "pet"], ["owl", "bird"]]))) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    members[SHEET], count = re.subn(pattern, lambda _: replacement, members[SHEET], count=1)
    assert count
    return zipped(members)


def test_the_sheet_with_a_header_is_read_and_the_others_are_named():
    day = datetime.datetime(2025, 9, 1)
    rows = [[], ["Date", "Word", "Clue"], [day, "seven", 7.0], [day, "=A1", "sum"], [day, 12]]
    reading = read_list(workbook(About=[["Read me first"]], Words=rows))
    assert reading.entries == (Entry("seven", "7"),)
    assert [skipped.line for skipped in reading.skipped] == [2, 4, 5]
    assert "formula" in str(reading.skipped[1].reason) and "About" in str(reading.notes[-1])


def test_a_formula_gives_its_saved_result():
    cell = b'<c r="A1" t="str"><f>LOWER("BEE")</f><v>bee</v></c>'
    assert read_list(edited(rb'<c r="A1".*?</c>', cell)).entries[0][:2] == ("bee", "pet")


def test_a_wrong_dimension_hides_nothing():
    reading = read_list(edited(rb'ref="A1:B2"', b'ref="A1:A1"'))
    assert reading.entries == (Entry("cat", "pet"), Entry("owl", "bird"))


def test_one_column_is_read_as_a_typed_list():
    assert read_list(workbook(A=[["1. cat - pet"], ["2. owl"]])).entries[0][:2] == ("cat", "pet")


def test_the_last_entry_that_fits_and_the_first_that_does_not():
    words = [f"w{number}" for number in range(50_001)]
    assert len(read_list("\n".join(words[1:])).entries) == 50_000
    with pytest.raises(InputError, match="50,000"):
        read_list("\n".join(words))


ENTITY = b'<!DOCTYPE kvtml [<!ENTITY a "aaaa">]>'
REFUSALS = {
    "bytes": (lambda: b"a" * (MAX_BYTES + 1), "5 MB"),
    "wide characters": (lambda: "я" * (MAX_BYTES // 2 + 1), "5 MB"),
    "lines": (lambda: "a\n" * 200_000, "lines"),
    "items": (lambda: "a," * 200_000, "items"),
    "columns": (lambda: ("1," * 200 + "a\n") * 3, "columns"),
    "entity": (lambda: ENTITY + b"<kvtml>&a;</kvtml>", "entities"),
    "depth": (lambda: "<kvtml>" + "<a>" * 100, "unpacks"),
    "cut XML": (lambda: "<kvtml><e>", "damaged"),
    "other XML": (lambda: '<?xml version="1.0"?><rss/>', "not a KVTML"),
    "zip bomb": (lambda: edited(b"<sheetData>", b" " * 45_000_000), "unpacks"),
    "sheet entity": (lambda: edited(b"<worksheet", ENTITY + b"<worksheet"), "entities"),
    "sheet depth": (lambda: edited(b"<sheetData>", b"<a>" * 100), "unpacks"),
    "sheet clutter": (lambda: edited(b"<sheetData>", b"<a/>" * 200_000), "unpacks"),
    "far row": (lambda: edited(b'<row r="2"', b'<row r="2000000000"'), "unpacks"),
    "cut workbook": (lambda: workbook(A=[["cat"]])[:-40], "damaged"),
    "workbook cut early": (lambda: workbook(A=[["cat"]])[:600], "cut off"),
    "empty workbook": (lambda: workbook(A=[]), "no words"),
    "empty": (lambda: b" \r\n", "empty"),
    "pdf": (lambda: b"%PDF-1.7", "PDF"),
    "png": (lambda: b"\x89PNG\r\n", "picture"),
    "doc": (lambda: compound_file("WordDocument", "Workbook"), "old Office"),
    "cut xls": (lambda: compound_file("Workbook"), "workbook is damaged"),
    "password": (lambda: compound_file("EncryptedPackage"), "password"),
    "ics": (lambda: b"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nEND:VCALENDAR", "calendar"),
    "cut docx": (lambda: zipped({"word/document.xml": ""}), "Word document is damaged"),
    "apkg": (lambda: zipped({"collection.anki21": ""}), "Plain Text"),
    "html": (lambda: "<!DOCTYPE html><p>cat", "web page"),
    "binary": (lambda: bytes(range(256)) * 4, "not text"),
}


@pytest.mark.parametrize("name", REFUSALS)
def test_refusals_name_the_cause(name):
    make, cause = REFUSALS[name]
    with pytest.raises(InputError, match=cause):
        read_list(make())


def test_a_word_list_too_large_for_one_file_exports_as_several_that_import_back():
    entries = tuple(Entry(f"word {number}", "я" * 300) for number in range(9000))
    files = write_csv_files(entries)
    assert len(files) == 2
    assert sum((read_list(file).entries for file in files), ()) == entries
