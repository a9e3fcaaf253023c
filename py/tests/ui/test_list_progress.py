"""What has been learned from a word list is kept, and its summary is true."""

import json
import random

from fakes import Tab
from hangman.storage import backup
from hangman.ui.features.word_lists import actions
from hangman_tools.paths import WORDLISTS

TWENTY = [first + second for first in ("bar", "cot", "dun", "pil") for second in "aeiou"]


def play_through(tab, size, missing):
    for _ in range(size):
        (tab.lose() if tab.word in missing else tab.win()).next_word()
    return tab


def test_missed_words_outlast_a_reload_and_a_fresh_pass_until_they_are_won():
    tab = play_through(Tab().make_list("\n".join(TWENTY)).on_list("Play"), 20, TWENTY[:3])
    tab.reload().on_list("Play")
    missed = set(TWENTY[:3]) - {tab.word}
    tab.win().on_list(f"Practise {len(missed)} missed words")
    practised = []
    for number in range(1, len(missed) + 1):
        assert tab.reload().text("title") == f"Word list: Pets ({number} of {len(missed)})"
        practised.append(tab.word)
        (tab.lose() if number == 1 else tab.win()).next_word()
    assert set(practised) == missed
    assert f"You got {len(missed) - 1} of {len(missed)}." in tab.text("board-summary")
    assert tab.reload().on_list("Practise 1 missed word").word == practised[0]
    assert "Practise" not in tab.win().lists().text("board-list")
    assert tab.on_list("Play").text("title") == "Word list: Pets (2 of 20)"


def test_a_word_that_was_not_finished_is_dealt_again():
    tab, dealt = Tab().make_list("cat\ndog\nemu").on_list("Play").type("z"), set()
    tab.open("?mode=classic").forget().on_list("Play").type("z")
    tab.on_list("Edit").rewrite_list("cat - purrs\ndog - barks\nemu - runs", "Pets")
    tab.on_list("Play")
    for _ in range(3):
        dealt.add(tab.word)
        tab.win().next_word()
    assert dealt == {"cat", "dog", "emu"}
    assert "You got 3 of 3." in tab.text("board-summary")


def test_a_correction_is_played_at_once():
    tab = Tab().make_list("recieve").on_list("Play").type("e")
    assert tab.on_list("Play").pattern == "_e__e_e"
    tab.on_list("Edit").rewrite_list("receive", "Spellings").on_list("Play", "Spellings")
    assert (tab.word, tab.text("title")) == ("receive", "Word list: Spellings (1 of 1)")


def test_forty_words_with_long_clues_get_a_qr_code():
    words = (WORDLISTS / "en/family.txt").read_text().split()
    chance = random.Random(1)
    rows = (f"{word} - {' '.join(chance.sample(words, 9))}" for word in chance.sample(words, 40))
    tab = Tab().make_list("\n".join(rows)).on_list("Share")
    assert len(tab.link) > 2000
    assert "Fill the screen" in tab.text("board-list")


def test_a_link_whose_equals_sign_was_escaped_opens():
    link = Tab().make_list("cat").on_list("Share").link
    assert Tab("#board%3D" + link.partition("=")[2]).word == "cat"


def test_a_bad_word_in_a_backup_is_named_and_costs_only_itself():
    saved = json.loads(Tab().make_list("cat\ndog").make_list("oak", "Trees").export_backup())
    saved["boards"][0]["words"][1] = "d@g"
    saved["boards"].append({"name": "Birds"})
    tab = Tab().import_backup(json.dumps(saved).encode())
    assert "damaged: “d@g” in “Pets”, “Birds”." in tab.notice
    assert sorted(it["words"] for it in tab.stored_lists) == [["cat"], ["oak"]]


def test_a_backup_too_big_for_one_file_comes_in_several_that_all_import(monkeypatch):
    monkeypatch.setattr(backup, "_MAX_MEGABYTES", 0.001)
    tab = Tab().win()
    for name in "ABCDEF":
        tab.make_list("\n".join(TWENTY), name)
    files, other = tab.options().press("Export backup")._platform.saved_files, Tab()
    assert len(files) > 1
    for content in files.values():
        assert other.import_backup(content).notice == "Backup imported."
    assert (other.lists().list_names, other.statistics()) == (list("ABCDEF"), tab.statistics())


def test_a_restore_rereads_the_lists_once_however_many_it_adds(monkeypatch):
    saved = json.loads(Tab().make_list("cat").export_backup())
    saved["boards"] = [saved["boards"][0] | {"name": name} for name in TWENTY]
    tab, readings, read = Tab().lists().second_tab(), [], actions.saved_lists
    monkeypatch.setattr(actions, "saved_lists", lambda *given: readings.append(1) or read(*given))
    tab.import_backup(json.dumps(saved).encode())
    assert (len(readings), len(tab.stored_lists)) == (1, 20)


def test_play_leaves_a_practice_word_for_the_list():
    tab = play_through(Tab().make_list("cat\ndog\nemu").on_list("Play"), 3, ["cat"])
    tab.press("Practise the missed words").type("z")
    assert tab.on_list("Play").text("title") == "Word list: Pets (1 of 3)"


def test_dropping_the_only_missed_word_while_practising_gives_no_empty_score():
    tab = play_through(Tab().make_list("cat\ndog").on_list("Play"), 2, ["cat"])
    tab.press("Practise the missed words").on_list("Edit").press("Drop row 1").save_list()
    assert (
        tab.go("Play").win().next_word().text("board-summary") == "That’s all of PetsPlay it again"
    )
