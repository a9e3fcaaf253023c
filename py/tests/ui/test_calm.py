"""A calm screen, and what a player's slips must not cost."""

import re

import pytest

from fakes import Profile, Tab, site

GAMES = ("", "?mode=evil", "?mode=perfect", "?mode=pack", "?puzzle=3", "?daily=2026-12-31")


def controls(tab):
    keys = set(tab.contents("rack"))
    in_sight = (it for it in tab._in_sight() if it not in keys and it.get("id") != "early-code")
    return [it for it in in_sight if it.tag in ("a", "button", "input", "select", "summary")]


@pytest.mark.parametrize("url", GAMES)
def test_a_game_has_at_most_twelve_controls_besides_its_keys(url):
    tab = Tab(url)
    assert len(controls(tab)) <= 12
    assert len(controls(tab.hint().type("q"))) <= 12


def test_the_whole_hash_is_in_sight_before_a_guess():
    tab = Tab()
    assert tab.value("commitment") == tab.game.commitment


def test_evils_best_dodge_is_a_word_that_it_could_have_had():
    tab = Tab("?mode=evil&length=5&edition=1").type("eaoiutsr")
    assert (tab.state, tab.text("taunt")) == ("lost", "You nearly had sunny, so I became funny.")


def test_one_letter_in_the_word_box_is_a_guess_of_that_letter():
    tab = Tab().pass_screen("cat").call("A")
    assert (tab.pattern, tab.lives) == ("_a_", 6)


def test_full_width_letters_count():
    assert Tab().pass_screen("cat").type("ａ").call("ｃａｔ").state == "won"


def test_the_hint_stays_on_through_a_reload():
    assert Tab().hint().reload().value("hint")


def test_playing_on_withdraws_the_question_about_giving_up():
    assert Tab().type("q").press("Give up").type("z").notice == ""


def test_words_that_cannot_be_had_offline_leave_the_last_game():
    tab = Tab().type("e")
    game = tab.game
    tab.profile.missing.update(path for path in site()[0] if "de" in re.split("[/-]", path))
    for _ in range(2):
        tab.open("?words=de")
        assert (tab.game, tab.notice) == (
            game,
            "Couldn’t download those words. Check your connection.",
        )


def test_a_reloaded_review_is_of_this_tabs_game():
    tab = Tab().pass_screen("cat").type("cat").review()
    tab.second_tab().pass_screen("dog").type("dog")
    assert tab.reload().word == "cat"


def test_a_page_left_open_past_midnight_offers_the_new_days_puzzle():
    tab = Tab("?page=puzzles", Profile())
    first = tab.press("Play the puzzle").game
    tab.open("?page=puzzles").profile.days_later = 1
    second = tab.press("Play the puzzle").game
    assert second.settings.source.number == first.settings.source.number + 1


def test_greek_capitals_take_no_accents_and_a_word_ends_in_a_final_sigma():
    tab = Tab().pass_screen("σοφόσ", alphabet="Greek")
    assert tab.type("σο").text("blanks") == "ΣΟΟΣ"
    assert tab.type("φ").text("blanks") == "σοφός"


def test_a_friends_rules_are_set_beside_the_secret():
    tab = Tab().write_secret("cat").choose("Lives", "Hard").press("Pass the screen")
    assert tab.lives == 4


def test_back_from_joining_a_room_is_home():
    assert Tab("?page=home").go("Join a room").back().screen == "home"
