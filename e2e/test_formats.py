from hangman_tools.paths import PROJECT

SAMPLES = PROJECT / "py/tests/samples"
KINDS = {
    "lists/excel-semicolon-cp1252.csv": "chardet",
    "lists/title-row.xlsx": "openpyxl",
    "formats/words.xls": "xlrd",
    "formats/words.ods": "python_calamine",
    "formats/table.docx": "mammoth",
}


def test_each_kind_of_file_is_read_in_the_trimmed_build_by_a_library_fetched_for_it(visitor):
    player = visitor().open("?page=boards")
    for name, library in KINDS.items():
        assert not [url for url in player.requests if library in url]
        player.page.get_by_label("Pick a file").set_input_files(path := SAMPLES / name)
        player.reads(f"From {path.name}")
        player.reads("entries in English" if library == "openpyxl" else "3 entries in French")
        player.press("Cancel")
