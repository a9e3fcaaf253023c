"""Encodings, documents and every kind of workbook."""

import io
import random
import subprocess
import sys
import zipfile
from contextlib import suppress
from pathlib import Path

import openpyxl
import pytest
from openpyxl.styles import Font

from hangman.engine.alphabet import ALPHABETS
from hangman.engine.errors import InputError
from hangman.engine.fields import parse_file
from hangman.importer.formats.office.archives import archive_of, parts_of
from hangman.importer.formats.text_file import decode
from hangman.importer.opening import bundles_for
from hangman.importer.reader import read_list
from hangman.ui.feature_table import bundle_modules
from hangman_tools.paths import WORDLISTS

SAMPLES = Path(__file__).parents[1] / "samples/formats"
FILES = {path.name: path.read_bytes() for path in sorted(SAMPLES.iterdir())}
ENTRIES = [("école", "school"), ("sept", "7"), ("noël", "2025-12-25")]
LANGUAGES = {
    "fr": "cœur élève garçon chat",
    "de": "bär straße hund",
    "es": "niño árbol gato",
    "pl": "żółw gęś kot",
    "el": "γάτα σκύλος νερό",
    "ru": "кошка собака ёж",
}


def entries(content, **options):
    return [entry[:2] for entry in read_list(content, **options).entries]


def replaced(content, changes):
    parts = parts_of(content)
    for old, new in changes.items():
        assert any(old in part for part in parts.values())
        parts = {name: part.replace(old, new) for name, part in parts.items()}
    return archive_of(parts).getvalue()


def bold_workbook(rows, far_cells=()):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for name in ("A1", "B1", *far_cells):
        book.active[name].font = Font(bold=True)
    book.save(content := io.BytesIO())
    return content.getvalue()


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", ""]
)
def test_encodings(code, encoding):
    text = "\r\n".join(LANGUAGES[code].split())
    for alphabet in (None, ALPHABETS[code]):
        content = text.encode(encoding or ALPHABETS[code].code_page)
        reading = read_list(content, alphabet)
        assert [it.word for it in reading.entries] == text.split()
        assert (reading.alphabet.code, bool(reading.code_page)) == (code, not encoding)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("coração", "cp1252"),
        ("æble", "cp1252"),
        ("door;kapı\nbird;kuş\nmountain;dağ\nflower;çiçek", "cp1254"),
        ("école\rélève", "mac_roman"),
        ("cat;кошка\ndog;собака", "cp1251"),
        pytest.param("cat,a pet\n" * 30_000 + "bär,größe", "cp1252", id="late accents"),
        ("cat\ndog\npiñata\nowl", "cp1252"),
        ("don’t\ncafé\ncat\ndog\nowl\nbee\nant\nelk\nfox\nhen", "cp1252"),
    ],
)
def test_with_no_language_a_code_page_is_right_or_is_among_those_asked_about(text, encoding):
    choice = read_list(content := text.encode(encoding)).code_page
    assert text in [decode(content, page)[0] for page in list(choice.examples)[: choice.rivals]]
    assert choice.question or decode(content, choice.page)[0] == text


def picture_names(code):
    lines = (WORDLISTS / code / "names.tsv").read_text(encoding="utf-8").splitlines()
    words = (line.partition("\t")[0] for line in lines)
    page = ALPHABETS[code].code_page
    return [it for it in words if it.isalpha() and it.encode(page, "replace").decode(page) == it]


@pytest.mark.parametrize("code", ALPHABETS)
def test_a_language_that_is_chosen_or_heads_the_list_is_read_in_its_own_code_page(code):
    alphabet, chance = ALPHABETS[code], random.Random(1)
    for size in (3, 20):
        words = list(dict.fromkeys(chance.sample(picture_names(code), size)))
        for top, chosen in (("Word;Clue", alphabet), (f"{alphabet.name};Clue", None)):
            text = "\n".join([top, *(f"{word};x" for word in words)])
            reading = read_list(text.encode(alphabet.code_page), chosen)
            assert ([it.written for it in reading.entries], reading.question) == (words, None)


def test_clues_in_another_script_than_the_chosen_language_are_asked_about():
    content = "cat;кошка\ndog;собака\nwater;вода".encode("cp1251")
    assert "“кошка" in str(read_list(content, ALPHABETS["en"]).question)
    assert entries(content, encoding="cp1251")[0] == ("cat", "кошка")
    assert not read_list(b"English;Russian\n" + content).question


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32-le"])
def test_our_json_opens_in_any_unicode_encoding_within_its_limits(encoding):
    assert parse_file('{"a": "é"}'.encode(encoding)) == {"a": "é"}
    with pytest.raises(InputError, match="nested"):
        parse_file(("[" * 50).encode(encoding))


