import json

import openpyxl
from playwright.sync_api import expect

from hangman.engine.alphabet import ALPHABETS
from hangman.engine.secret import tidy
from hangman_tools.paths import PROJECT
from online import join_room
from player import PHONE

SAMPLES = PROJECT / "py/tests/samples/lists"
# One of each kind of file. The others are about layouts, which are the same on CPython.
EXPECTED = {
    name: expected
    for name, expected in json.loads((SAMPLES / "expected.json").read_text()).items()
    if "alphabet" in expected
}
# Kinds of file whose readers are fetched only for them.
LIBRARIES = {"words.xls": "xlrd", "words.ods": "python_calamine", "table.docx": "mammoth"}


def previewed(player):
    """The entries that would be saved, from every page of the table."""
    fields, values = player.page.locator("#board-preview [data-standing=kept] input"), []
    onward = player.page.locator("[aria-label='Next page'][aria-disabled=false]")
    while True:
        values += fields.evaluate_all("(fields) => fields.map((field) => field.value)")
        if not onward.count():
            break
        onward.click()
    pairs = zip(values[::2], values[1::2], strict=True)
    return [{"word": word, "clue": clue or None} for word, clue in pairs]


def make_board(player, text):
    player.press("New list").page.get_by_label("Name", exact=True).fill("Mine")
    player.page.get_by_label("Words, one to a line").press_sequentially(text)
    return player.reads(f"{len(text.splitlines())} entries in").save_board()


def test_every_sample_code_page_and_format_gives_its_right_result_in_the_trimmed_build(visitor):
    player = visitor().open("?page=boards")
    assert not [url for url in player.requests if "chardet" in url]
    for name, expected in sorted(EXPECTED.items(), key=lambda item: item[0].endswith(".xlsx")):
        assert not [url for url in player.requests if "openpyxl" in url]
        player.page.get_by_label("Pick a file").set_input_files(SAMPLES / name)
        player.reads(f"From {name}").reads("entries in", "#board-preview")
        entries = [it | {"word": tidy(it["word"])} for it in previewed(player)]
        assert entries == expected["entries"]
        if name == "plain.txt":
            assert "Giraffe" in [it["word"] for it in previewed(player)]
        player.reads(f"entries in {ALPHABETS[expected['alphabet']].name}", "#board-preview")
        for line in expected.get("must_report_lines", []):
            player.reads(f"Line {line} ", "#board-preview")
        player.press("Cancel")

    lists = {
        "cp1250": "łódź\nżółw",
        "cp1251": "кошка\nсобака",
        "cp1253": "γάτα\nσκύλος",
        "utf-16-be": "cat\ndog",
    }
    for encoding, text in lists.items():
        file = {
            "name": f"{encoding}.txt",
            "mimeType": "text/plain",
            "buffer": text.encode(encoding),
        }
        player.page.get_by_label("Pick a file").set_input_files(file)
        player.reads(f"From {encoding}").reads("entries in", "#board-preview")
        assert [entry["word"] for entry in previewed(player)] == text.split()
        player.press("Cancel")

    for name, library in LIBRARIES.items():
        assert not [url for url in player.requests if library in url]
        player.page.get_by_label("Pick a file").set_input_files(SAMPLES.parent / "formats" / name)
        player.reads(f"From {name}").reads("3 entries in French").press("Cancel")


def test_the_preview_asks_about_a_doubtful_top_row_and_a_sheet_can_be_chosen(visitor, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["cat"])
    sheet = book.create_sheet("Farm")
    for row in (["Animal", "Sound"], ["Cow", "Moo"], ["Hen", "Cluck"]):
        sheet.append(row)
    book.save(path := tmp_path / "weeks.xlsx")
    player = visitor().open("?page=boards").drop(path).reads("1 entry")
    player.page.locator("#screen-boards").get_by_role("combobox", name="Sheet").select_option(
        "Farm"
    )
    player.reads("a heading or an entry?").press("Save list").reads("Answer this first")
    player.page.get_by_label("Line 1, “Animal | Sound”").select_option("an entry")
    player.reads("3 entries").save_board().reads("Farm", "#board-list")


