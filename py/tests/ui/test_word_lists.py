import pytest

from fakes import Profile, Tab
from fakes.tab import LIST_LIVES, LIST_NAME, LIST_WORDS
from hangman.proof.record import read_record
from hangman.proof.record_check import check_record

WORDS = "cat - purrs\ndog - barks\nemu\npolar bear - <b>white</b>"


def test_a_list_deals_each_word_once_under_its_own_rules_then_sums_up_the_misses():
    tab = Tab().write_list(WORDS, "Pets").choose(LIST_LIVES, "3").tick("Sudden death")
    tab, dealt = tab.save_list().on_list("Play"), []
    for number in range(1, 5):
        assert tab.text("title") == f"Word list: Pets ({number} of 4)"
        assert (tab.lives, tab.game.board.rules.sudden_death) == (3, True)
        assert tab.value("commitment") == tab.game.opening.commitment
        dealt.append(tab.word)
        tab.reload()
        (tab.lose() if tab.word == "dog" else tab.win()).next_word()
    assert sorted(dealt) == ["cat", "dog", "emu", "polar bear"]
    assert "You got 3 of 4.Words to practisedog" in tab.text("board-summary")
    assert tab.press("Practise the missed words").word == "dog"
    assert "You got 1 of 1." in tab.win().next_word().text("board-summary")


def test_evil_plays_on_single_words_and_its_record_stands_alone():
    tab = Tab().write_list("mère\nmare\nmûre\npolar bear", "Pets").choose(LIST_LIVES, "26")
    tab.save_list().on_list("Play Evil").type("e").on_list("Delete").open()
    assert (tab.pattern, tab.text("tally")) == ("___e", "2 words leftrecounted: 2 ✓")
    assert check_record(read_record(tab.type("mrau").record()), None).status == "verified"


def test_evil_uses_a_list_up_too():
    tab = Tab().write_list("cat\ndog\nice cream", "Pets").choose(LIST_LIVES, "26").save_list()
    tab, words = tab.on_list("Play Evil"), []
    for _ in range(2):
        words.append(tab.type("catdog").pattern)
        tab.next_word()
    assert sorted(words) == ["cat", "dog"]
    assert "You got 2 of 2." in tab.text("board-summary")


def test_edit_copy_and_delete_with_undo():
    tab = Tab().make_list(WORDS)
    before = tab.stored_lists
    assert tab.on_list("Edit").save_list().stored_lists == before
    tab.on_list("Edit").rewrite_list("yak\nowl", "Zoo")
    assert [saved["words"] for saved in tab.stored_lists] == [["yak", "owl"]]
    assert tab.undo().stored_lists == before
    assert (tab.on_list("Delete").stored_lists, tab.list_names) == ([], [])
    assert tab.undo().stored_lists == before
    assert tab.on_list("Copy").list_names == ["Pets", "Pets (copy)"]
    assert [saved["name"] for saved in tab.stored_lists] == ["Pets", "Pets (copy)"]


def test_the_preview_lists_skipped_lines_and_its_columns_can_be_changed():
    tab = Tab("?page=boards").drop(b"Word,Clue\ncat,chat\n12,douze\ndog,chien\n")
    assert "Line 3" in tab.text("board-preview")
    [saved] = tab.choose("Word column", "2").save_list().stored_lists
    assert (saved["words"], saved["clues"]) == (["chat", "douze", "chien"], ["cat", "12", "dog"])


@pytest.mark.parametrize(
    "content", [b"\x89PNG\r\n\x1a\n\0\0\0", b"word\n" * 1_100_000, b"12\n34\n"], ids=len
)
def test_a_refused_file_leaves_the_lists_untouched(content):
    tab = Tab().make_list(WORDS).dismiss()
    before = tab.stored_lists
    tab.pick("Pick a file", content)
    assert tab.notice or tab.text("board-error") or "0 entries" in tab.text("board-preview")
    if tab.is_editing:
        tab.fill(LIST_NAME, "Bad").save_list()
    assert tab.stored_lists == before


def test_lists_are_in_the_backup_and_export_as_csv_that_comes_back_unchanged():
    tab = Tab().make_list("cat - =1+1\ndog - @home")
    name, csv = tab.download("Export CSV: Pets")
    restored = Tab().import_backup(tab.export_backup())
    imported = Tab("?page=boards").drop(csv, name).save_list()
    assert name == "Pets.csv"
    assert restored.stored_lists == imported.stored_lists == tab.stored_lists != []


def test_with_full_storage_a_list_still_plays_and_the_page_says_it_is_not_kept():
    profile = Profile()
    profile.fill_up()
    tab = Tab(profile=profile).make_list(WORDS)
    assert "will be gone" in tab.notice
    assert tab.on_list("Play").win().state == "won"


def test_a_list_from_a_newer_version_is_left_alone():
    tab = Tab(profile=Profile(lists={"new": '{"version": 99}'}))
    assert "newer version" in tab.lists().notice
    assert tab.make_list(WORDS).profile.lists.items["new"] == '{"version": 99}'


@pytest.mark.parametrize("damage", ["{", "null", '{"version": 1}'])
def test_a_damaged_list_is_set_aside_like_any_document(damage):
    tab = Tab().make_list(WORDS)
    lists = tab.profile.lists.items
    good = dict(lists)
    lists["bad"] = damage
    assert "set aside" in tab.reload().notice
    assert tab.list_names == ["Pets"]
    assert lists == good | {"damaged:bad": damage}
    assert tab.reload().notice == ""


def test_a_letter_after_a_dead_key_is_the_racks_accented_one():
    tab = Tab().pass_screen("año", alphabet="Spanish").type("na", after_dead_key=True)
    assert (tab.pattern, tab.lives) == ("añ_", 6)


def test_a_backup_never_loses_lists_in_silence():
    tab, full = Tab().make_list(WORDS), Tab()
    full.profile.lists.is_full = True
    assert "full or blocked" in full.import_backup(tab.export_backup()).notice
    tab.profile.block()
    tab.export_backup()
    assert "backup is missing" in tab.notice


def test_saved_is_said_only_once_the_list_is_in_storage():
    tab = Tab("?page=boards")
    with tab.profile.lists.writes_held:
        tab.make_list(WORDS).redraw()
        assert (tab.notice, tab.stored_lists) == ("", [])
    assert "Saved “Pets”" in tab.notice
    assert len(tab.stored_lists) == 1


def test_what_is_typed_in_the_editor_survives_a_reload_until_it_is_saved():
    tab = Tab().write_list(WORDS, "Pets").choose(LIST_LIVES, "3").tick("Sudden death")
    labels = LIST_NAME, LIST_WORDS, LIST_LIVES, "Sudden death"
    assert list(map(tab.reload().field, labels)) == ["Pets", WORDS, "3", True]
    assert len(tab.save_list().stored_lists[0]["words"]) == 4
    assert not tab.reload().is_editing
    assert tab.press("New list").field(LIST_WORDS) == ""


def test_a_reload_between_two_words_stays_on_the_list():
    tab = Tab().make_list(WORDS).on_list("Play").win().reload()
    assert (tab.state, tab.text("title")) == ("won", "Word list: Pets (1 of 4)")
    assert (tab.next_word().state, tab.text("title")) == ("playing", "Word list: Pets (2 of 4)")
    tab.win().on_list("Delete").open()
    assert (tab.state, tab.game.settings.mode.name) == ("playing", "classic")
