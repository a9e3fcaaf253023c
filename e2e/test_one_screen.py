import pytest
from playwright.sync_api import expect

from player import PHONE, SCRIPTED_ENTROPY, dealing

SMALLEST_PHONE = {"width": 320, "height": 568}
LONG_PHRASE = (
    "the quick brown fox jumps over the lazy dog "
    "while five boxing wizards jump quickly past our old barn"
)


def lose_by_calls(player, lives):
    for number in range(lives):
        player.sees(state="playing", lives=lives - number).call(f"wrong {number}")
    player.sees(state="lost", lives=0)


def test_a_named_and_a_plain_number_of_lives_to_a_win_and_to_a_loss(visitor):
    player = visitor(dealing("kitchen")).open()
    for choice, lives in [("Hard · 4", 4), ("1", 1)]:
        player.page.locator("#panel-lives").select_option(label=choice)
        player.press("Start").sees(state="playing", lives=lives).reads(f"{lives} li", "#rules")
        lose_by_calls(player, lives)
        player.press("Next word").sees(state="playing").type("kitchen").sees(
            state="won", lives=lives
        )


def test_house_rules_to_a_win_and_to_a_loss_and_they_cannot_change_mid_game(visitor):
    player = visitor(dealing("kitchen")).open()
    player.page.get_by_text("House rules").click()
    player.page.locator("#panel").get_by_label("Draw the gallows").check()
    player.sees(lives=10).reads("4 for the gallows", "#rules")
    expect(player.page.locator("#picture-gallows [data-part='1']")).to_have_css("opacity", "0")
    player.type("z").sees(lives=9)
    expect(player.page.locator("#picture-gallows [data-part='1']")).to_have_css("opacity", "1")
    player.page.locator("#panel").get_by_label("Sudden death").check()
    player.reads("apply to your next game")
    lose_by_calls(player, 9)
    player.press("Next word").sees(state="playing").type("kitchen").sees(state="won")
    player.press("Start").reads("a wrong word loses the game", "#rules").call("chicken").sees(
        state="lost"
    )
    player.press("Next word").sees(state="playing").call("kitchen").sees(state="won")


def test_evil_to_a_win(visitor):
    player = visitor().open("?mode=evil&length=5&pool=raw&lives=10")
    player.type("seaoyirlhtcmb")
    expect(player.page.get_by_test_id("survivors-host")).to_have_text("1")
    player.page.get_by_label("Tell me the best letter").check()
    while player.game.get_attribute("data-state") == "playing":
        player.key(player.value("hint")).click()
    player.sees(state="won", lives=1)


def test_a_pack_to_a_win_and_to_a_loss(visitor):
    player = (
        visitor(SCRIPTED_ENTROPY % 0).open("?mode=pack&pack=elements").reads("Elements", "#title")
    )
    commitment = player.value("commitment")
    player.press("Show the clue").reads("Symbol: Ac").type("actinium").sees(state="won")
    player.command_gives(commitment)
    lose_by_calls(player.press("Next word"), 6)
    player.reads("Aluminum", "#ending")


def test_a_friends_phrase_survives_back_with_its_marks_and_checks_out(visitor):
    secret, after_e_and_o = "Don’t stop; it's 5 o'clock!", "_o__ __o_ ___ 5 o__o__"
    player = visitor().open("?mode=friend").sees(state="setup").pass_screen(secret).sees(lives=8)
    commitment = player.value("commitment")
    player.type("eo").sees(pattern=after_e_and_o, lives=7)
    player.page.goto(player.site + "about.html")
    player.page.go_back()
    player.ready().sees(pattern=after_e_and_o, lives=7)
    assert player.value("commitment") == commitment
    expect(player.page.locator("#blanks .mark")).to_have_count(5)
    player.type("dntspiclk").sees(state="won").command_gives(commitment)


