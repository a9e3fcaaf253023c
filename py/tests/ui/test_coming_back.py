"""The ways in from home, giving up, sharing, and the children's mode."""

import pytest

from fakes import Profile, Tab


@pytest.mark.parametrize(
    ("name", "title"),
    [("Evil", "Evil"), ("Perfect", "Perfect"), ("Puzzles", "Puzzle 1"), ("Kids", "Kids")],
)
def test_each_mode_is_on_the_home_screen_and_the_game_left_behind_is_kept(name, title):
    tab = Tab().type("e")
    begun = tab.game
    assert tab.go(name).text("title").startswith(title)
    assert (tab.leave_kids() if name == "Kids" else tab.go("Classic")).game == begun


def test_joining_a_room_starts_in_the_code_field():
    assert Tab().go("Join a room").focused == "code-input"


def test_evil_and_perfect_have_voices_of_their_own():
    assert Tab().text("opponent") == ""
    assert "never lie" in Tab("?mode=evil").text("taunt")
    assert "hardest" in Tab("?mode=perfect").text("taunt")


def test_evil_is_offered_after_the_first_win_only():
    tab = Tab().lose()
    assert "Try Evil" not in tab.buttons()
    assert "Try Evil" in tab.next_word().win().buttons()
    assert "Try Evil" not in tab.next_word().win().buttons()
    assert Tab().win().press("Try Evil").game.settings.mode.name == "evil"


@pytest.mark.parametrize("url", ["", "?mode=evil", "?mode=perfect", "?mode=pack"])
def test_giving_up_asks_then_shows_the_word_and_counts_one_loss(url):
    tab = Tab(url).type("e").press("Give up").dismiss()
    assert tab.state == "playing"
    tab.press("Give up").press("Show me the word").reload().type("a")
    assert (tab.state, tab.guesses, tab.value("verdict")) == ("lost", ["e"], "verified")
    assert tab.value("spelling")
    assert [score[2] for score in tab.statistics().values()] == [1]
    assert tab.open(url).state == "playing"


@pytest.mark.parametrize("url", ["", "?mode=evil&length=any", "?puzzle=9", "?mode=pack", "?kids=1"])
def test_a_share_spoils_nothing_and_its_link_opens_the_same_game(url):
    tab = Tab(url).type("eaiotzqxjkvwfybghmpduclsnr")
    tab = tab.grown_up() if "kids" in url else tab
    text, word = tab.press("Share").folded("share-text"), tab.value("spelling")
    _, strip, _, link = text.splitlines()
    assert tab.clipboard == text
    assert word.lower() not in text.lower()
    assert strip == "".join("🟦" if it.is_hit else "❌" for it in tab.game.board.clues)
    friend = Tab(link, Profile(seed=5)).type(tab.guesses)
    assert (friend.value("spelling"), friend.lives) == (word, tab.lives)


def test_the_systems_share_sheet_is_used_where_there_is_one():
    (profile := Profile()).has_share_sheet = True
    tab = Tab("", profile).win().press("Share")
    assert (profile.shared, tab.clipboard, tab.notice) == ([tab.folded("share-text")], None, "")


def test_the_childrens_mode_has_a_picture_ten_lives_and_no_gallows():
    tab = Tab("?kids=1&gallows=1")
    assert (tab.lives, tab.attribute("root", "data-picture")) == (10, "snowman")
    assert tab.text("clue") == tab.game.description != ""
    assert len(tab.word) <= 6
    first = tab.word[0]
    assert tab.press("Give me a letter").pattern.startswith(first)
    assert tab.reload().url == "?kids=1"


def test_five_words_earn_a_reward_and_then_a_new_round_begins():
    tab = Tab("?kids=1").grown_up().choose("Level", "3").press("Back to the game")
    for played in range(5):
        assert tab.text("reward") == ""
        (tab.lose() if played == 2 else tab.type(tab.word)).reload()
        if played < 4:
            tab.next_word()
    assert "You collected 4 stickers!" in tab.text("reward")
    assert (tab.next_word().text("goal"), tab.game.settings.mode.name) == ("", "kids")


def test_sound_starts_off_and_the_word_is_said_only_by_a_voice_of_the_devices_own():
    tab = Tab("?kids=1", profile := Profile())
    assert tab.type(tab.word[0]).profile.heard == []
    word = tab.word
    tab.press("Say it").tick("Sounds").type(word)
    assert (profile.heard[0], profile.heard[-1]) == (word, "won")
    profile.voices.clear()
    assert "no voice of its own" in tab.next_word().press("Say it").notice
