"""The word-list editor: its table, its reader, and that nothing typed is lost."""

import pytest

from fakes import Profile, Tab
from fakes.tab import LIST_LIVES, LIST_NAME, LIST_WORDS

PETS = "cat - purrs\ndog - barks\nemu"
CSV = b"Word,Clue\ncat,chat\n12,douze\ndog,chien\n"
PICTURE = b"\x89PNG\r\n\x1a\n\0\0\0"


def many(count):
    return [f"word {number}" for number in range(count)]


def saved(tab):
    """Each stored list's words and clues."""
    return [dict(zip(it["words"], it["clues"], strict=True)) for it in tab.stored_lists]


def test_rows_are_fixed_dropped_and_added_and_a_reload_keeps_it_all():
    tab = Tab().write_list(PETS).fill("Word in row 1", "Cow").fill("Clue in row 1", "moos ")
    assert tab.press("Drop row 2").press("Add a row").focused == "board-word-3"
    tab.type("yak").reload()
    assert tab.rows == [("Cow", "moos "), ("dog", "barks"), ("emu", ""), ("yak", "")]
    assert "3 entries" in tab.text("board-preview")
    assert saved(tab.save_list()) == [{"cow": "moos", "emu": "", "yak": ""}]
    assert "reader" not in tab.downloads


def test_enter_goes_down_the_table_and_a_blank_last_row_is_not_saved():
    tab = Tab().write_list("cat\ndog")
    assert tab.enter("Clue in row 1").focused == "board-word-1"
    assert tab.enter("Word in row 2").enter("Word in row 3").focused == "board-word-2"
    assert saved(tab.save_list()) == [{"cat": "", "dog": ""}]


def test_a_skipped_line_can_be_mended_and_must_be_once_it_is_restored():
    tab = Tab("?page=boards").drop(CSV)
    assert tab.rows[2] == ("12", "douze")
    assert "Line 3 is skipped" in tab.text("board-preview")
    assert "Fix or drop row 3" in tab.press("Restore row 3").save_list().text("board-error")
    assert (tab.focused, tab.stored_lists) == ("board-word-2", [])
    tab.fill("Word in row 3", "twelve").save_list()
    assert saved(tab) == [{"cat": "chat", "twelve": "douze", "dog": "chien"}]


def test_a_word_is_never_saved_twice():
    tab = Tab().make_list(PETS).on_list("Edit").fill("Word in row 1", "Dog")
    assert "row 1 first: This word is already" in tab.save_list().text("board-error")
    tab.press("Drop row 2").write_list("emu\nowl").save_list()
    assert saved(tab) == [{"dog": "purrs", "emu": "", "owl": ""}]


def test_doubtful_rows_give_their_reason_and_can_be_shown_alone_while_they_are_mended():
    tab = Tab().write_list("cat - purrs\nsun - the sun shines\ndog - barks")
    for step in (lambda: tab, lambda: tab.save_list().on_list("Edit", "My words")):
        assert "gives the answer away" in step().text("board-preview")
        assert tab.tick("Show only the 1 row").rows == [("sun", "the sun shines")]
    assert tab.fill("Clue in row 2", "a star").rows == [("sun", "a star")]
    assert "gives the answer away" not in tab.text("board-preview")


def test_an_edit_follows_its_line_and_outlives_it():
    tab = Tab().write_list(PETS).fill("Clue in row 2", "woofs").write_list(f"ant - tiny\n{PETS}")
    assert tab.rows[2] == ("dog", "woofs")
    assert "has changed or gone" in tab.write_list("cat").text("board-preview")
    assert saved(tab.press("Restore row 2").save_list()) == [{"cat": "", "dog": "woofs"}]


def test_words_are_added_to_a_list_that_was_pasted_as_csv():
    tab = Tab().make_list("Word,Clue\ncat,chat\ndog,chien").on_list("Edit")
    assert (tab.field(LIST_WORDS), tab.rows) == ("", [("cat", "chat"), ("dog", "chien")])
    tab.write_list("house - maison").save_list()
    assert saved(tab) == [{"cat": "chat", "dog": "chien", "house": "maison"}]


def test_a_saved_word_that_a_new_alphabet_lacks_is_not_dropped_in_silence():
    tab = Tab().make_list("straße\nhund").on_list("Edit").choose("Alphabet", "English")
    assert "Fix or drop row 1" in tab.save_list().text("board-error")


@pytest.mark.parametrize("is_file", [False, True])
def test_swapped_columns_survive_a_reload(is_file):
    tab = Tab("?page=boards").drop(CSV) if is_file else Tab().write_list(CSV.decode())
    tab.choose("Word column", "2").fill("Clue in row 2", "a cat").reload()
    assert saved(tab.save_list()) == [{"chat": "a cat", "douze": "12", "chien": "dog"}]
    assert tab.profile.drafts.items == {}