def test_pass_the_screen_hides_the_secret_until_the_end_then_swaps(visitor):
    player = visitor().open().write_secret("xylo-ß").press("Pass the screen")
    field = player.page.get_by_test_id("secret-input")
    player.reads("“ß”", "#secret-error")
    expect(field).to_have_value("xylo-ß")
    expect(field).to_have_css("-webkit-text-security", "disc")
    for name, value in {"type": "text", "autocomplete": "off", "spellcheck": "false"}.items():
        expect(field).to_have_attribute(name, value)
    player.press("Peek").write_secret("Zorblax").reads("dictionary doesn’t have")
    expect(field).to_have_css("-webkit-text-security", "none")
    player.page.get_by_label("Category, if").fill("<b>Aliens</b>")
    player.press("Pass the screen").sees(state="playing").reads("<b>Aliens</b>", "#title")
    assert "zorblax" not in player.type("zorb").everything_in_sight()
    player.go("Friends").sees(state="setup").page.keyboard.press("Control+z")
    assert "zorblax" not in player.everything_in_sight()
    player.page.go_back()
    lose_by_calls(player.sees(pattern="zorb___"), 6)
    player.press("Swap roles").sees(state="setup")
    expect(field).to_be_focused()
    expect(field).to_have_css("-webkit-text-security", "disc")


def test_long_secrets_fit_the_smallest_phone(visitor):
    player = visitor(viewport=SMALLEST_PHONE).open()
    assert len(LONG_PHRASE) == 100
    for secret in (LONG_PHRASE, "ethylenediaminetetraacetates"):
        player.pass_screen(secret)
        space = player.page.locator("#blanks").bounding_box()
        for word in player.page.locator("#blanks .word").all():
            box, cell = word.bounding_box(), word.locator(".cell").first.bounding_box()
            assert box["height"] == pytest.approx(cell["height"]), "a word was split across rows"
            assert box["x"] >= 0
            assert box["x"] + box["width"] <= 320
            assert space["y"] - 1 <= box["y"] <= space["y"] + space["height"] - box["height"] + 1
        assert player.page.evaluate("() => document.documentElement.scrollWidth") == 320


def test_two_tabs_share_a_game_which_counts_once_and_counts_can_be_moved(visitor):
    first = visitor(dealing("kitchen")).open().type("k")
    second = visitor(beside=first).open().sees(pattern="k______").type("itchen")
    first.sees(state="won")
    row = first.go("Stats").page.get_by_role("row", name="Classic")
    expect(row.get_by_role("cell")).to_have_text(["1", "0", "0", "1", "1"])
    backup = second.go("Options").download("Export backup")
    second.press("Erase stats and settings")
    first.reads("No finished games")
    second.page.get_by_label("Import backup").set_input_files(backup)
    expect(row.get_by_role("cell")).to_have_text(["1", "0", "0", "1", "1"])


def test_undo_and_redo_cannot_bring_a_secret_back_into_the_form(visitor):
    player = visitor().open("?mode=friend").type("first")
    player.page.keyboard.press("Control+a")
    player.type("zorblax").press("Pass the screen").sees(state="playing")
    player.go("Friends").sees(state="setup")
    for keys in [*["Control+z"] * 3, *["Control+Shift+z"] * 3]:
        player.page.keyboard.press(keys)
        assert player.page.get_by_test_id("secret-input").input_value() == ""


def test_a_reload_keeps_the_ending_and_the_snowman_and_a_fresh_visit_deals(visitor):
    player = visitor(dealing("kitchen")).open()
    player.page.get_by_role("button", name="Snowman").click()
    player.type("kitchen").sees(state="won")
    player.reload().sees(state="won", pattern="kitchen").open().sees(state="playing")
    expect(player.page.locator("#picture-snowman")).to_be_visible()
    expect(player.page.locator("#picture-gallows")).to_be_hidden()


def test_a_notice_leaves_the_navigation_usable_on_a_phone_and_a_confirmation_fades(visitor):
    player = visitor(viewport=PHONE).open("?length=99").reads("“99”")
    for link in player.page.get_by_role("navigation").get_by_role("link").all():
        link.click(trial=True)
    player.call("x").type("zqxjkvwfybghmpducl").sees(state="lost").unfold().press("Copy")
    expect(player.page.get_by_text("Copied.")).to_have_count(1)
    expect(player.page.get_by_text("Copied.")).to_be_hidden()
