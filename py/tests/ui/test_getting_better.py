"""Missed words come back, and Kids follows the child."""

import pytest

from fakes import Profile, Tab


def due(tab):
    return tab.home().text("tricky-card").removeprefix("My tricky words")


def keys(tab):
    return [it.text() for it in tab.contents("rack") if it.tag == "button"]


def spell(tab):
    return tab.type(tab.game.board.alphabet.fold(tab.word))


def flounder(tab):
    """Every wrong key first."""
    word = tab.game.board.alphabet.fold(tab.word)
    return spell(tab.type([key for key in keys(tab) if key not in word]))


def rounds(tab, count, play):
    for _ in range(5 * count):
        play(tab).next_word()
    return tab


def test_a_missed_word_comes_back_at_once_and_after_1_3_7_and_21_days():
    tab = Tab("?mode=pack")
    word, days = tab.lose().word, []
    for day in range(40):
        tab.profile.days_later = day
        if due(tab.open()):
            assert tab.press("My tricky words").word == word
            days.append(day)
            assert tab.win().press("Finish").notice == "You got 1 of 1."
    assert days == [0, 1, 4, 11, 32]


def test_a_miss_starts_the_schedule_again():
    tab = Tab("?mode=pack").lose().home().press("My tricky words").win()
    tab.profile.days_later = 1
    assert due(tab.open().home().press("My tricky words").lose()) == "1 word to try again"


def test_lists_and_homework_count_but_not_the_projector_or_a_friends_word():
    tab = Tab().make_list("Paris", "Pets").on_list("Projector").lose().press("Exit")
    assert due(tab.pass_screen("cat").lose()) == ""
    assert due(tab.on_list("Play").lose()) == "1 word to try again"
    link = Tab().make_list("Bär").on_list("Set as homework").link
    tab.open(link).fill("Your name", "Ada").press("Start").lose()
    assert due(Tab().import_backup(tab.export_backup())) == "2 words to try again"


@pytest.mark.parametrize("words", ["en", "de", "es", "fr", "it", "pt", "tr"])
def test_level_1_has_short_pictured_words_and_three_spare_keys(words):
    tab = Tab(f"?kids=1&words={words}")
    for _ in range(5):
        letters = set(tab.game.board.alphabet.fold(tab.word))
        assert len(tab.word) <= 4 and tab.text("clue")
        assert letters < set(keys(tab)) and len(keys(tab)) == len(letters) + 3
        assert keys(tab) == keys(tab.reload())
        spell(tab).next_word()


def test_two_good_rounds_go_up_and_two_poor_ones_down():
    tab = Tab("?kids=1")
    assert len(keys(rounds(tab, 1, spell))) < 8
    assert len(keys(rounds(tab, 1, spell))) == 12 and len(tab.word) <= 6
    assert len(keys(rounds(tab, 2, spell))) == 26
    assert len(keys(rounds(tab, 1, flounder))) == 26
    assert len(keys(rounds(tab, 1, flounder))) == 12


def test_a_letter_that_has_no_key_and_a_repeated_tap_cost_nothing():
    tab = Tab("?kids=1")
    absent = next(it for it in "qzxjkv" if it not in keys(tab))
    assert tab.type(absent + tab.word[0] * 3).guesses == [tab.word[0]]


def test_a_word_that_went_badly_comes_back_in_the_next_round():
    tab, later = Tab("?kids=1"), []
    word = flounder(tab).word
    for _ in range(9):
        later.append(spell(tab.next_word()).word)
    assert word not in later[:4] and word in later[4:]


def test_stickers_last_and_travel_in_a_backup():
    tab = rounds(Tab("?kids=1"), 1, spell)
    assert tab.open().text("sticker-count") == "5"
    restored = Tab("", Profile(seed=3)).import_backup(tab.leave_kids().export_backup())
    assert restored.go("Kids").text("sticker-count") == "5"


def test_a_grown_up_sees_the_words_and_fixes_the_level():
    tab = Tab("?kids=1")
    word = flounder(tab).word
    assert "Level" not in tab.text("game")
    assert f"no help){word}Words to practise{word}" in tab.grown_up().text("kids-progress")
    tab.choose("Level", "2").press("Back to the game")
    assert len(keys(rounds(tab, 3, spell))) == 12


def test_a_grown_up_puts_a_list_in_place_of_the_packs_until_it_is_deleted():
    tab = Tab().make_list("because").go("Kids").grown_up().choose("Words from", "Pets")
    assert (tab.word, len(keys(tab))) == ("because", 9)
    assert spell(tab.open()).next_word().word == "because"
    tab.leave_kids().on_list("Delete")
    assert len(tab.go("Kids").word) <= 4