def test_a_refused_file_changes_nothing_and_a_good_one_joins_what_was_typed():
    tab = Tab().write_list("owl\nbee")
    before = tab.rows, tab.stored()
    assert "picture" in tab.pick("Add a file", PICTURE).notice
    assert (tab.rows, tab.stored(), tab.text("board-reading")) == (*before, "")
    assert list(*saved(tab.pick("Add a file", CSV).save_list())) == ["cat", "dog", "owl", "bee"]


def test_a_file_can_be_taken_out_again():
    tab = Tab().write_list("owl").pick("Add a file", CSV, "a.csv").press("Take out: From a.csv")
    assert tab.rows == [("owl", "")]


def test_a_file_dropped_on_an_open_list_is_asked_about():
    tab = Tab().make_list(PETS).on_list("Edit").fill("Clue in row 3", "runs").reload()
    assert "Where should" in tab.drop(CSV, "French.csv").text("board-dropped")
    assert len(tab.press("Leave it out").rows) == 3
    tab.drop(CSV, "French.csv").press("Start a new list").save_list()
    assert (tab.list_names, saved(tab)[1]["emu"]) == (["French", "Pets"], "")
    tab.bring_back("Unsaved").drop(b"owl\nbee").press("Add it to this list").save_list()
    assert saved(tab)[1] == {"cat": "purrs", "dog": "barks", "emu": "runs", "owl": "", "bee": ""}


def test_two_tabs_changes_are_merged_and_shown_before_they_are_saved():
    first = Tab().make_list(PETS)
    second = first.second_tab("?page=boards").on_list("Edit")
    first.on_list("Edit").press("Drop row 3").fill("Clue in row 1", "meows")
    first.make_list("owl", "Zoo")
    second.fill("Clue in row 1", "naps").choose(LIST_LIVES, "3").write_list("yak").save_list()
    assert "changed in another tab" in second.text("board-error")
    assert "Another tab made this clue “meows”" in second.text("board-preview")
    assert saved(second.save_list()) == [{"cat": "naps", "dog": "barks", "owl": "", "yak": ""}]
    assert [(it["name"], it["lives"]) for it in second.stored_lists] == [("Zoo", 3)]


def test_a_list_that_another_tab_deleted_can_still_be_saved():
    tab = Tab().make_list(PETS).on_list("Edit")
    tab.second_tab("?page=boards").on_list("Delete")
    assert list(*saved(tab.save_list())) == ["cat", "dog", "emu"]


def test_progress_shows_while_the_reader_downloads_and_while_it_reads():
    tab = Tab("?page=boards")
    with tab.profile.reader_held:
        with tab.profile.downloads_held:
            assert "Getting the reader ready" in tab.drop(CSV).text("board-reading")
        assert tab.text("board-reading") == "Reading…"
    assert (tab.text("board-reading"), len(tab.rows)) == ("", 4)


def test_long_text_waits_for_the_reader_and_saving_tries_it_again():
    tab = Tab("?page=boards")
    tab.profile.is_offline = True
    assert "Couldn’t download" in tab.write_list("\n".join(many(900))).text("board-error")
    tab.profile.is_offline = False
    assert list(*saved(tab.save_list().save_list())) == many(900)


def test_a_long_paste_is_paged_and_kept_out_of_the_box():
    tab = Tab().write_list("").paste_long(LIST_WORDS, "\n".join(many(2500))).reload()
    assert (tab.field(LIST_WORDS), len(tab.rows)) == ("", 20)
    assert tab.press("Next page").rows[0] == ("word 20", "")
    tab.press("Last page").fill("Word in row 2,500", "last").fill(LIST_NAME, "Pets").save_list()
    assert list(*saved(tab)) == [*many(2499), "last"]
    assert ("more", "") in tab.on_list("Edit").write_list("more").rows


def test_an_export_comes_back_with_its_name_alphabet_and_rules():
    tab = Tab().write_list("oso\nuno", "Year 5: Science (wk 3) & more").choose(LIST_LIVES, "Easy")
    tab.choose("Alphabet", "Spanish").tick("Sudden death").save_list()
    name, content = tab.download("Export CSV: Year 5: Science (wk 3) & more")
    assert Tab("?page=boards").drop(content, name).save_list().stored_lists == tab.stored_lists


@pytest.mark.parametrize("is_granted", [False, True])
def test_unless_storage_is_promised_the_teacher_is_told_to_keep_a_copy(is_granted):
    profile = Profile()
    profile.grants_persistence = is_granted
    tab = Tab("?page=boards", profile)
    assert (tab.text("copy-reminder"), profile.is_persistent) == ("", False)
    assert ("backup" in tab.make_list(PETS).text("copy-reminder")) != is_granted
    assert ("backup" in tab.reload().text("copy-reminder")) != is_granted
