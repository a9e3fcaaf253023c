"""What the editor does with groups, doubts, questions and several files."""

from fakes import Tab
from fakes.tab import LIST_NAME

YEAR = "".join(f"Week {n}\nbecause\nword {'abcdefghijkl'[n - 1]}\n" for n in range(1, 13))
ANIMALS = "otter\nbadger\nweasel\n{}\nheron\nswallow\n{}\npuffin\nrobin\nwren"


def saved(tab):
    return {it["name"]: it["words"] for it in tab.stored_lists}


def test_weeks_are_saved_as_a_list_each_and_each_keeps_a_word_that_comes_again():
    tab = Tab().write_list(YEAR, "Year 3").press("Save as 12 lists")
    assert tab.list_names == [f"Year 3: Week {n}" for n in range(1, 13)]
    assert saved(tab)["Year 3: Week 12"] == ["because", "word l"]
    assert (tab.notice, tab.is_editing) == ("Saved 12 lists.", False)


def test_or_as_one():
    assert len(saved(Tab().make_list(YEAR))["Pets"]) == 13
    assert not any("Save as" in it for it in Tab().write_list("cat\ndog").buttons())


def test_one_press_mends_every_row_like_it_and_no_other():
    tab = Tab().write_list(ANIMALS.format("stoat ~", "mink ¤") + "\nvole2")
    tab.press("Remove the symbols: all 2 rows like this", nth=0).reload()
    assert [tab.rows[at][0] for at in (3, 6, 10)] == ["stoat", "mink", "vole2"]
    assert "Show only the 1 row" in tab.text("board-preview")


def test_a_doubtful_row_becomes_a_heading_and_can_be_a_word_again():
    tab = Tab().write_list(ANIMALS.format("Water birds", "swan"), "Wild").press("Use as a heading")
    assert "water birds" not in [word.lower() for word, _ in tab.rows]
    assert len(tab.press("Not a heading: Water birds").rows) == 10
    tab.write_list(ANIMALS.format("All the birds", "swan")).press("Use as a heading")
    lists = saved(tab.press("Save as 2 lists"))
    assert (lists["Wild"], len(lists["Wild: All the birds"])) == (["otter", "badger", "weasel"], 6)


def test_enter_passes_over_a_heading():
    assert Tab().write_list(YEAR).enter("Word in row 3").focused == "board-word-4"


def test_an_unsure_code_page_is_asked_about_by_example_before_saving():
    tab = Tab("?page=boards").drop("uña;nail\nmano;hand\npie;foot".encode("cp1252"))
    assert "“uña” or “uńa”" in tab.save_list().text("board-error")
    [stored] = tab.choose("The right spelling", "uña").reload().save_list().stored_lists
    assert (stored["words"][0], stored["alphabet"]) == ("uña", "es")


def test_every_column_can_be_chosen_and_unchosen():
    tab = Tab().write_list("cat,dog\nowl,bee").choose("Word column", "Every column")
    assert tab.rows == [("cat", ""), ("dog", ""), ("owl", ""), ("bee", "")]
    assert tab.choose("Word column", "2").rows == [("dog", "cat"), ("bee", "owl")]


def test_a_dropped_row_stays_dropped_when_the_columns_are_swapped():
    tab = Tab().write_list("cat,chat\ndog,chien\nowl,hibou", "Pets").press("Drop row 2")
    assert saved(tab.choose("Word column", "2").save_list()) == {"Pets": ["chat", "hibou"]}


def test_files_dropped_together_on_the_game_are_all_read_though_one_is_refused():
    others = {"scan.pdf": b"%PDF-1.7", "birds.txt": b"owl\nwren"}
    tab = Tab().drop(b"cat\ndog", "pets.txt", **others)
    assert tab.notice.startswith("scan.pdf: That is a PDF.")
    assert saved(tab.press("Save as 2 lists")) == {"birds": ["owl", "wren"], "pets": ["cat", "dog"]}


def test_a_file_dropped_in_kids_waits_for_a_grown_up():
    tab = Tab("?kids=1").drop(b"cat\ndog")
    assert (tab.screen, "grown-up" in tab.notice) == ("play", True)
    assert len(tab.leave_kids().rows) == 2


def test_a_summary_shows_though_the_editor_is_open():
    tab = Tab().make_list("cat").on_list("Play").lists().press("New list").fill(LIST_NAME, "Zoo")
    assert "You got 1 of 1" in tab.go("Play").win().next_word().text("board-summary")
    assert "Play it again" in tab.buttons() and tab.field(LIST_NAME) == "Zoo"


def test_a_corrected_list_from_a_link_is_told_from_the_old_one():
    old, new = (Tab().make_list(it).on_list("Share").link for it in ("recieve", "receive"))
    tab = Tab(old).open(new)
    assert "different “Pets”" in tab.notice
    assert saved(tab.open(old).open(new)) == {"Pets": ["recieve"], "Pets (2)": ["receive"]}


def test_a_list_renamed_in_another_tab_has_its_new_name():
    tab = Tab().make_list("cat\ndog").on_list("Play").type("z")
    tab.second_tab("?page=boards").on_list("Edit").fill(LIST_NAME, "Zoo").save_list()
    assert tab.text("title") == "Word list: Zoo (1 of 2)"
    assert tab.on_list("Play", "Zoo").guesses == ["z"]
