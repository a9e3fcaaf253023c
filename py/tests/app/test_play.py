import pytest

from fakes import Tab
from hangman.app.settings import Settings


def test_opening_the_page_deals_an_everyday_seven_letter_word():
    tab = Tab()
    assert (tab.state, tab.board.pattern, tab.board.lives) == ("playing", "_______", 6)
    assert tab.platform.fetched == ["words/pools/everyday-7.txt"]
    assert tab.game.commitment in tab.text("proof-body")


def test_evil_shows_the_split_and_both_counts():
    tab = Tab("?mode=evil&length=5&pool=raw").type("e")
    assert "kept 4,755 words with no E, dropped 3,881" in tab.text("message")
    tab.type("taoin")
    assert tab.text("tally") == "302 words leftpublic count 302 ✓"
    assert "I still had 302 words" in tab.text("ending")
    assert tab.text("proof-body").startswith("verified Every answer is true of")


@pytest.mark.parametrize(
    "query", ["mode=nice", "length=26", "length=x", "pool=all", "lives=0", "lives=27"]
)
def test_a_bad_value_falls_back_with_a_notice(query):
    tab = Tab(f"?{query}")
    assert tab.game.settings == Settings()
    assert "“{1}”".format(*query.split("=")) in tab.text("notice")


def test_only_lengths_with_words_are_offered_and_a_whole_ranking_says_so():
    tab = Tab("?length=2")
    assert "whole ranking" in tab.text("pool-note")
    assert "28 letters" not in tab.text("length")
    raw = Tab("?pool=raw&length=28")
    assert "26 letters" not in raw.text("length")
    assert raw.text("pool") == "Raw · 1"


def test_the_panel_redeals_an_untouched_game_but_never_changes_one_under_way():
    tab = Tab().act("settings", length="5", lives="10")
    assert (tab.board.pattern, tab.board.lives) == ("_____", 10)
    begun = tab.type("e").board
    assert tab.act("settings", length="9", lives="4").board == begun
    assert (tab.act("deal").board.pattern, tab.board.lives) == ("_________", 4)


@pytest.mark.parametrize(
    ("key", "modifiers", "counts"),
    [
        ("E", {}, True),
        ("é", {}, True),
        ("e", {"command": True}, False),
        ("e", {"alt": True}, False),
        ("å", {"alt": True}, False),
        ("ę", {"command": True, "alt": True, "alt_graph": True}, True),
        ("Dead", {}, False),
        ("5", {}, False),
        ("ʼ", {}, False),
    ],
)
def test_only_a_plain_letter_key_is_a_guess(key, modifiers, counts):
    assert len(Tab().type([key], **modifiers).board.clues) == counts


def test_a_letter_from_another_layout_gets_a_notice():
    tab = Tab().type("ж")
    assert "Ж isn’t on the English rack" in tab.text("message")
    assert not tab.board.clues


def test_the_hint_starts_off_and_gives_its_reason_in_numbers():
    tab = Tab("?length=5&pool=raw")
    assert tab.text("advice") == ""
    assert tab.act("hint", "on").text("advice") == "s is in 4,001 of the 8,636 words that fit."


def test_a_failed_download_keeps_the_game_and_says_why():
    tab = Tab().type("e")
    tab.platform.offline, game = True, tab.game
    tab.act("settings", length="9").act("deal")
    assert "everyday-9.txt" in tab.text("notice")
    assert tab.game == game


def test_a_screen_reader_hears_result_pattern_and_lives_and_can_ask_again():
    tab = Tab().pass_screen("a ba").type("a")
    assert tab.text("announcer") == "Yes! A is there twice. A, space, blank, A. 8 lives left."
    before = tab.platform.view["announcer"]
    assert tab.type("?").platform.view["announcer"] != before


def test_guessing_by_typing_can_be_switched_off():
    tab = Tab().act("preferences", theme="auto", picture="gallows", rack="abc", typing="off")
    assert not tab.reload().type("e").board.clues
    assert tab.act("guess", "e").board.clues
