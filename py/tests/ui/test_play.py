import pytest

from fakes import Tab
from hangman.model.settings import Settings


def test_an_address_that_names_its_pool_and_length_downloads_only_those_words():
    tab = Tab("?pool=everyday&length=7")
    assert (tab.state, tab.pattern, tab.lives) == ("playing", "_______", 6)
    assert tab.downloads == ["words/pools/everyday-7.txt"]
    assert "Picked from everyday-7.txt (1,000 words)" in tab.proof


def test_evil_shows_the_split_and_both_counts():
    tab = Tab("?mode=evil&length=5&pool=raw").type("e")
    assert tab.text("message") == "No E. Evil kept 4,755 words and let 3,881 go."
    tab.type("taoin")
    assert tab.text("tally") == "302 words leftrecounted: 302 ✓"
    assert "one of the words that were left" in tab.text("ending")
    assert "verified Every answer is true of “fully”" in tab.proof


@pytest.mark.parametrize(
    "query", ["mode=nice", "length=26", "length=x", "pool=all", "lives=0", "lives=27"]
)
def test_a_bad_value_falls_back_with_a_notice(query):
    tab = Tab(f"?{query}")
    assert tab.game.settings == Settings()
    assert "“{1}”".format(*query.split("=")) in tab.notice


def test_only_lengths_with_words_are_offered_and_a_whole_ranking_says_so():
    tab = Tab("?length=2&pool=everyday").change_game()
    assert "whole ranking" in tab.text("pool-note")
    assert "7 letters" in tab.text("length")
    assert "28 letters" not in tab.text("length")
    raw = Tab("?pool=raw&length=28").change_game()
    assert "26 letters" not in raw.text("length")
    assert raw.text("pool") == "Raw · 1"


def test_looking_at_the_settings_or_another_mode_costs_no_deal():
    tab = Tab()
    dealt = tab.game
    assert tab.length(5).set("Lives", "Easy").go("Play").game == dealt
    assert (tab.deal().pattern, tab.lives) == ("_____", 10)
    dealt = tab.game
    assert tab.deal().game == tab.go("Evil").go("Classic").game == dealt


def test_a_cut_deck_is_kept_while_another_mode_is_looked_at():
    tab = Tab("?cut=1").cut(7)
    dealt = tab.game
    assert tab.go("Puzzles").go("Classic").game == dealt


@pytest.mark.parametrize("reloads", [False, True])
def test_what_is_chosen_during_a_game_applies_to_the_next_word(reloads):
    tab = Tab("?length=5").type("e")
    begun = tab.game
    assert "will wait for you" in tab.length(9).set("Lives", "Hard").text("panel-note")
    if reloads:
        tab.reload()
    assert tab.go("Play").game == begun
    assert (tab.win().next_word().pattern, tab.lives) == ("_________", 4)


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
    assert len(Tab().type([key], **modifiers).guesses) == counts


def test_a_letter_from_another_layout_gets_a_notice():
    tab = Tab().type("ж")
    assert "Ж isn’t in the English alphabet" in tab.text("message")
    assert not tab.guesses


def test_the_hint_starts_off_and_gives_its_reason_in_numbers():
    tab = Tab("?length=5&pool=raw")
    assert tab.text("advice") == ""
    assert tab.hint().text("advice") == "s is in 4,001 of the 8,636 words that fit."


def test_a_failed_download_keeps_the_game_and_says_why():
    tab = Tab().type("e")
    tab.profile.is_offline, game = True, tab.game
    assert "Couldn’t download those words" in tab.length(9).deal().notice
    assert (tab.game, tab.pattern) == (game, game.board.pattern)


def test_a_screen_reader_hears_result_pattern_and_lives_and_can_ask_again():
    tab = Tab().pass_screen("a ba").type("a")
    assert tab.text("announcer") == "A, 2 times. A, space, blank, A. 8 lives left."
    before = tab.contents("announcer")
    assert tab.type("?").contents("announcer") != before
    assert tab.text("announcer").endswith("A, space, blank, A. 8 lives left.")


def test_guessing_by_typing_can_be_switched_off():
    tab = Tab().options().choose("Guess by typing", "Off").go("Play").reload()
    assert not tab.type("e").guesses
    assert tab.press("E").guesses == ["e"]


def test_back_moves_between_screens_and_keeps_the_game():
    tab = Tab().type("e")
    game = tab.game
    assert (tab.options().go("Help").url, tab.focused) == ("?page=help", "screen-help")
    assert "How to play" in tab.text("screen-help")
    assert [tab.back().screen for _ in range(4)] == ["home", "options", "home", "play"]
    assert tab.game == game


def test_options_cannot_be_changed_until_they_show_what_is_stored():
    tab = Tab()
    with tab.profile.downloads_held:
        assert tab.options().attribute("option-fields", "disabled") is not None
    assert tab.choose("Theme", "Dark").attribute("root", "data-theme") == "dark"
