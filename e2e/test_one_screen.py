from playwright.sync_api import expect

from player import SCRIPTED_ENTROPY, dealing


def lose_by_calls(player, lives):
    for number in range(lives):
        player.sees(state="playing", lives=lives - number).call(f"wrong {number}")
    player.sees(state="lost", lives=0)


def test_lives_house_rules_and_the_picture_are_set_in_change_game_and_outlast_a_reload(visitor):
    player = visitor(dealing("kitchen")).open()
    page, panel = player.page, player.page.locator("#panel")
    for choice, lives in [("Hard · 4", 4), ("1", 1)]:
        player.change_game().page.select_option("#panel-lives", label=choice)
        lose_by_calls(player.start(), lives)
        player.press("Next word").sees(state="playing").type("kitchen")
        player.sees(state="won", lives=lives)

    player.change_game().unfold()
    panel.get_by_label("Draw the gallows").check()
    player.start().sees(lives=5)
    expect(base := page.locator("#picture-gallows [data-part='1']")).to_have_css("opacity", "0")
    player.type("z").sees(lives=4)
    expect(base).to_have_css("opacity", "1")
    player.change_game().unfold()
    panel.get_by_label("Sudden death").check()
    page.select_option("#panel-picture", "snowman")
    lose_by_calls(player.reads("will wait for you", "#panel-note").go("Play"), 4)
    player.press("Next word").reads("a wrong word loses the game", "#rules")
    player.call("chicken").sees(state="lost")
    player.press("Next word").sees(state="playing").call("kitchen").sees(state="won")

    player.reload().sees(state="won", pattern="kitchen")
    expect(page.locator("#picture-snowman")).to_be_visible()
    expect(page.locator("#picture-gallows")).to_be_hidden()


def test_evil_to_a_win_then_a_pack_to_a_win_and_to_a_loss(visitor):
    player = visitor(SCRIPTED_ENTROPY % 0).open("?mode=evil&length=5&pool=raw&lives=10")
    player.type("seaoyirlhtcmb")
    expect(player.page.get_by_test_id("survivors-host")).to_have_text("1")
    player.page.get_by_label("Tell me the best letter").check()
    while player.game.get_attribute("data-state") == "playing":
        player.key(player.value("hint")).click()
    player.sees(state="won", lives=1)

    player.go("Topics").page.click("#pack-tiles [data-value=elements]")
    commitment = player.reads("Elements", "#title").value("commitment")
    player.press("Show the clue").reads("Symbol: Ac").type("actinium").sees(state="won")
    player.command_gives(commitment)
    lose_by_calls(player.press("Next word"), 10)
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
    player.press("Peek")
    field.press("Control+a")  # typed, so that the browser has something to undo
    player.type("Zorblax").reads("dictionary doesn’t have")
    expect(field).to_have_css("-webkit-text-security", "none")
    player.page.get_by_label("Category, if").fill("<b>Aliens</b>")
    player.press("Pass the screen").sees(state="playing").reads("<b>Aliens</b>", "#title")
    assert "zorblax" not in player.type("zorb").everything_in_sight()
    player.go("Friends").sees(state="setup")
    field.focus()
    for keys in [*["Control+z"] * 3, *["Control+Shift+z"] * 3]:
        player.page.keyboard.press(keys)
        assert field.input_value() == ""
    assert "zorblax" not in player.everything_in_sight()
    player.page.go_back()
    player.sees(screen="home").page.go_back()
    lose_by_calls(player.sees(pattern="zorb___"), 6)
    player.press("Swap roles").sees(state="setup")
    expect(field).to_be_focused()
    expect(field).to_have_css("-webkit-text-security", "disc")


def test_two_tabs_share_a_game_which_counts_once_and_counts_can_be_moved(visitor):
    first = visitor(dealing("kitchen")).open().type("k")
    second = visitor(beside=first).open().sees(pattern="k______").type("itchen")
    first.sees(state="won")
    row = first.go("Stats").sees(screen="stats").unfold().page.get_by_role("row", name="Classic")
    expect(row.get_by_role("cell")).to_have_text(["1", "0", "0", "1", "1"])
    backup = second.go("Options").download("Export backup")
    second.press("Erase everything")
    first.reads("No finished games")
    second.page.get_by_label("Import backup").set_input_files(backup)
    expect(row.get_by_role("cell")).to_have_text(["1", "0", "0", "1", "1"])