@pytest.mark.parametrize("name", FILES)
def test_every_kind_of_file_gives_the_same_list(name):
    reading = read_list(FILES[name])
    assert entries(FILES[name]) == ENTRIES and reading.question is None
    assert reading.title == ("La rentrée" if name.endswith(".docx") else "Words")


@pytest.mark.parametrize("name", ["table.docx", "list.docx"])
def test_the_text_around_a_table_or_list_is_reported(name):
    assert any("by Friday" in skipped.text for skipped in read_list(FILES[name]).skipped)


def test_an_old_workbook_has_sheets_and_bold_headings():
    assert entries(FILES["words.xls"], sheet="Bold") == [("cat", "Meow"), ("dog", "Woof")]


def test_styled_empty_cells_in_the_last_column_are_nothing():
    rows = [["Word", "Clue"], *([f"cat {number}", "a pet"] for number in range(400))]
    assert len(entries(bold_workbook(rows, [f"XFD{line}" for line in range(1, 401)]))) == 400


def test_a_strict_workbook_reads_as_any_other():
    usual, strict = b"schemas.openxmlformats.org/", b"purl.oclc.org/ooxml/"
    changes = {
        usual + b"spreadsheetml/2006/main": strict + b"spreadsheetml/main",
        usual + b"officeDocument/2006/relationships": strict + b"officeDocument/relationships",
        b"<workbook ": b'<workbook conformance="strict" ',
    }
    content = replaced(bold_workbook([["Beast", "Cry"], ["Cat", "Meow"], ["Dog", "Woof"]]), changes)
    assert entries(content) == [("cat", "Meow"), ("dog", "Woof")]


FAR_CELL = b'repeated="16382"/><table:table-cell office:value-type="float" office:value="1"/>'
LAST_ROW = b'<table:table-cell table:number-columns-repeated="16384"/>'
REFUSALS = {
    "repeats": ("words.ods", {LAST_ROW: LAST_ROW.replace(b'repeated="16384"/>', FAR_CELL)}, "unp"),
    "spaces": ("words.ods", {b"school": b'<text:s text:c="2000000000"/>'}, "unpacks"),
    "password": ("words.ods", {b"</manifest:manifest>": b"<manifest:encryption-data/>"}, "passw"),
    "cut sheet": ("words.ods", {b"</office:body>": b""}, "damaged"),
    "clutter": ("list.docx", {b"<w:body>": b"<w:body>" + b"<w:p/>" * 250_000}, "unpacks"),
    "entity": (
        "list.docx",
        {b"<w:document ": b'<!DOCTYPE a [<!ENTITY a "a">]><w:document '},
        "entities",
    ),
}


@pytest.mark.parametrize("case", REFUSALS)
def test_refusals_name_the_cause(case):
    name, changes, cause = REFUSALS[case]
    with pytest.raises(InputError, match=cause):
        read_list(replaced(FILES[name], changes))


@pytest.mark.parametrize("name", FILES)
def test_a_damaged_file_is_read_or_refused(name):
    chance = random.Random(1)
    is_zip = zipfile.is_zipfile(io.BytesIO(FILES[name]))
    parts = parts_of(FILES[name]) if is_zip else {"": FILES[name]}
    victim = next(part for part in ("content.xml", "word/document.xml", "") if part in parts)
    for _ in range(10 if name.endswith(".docx") else 200):
        part = bytearray(parts[victim])
        part[chance.randrange(len(part))] = chance.randrange(128)
        with suppress(InputError):
            read_list(archive_of(parts | {victim: part}).getvalue() if is_zip else bytes(part))


def test_each_kind_names_its_bundle():
    assert bundles_for("cat") == bundles_for(b"%PDF-1.7") == []
    kinds = [b"cat", bold_workbook([]), FILES["words.xls"], FILES["words.ods"], FILES["list.docx"]]
    named = [bundle for content in kinds for bundle in bundles_for(content)]
    assert named == ["encodings", "spreadsheets", "xls", "ods", "docx"]
    assert set(named) <= set(bundle_modules())


def test_pasted_text_needs_no_library():
    script = "import sys, hangman.importer.reader as r; r.read_list('a,b'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parents[2])
    libraries = {b"chardet", b"openpyxl", b"xlrd", b"python_calamine", b"mammoth"}
    assert not libraries & set(loaded.split())
