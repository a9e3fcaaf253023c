"""What a player chooses while Python downloads is honoured when it arrives."""

from playwright.sync_api import expect


def test_a_mode_chosen_meanwhile_is_dealt_and_no_guess_is_taken_early(visitor):
    player = visitor()
    go_on = player.open_without_python()
    player.reads("one letter at a time", "#message").page.click("#tab-evil")
    player.reads("“Evil” will open", "#message").page.keyboard.type("zq")
    go_on()
    player.ready().sees(host="evil", state="playing", lives=6)


def test_a_room_code_typed_meanwhile_opens_the_join_form(visitor):
    player = visitor()
    go_on = player.open_without_python()
    player.page.get_by_role("link", name="Join").click()
    player.page.keyboard.type("bcdf")
    go_on()
    expect(player.ready().sees(screen="friend").page.locator("#code-input")).to_have_value("BCDF")
