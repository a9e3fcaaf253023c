"""What a player chooses while Python downloads is honoured when it arrives."""

from playwright.sync_api import expect


def test_progress_shows_a_page_chosen_meanwhile_opens_and_no_guess_is_taken_early(visitor):
    player = visitor()
    go_on = player.open_without_python()
    expect(progress := player.page.get_by_role("progressbar")).to_be_visible()
    player.reads("one letter at a time", "#message").page.click("#nav-home")
    player.reads("“Home” will open", "#message").page.keyboard.type("zq")
    go_on()
    player.ready().sees(screen="home").go("Play").sees(state="playing", lives=6)
    expect(progress).to_be_hidden()


def test_a_room_code_typed_meanwhile_opens_the_join_form(visitor):
    player = visitor()
    go_on = player.open_without_python()
    player.page.locator("#early-code").click()
    player.page.keyboard.type("bcdf")
    go_on()
    expect(player.ready().sees(screen="friend").page.locator("#code-input")).to_have_value("BCDF")