def test_from_a_dropped_windows_csv_to_a_link_to_a_win_in_another_profile(visitor):
    teacher = visitor().open().go("Word lists").sees(screen="boards")
    teacher.drop(SAMPLES / "excel-semicolon-cp1252.csv").reads("3 entries in French").save_board()
    teacher.reload().menu("More: Vocabulaire de la rentrée")
    teacher.press("Share: Vocabulaire de la rentrée").reads("not from a determined reader")
    expect(teacher.page.get_by_role("img", name="QR code")).to_be_visible()
    fragment = teacher.page.get_by_test_id("share-link").input_value().removeprefix(teacher.site)

    pupil = visitor().open(fragment[:-12]).reads("cut off").open(fragment)
    pupil.reads("Vocabulaire de la rentrée (1 of 3)", "#title")
    commitment = pupil.value("commitment")
    clue = pupil.press("Show the clue").page.locator("#clue p").text_content()
    words = {
        entry["clue"]: entry["word"] for entry in EXPECTED["excel-semicolon-cp1252.csv"]["entries"]
    }
    for key in words[clue]:
        pupil.page.dispatch_event("body", "keydown", {"key": key})
    pupil.sees(state="won", pattern=words[clue]).command_gives(commitment)
    assert not [url for url in pupil.requests if fragment[10:30] in url.partition("#")[0]]


def test_a_double_click_deletes_one_board_and_a_reload_keeps_what_is_being_typed(visitor):
    player = make_board(visitor().open("?page=boards"), "cat\ndog")
    player.menu("More: Mine").press("Copy: Mine")
    player.reads("Mine (copy)").menu("More: Mine").press("Delete: Mine").reads("Deleted")
    player.page.mouse.down(click_count=2)
    player.page.mouse.up(click_count=2)
    player.press("New list").page.get_by_label("Words, one to a line").fill("owl\nbee\nfox")
    player.reads("3 entries").reload().reads("3 entries").save_board()
    expect(player.page.locator("#board-list h3")).to_have_text(["Mine (copy)", "My words"])


def test_the_table_is_mended_by_keyboard_on_a_phone_and_a_long_paste_survives_a_reload(visitor):
    player = visitor(viewport=PHONE).open("?page=boards").press("New list")
    page, box = player.page, player.page.get_by_label("Words, one to a line")
    box.fill("cat - purrs\nsun - the sun shines\nwww.dozen.org - twelve")
    player.reads("gives the answer away").reads("Line 3 is skipped")
    page.get_by_label("Word in row 1", exact=True).press("Home")
    player.type("bob\n").page.keyboard.press("Tab")
    player.type("a star\n")
    page.keyboard.press("Control+a")
    player.type("dozen\nowl").reads("4 entries")
    assert [tuple(it.values()) for it in previewed(player)] == [
        ("bobcat", "purrs"),
        ("sun", "a star"),
        ("dozen", "twelve"),
        ("owl", None),
    ]
    box.evaluate(
        """(box, text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text/plain", text);
          box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        "\n".join(f"word {number}" for number in range(2500)),
    )
    assert not player.reads("2,504 entries").scrolls_sideways()
    player.reload().reads("2,504 entries").save_board().reads("backup", "#copy-reminder")


def test_a_greek_challenge_is_won_on_its_own_rack(visitor):
    player = visitor().open("?mode=friend").write_secret("Σοφός").press("Make a link")
    player.reads("Choose the Greek alphabet").page.locator("#secret-alphabet").select_option("el")
    link = player.press("Make a link").page.get_by_test_id("share-link").input_value()
    player.open(link.removeprefix(player.site)).sees(pattern="_____")
    commitment = player.value("commitment")
    player.type("a").reads("isn’t in the Greek alphabet")
    for letter in "σοφ":
        player.key(letter).click()
    player.sees(state="won", pattern="σοφός").command_gives(commitment)


def test_a_board_feeds_a_room_in_its_alphabet(visitor):
    host = make_board(
        visitor(permissions=["microphone"]).open("?page=boards"), "año - year\nniño - child"
    )
    code = host.menu("More: Mine").press("Play online: Mine").value("room-code")
    guest = join_room(visitor(permissions=["microphone"]).open("?mode=friend"), code)
    won = set()
    for _ in range(2):
        guest.sees(state="playing").press("Show the clue").reads("Spanish", "#rules")
        guest.key("ñ").click()
        guest.type("anio").sees(state="won")
        won.add(guest.game.get_attribute("data-pattern"))
        host.reload().press("Rematch")
    assert won == {"año", "niño"}
