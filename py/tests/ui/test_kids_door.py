"""Kids is a place that a child stays in."""

import re

import pytest

from fakes import Profile, Tab

FOR_A_CHILD = re.compile(
    r"\w(, (not )?in the word)?"
    "|Grown-ups|Give me a letter|Say it|Next word|Read the game out again|Dismiss"
)


def is_in_kids(tab):
    ways_on = set(tab.buttons()) - set(tab.buttons("kids-topics"))
    assert [name for name in ways_on if not FOR_A_CHILD.fullmatch(name)] == []
    assert not re.search(r"[0-9a-f]{8}|https?:|\.t[xs][tv]", tab.text("game"))
    assert tab.game.commitment not in tab.source()
    look = tab.attribute("game", "data-mode"), tab.attribute("root", "data-picture")
    return (*look, tab.screen) == ("kids", "snowman", "play")


def test_a_child_finds_nothing_for_adults_before_or_after_a_game_or_a_restart():
    tab = Tab().type("e").go("Kids").press(re.compile("Food"))
    assert is_in_kids(tab)
    assert is_in_kids(tab.type(tab.word))
    for later in (tab.reload(), tab.second_tab(), tab.open()):
        assert is_in_kids(later)
        assert (later.game.settings.source.pack, later.notice) == ("food", "")


def test_going_back_stays_in_kids():
    tab = Tab().go("Stats").open("?page=help").open().go("Kids")
    assert is_in_kids(tab.back())


@pytest.mark.parametrize(
    ("url", "mode", "screen"),
    [
        ("?mode=evil", "evil", "play"),
        ("?page=options", "classic", "options"),
        ("#room=BKTM", "classic", "friend"),
    ],
)
def test_another_address_waits_for_a_grown_up(url, mode, screen):
    tab = Tab("?kids=1").open(url)
    assert is_in_kids(tab)
    assert "Ask a grown-up" in tab.notice
    assert (tab.leave_kids().game.settings.mode.name, tab.screen) == (mode, screen)


def test_a_friends_word_waits_too():
    tab = Tab("?kids=1").open("?kids=1#" + Tab().challenge("anything").partition("#")[2])
    assert is_in_kids(tab)
    assert tab.leave_kids().word == "anything"


def test_a_wrong_answer_gets_another_sum_and_opens_nothing():
    tab = Tab("?kids=1").press("Grown-ups")
    sums = {
        tab.fill("What is", it).press("Go on").text("grown-up-sum") for it in ("", "7", "x", "²")
    }
    assert len(sums) > 1
    assert is_in_kids(tab.press("Back to the game"))


def test_the_proof_lies_behind_the_step_which_closes_when_the_child_plays_on():
    tab = Tab("?kids=1").grown_up()
    assert tab.value("commitment") == tab.game.commitment
    assert is_in_kids(tab.press("Give me a letter"))
    assert tab.type(tab.word).grown_up().value("verdict") == "verified"
    assert is_in_kids(tab.next_word())


def test_once_a_grown_up_has_left_the_site_no_longer_opens_in_kids():
    tab = Tab("?kids=1").press("Give me a letter").leave_kids().win()
    assert tab.open().game.settings.mode.name == "classic"


def test_a_word_shared_from_kids_opens_in_kids_with_its_picture():
    tab = Tab("?kids=1&pack=food&words=es")
    link = tab.type(tab.word).grown_up().folded("share-text").split()[-1]
    for friend in (Tab(link, Profile(seed=2)), Tab("?kids=1", Profile(seed=3)).open(link)):
        assert is_in_kids(friend)
        assert (friend.word, friend.text("clue"), friend.lives) == (tab.word, tab.text("clue"), 10)


def test_with_storage_full_the_address_keeps_a_child_in():
    (profile := Profile()).fill_up()
    tab = Tab("", profile).go("Kids").reload()
    assert tab.attribute("root", "data-kids") == "child"


def test_a_failed_download_leaves_the_child_in_kids():
    tab = Tab("?kids=1")
    tab.profile.is_offline = True
    assert "Couldn’t download" in tab.leave_kids().notice
    assert is_in_kids(tab.press("Back to the game"))
