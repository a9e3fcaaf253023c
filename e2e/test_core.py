"""Whole games, and the proof. These also run in Firefox."""

import hashlib

import pytest
from playwright.sync_api import expect

from player import dealing

pytestmark = pytest.mark.cold


@pytest.fixture(params=["chromium", "firefox"])
def browser(request):
    return request.getfixturevalue(request.param)


def test_a_game_by_keyboard_then_one_by_mouse_end_in_commands_that_give_the_hash(visitor):
    player = visitor(dealing("kitchen")).open()
    expect(player.page.get_by_test_id("commitment")).to_be_in_viewport(ratio=1)
    commitment = player.value("commitment")
    player.type("KzZ").sees(pattern="k______", lives=5).reads("already tried Z")
    player.call("chicken").sees(lives=4).type("itchen").sees(state="won", pattern="kitchen")
    player.command_gives(commitment)
    player.page.keyboard.press("Enter")

    commitment = player.sees(state="playing", pattern="_______", lives=6).value("commitment")
    for letter in "zqxjvw":
        player.key(letter).click()
    player.sees(state="lost", lives=0).command_gives(commitment)
    assert player.value("verdict") == "verified"
    expect(command := player.page.get_by_test_id("check-command")).to_be_hidden()
    player.proof()
    expect(command).to_be_visible()


def test_evil_leaves_302_survivors_counted_twice(visitor):
    player = visitor().open("?mode=evil&length=5&pool=raw")
    expect(player.page.get_by_test_id("hint")).to_have_count(0)
    player.page.get_by_label("Tell me the best letter").check()
    expect(player.page.get_by_test_id("hint")).to_have_text("s")
    player.type("etaoin").sees(state="lost")
    assert player.value("survivors-host") == player.value("survivors-public") == "302"
    assert player.value("verdict") == "verified"
    pool = player.page.request.get(player.site + "words/pools/raw-5.txt").body()
    assert player.value("pool-hash") == hashlib.sha256(pool).hexdigest()


def test_a_friends_phrase_survives_a_reload_and_perfect_answers_from_its_worker(visitor):
    player = visitor().open("?mode=friend").write_secret("Crème brûlée")
    expect(player.page.get_by_test_id("secret-input")).to_have_css("-webkit-text-security", "disc")
    commitment = player.press("Pass the screen").sees(state="playing").value("commitment")
    player.type("e").reload().type("crmbul").sees(state="won").command_gives(commitment)
    player.go("Perfect").sees(host="perfect").type("z").sees(lives=5)
    player.proof().reads("Each answer so far is proved", "#proof")
