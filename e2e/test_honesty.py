import hashlib
import re

from playwright.sync_api import expect

from player import dealing


def test_the_word_and_the_nonce_come_from_get_random_values_and_are_nowhere_before_the_end(visitor):
    player = visitor(dealing("blanket")).open()
    assert player.value("commitment") == hashlib.sha256(b"ab" * 32 + b":blanket").hexdigest()
    player.page.get_by_label("Tell me the best letter").check()
    expect(player.page.get_by_test_id("hint")).to_be_visible()
    player.type("blankz").sees(pattern="blank__")
    assert "blanket" not in player.everything_in_sight()
    assert "ab" * 32 not in player.everything_in_sight()
    player.type("et").sees(state="won")
    assert "blanket" in player.everything_in_sight()


def test_no_request_depends_on_a_guess_or_on_the_secrets_letters(visitor):
    def fetched():
        return {url for url in player.requests if "/icons/" not in url and "manifest" not in url}

    player = visitor().open().go("Friends").sees(screen="friend")
    player.page.wait_for_load_state("networkidle")
    player.page.evaluate("() => document.fonts.ready")
    before = fetched()
    player.pass_screen("erdős").type("zerdos").sees(state="won")
    player.page.evaluate("() => document.fonts.ready")
    assert fetched() - before <= {player.site + "words/enable1.txt"}
    assert not [url for url in before if re.search("solver|rooms|peerjs|boards|records", url)]


def test_shortcuts_and_non_letters_cost_nothing(visitor):
    player = visitor(dealing("kitchen")).open()
    for press in ("Control+z", "Meta+z", "Alt+z", "Shift", "5", ".", "Space", "F2", "ArrowLeft"):
        player.page.keyboard.press(press)
    for key in ("Dead", "ж"):
        player.page.dispatch_event("body", "keydown", {"key": key})
    player.reads("Ж isn’t in the English alphabet")
    player.page.get_by_test_id("word-input").press_sequentially("zq")
    player.call(" 12! ").reads("needs at least one letter")
    player.sees(state="playing", pattern="_______", lives=6)
    player.call("Kitchen!").sees(state="won")


def test_when_hashing_fails_the_game_plays_on_unverified(visitor):
    def break_hashlib(route):
        source = route.fetch().text()
        sabotage = "import hashlib; hashlib.sha256 = None; await start()"
        route.fulfill(body=source.replace("await start()", sabotage))

    player = visitor(dealing("kitchen"))
    player.page.route("**/start-py.txt", break_hashlib)
    player.open().reads("unverified", "#seal").proof().reads("unverified", "#proof")
    expect(player.page.get_by_test_id("commitment")).to_have_count(0)
    player.type("kitchen").sees(state="won")
    assert player.value("verdict") == "unverified"


def test_word_files_download_beside_their_hashes_and_the_limits_are_stated(visitor):
    player = visitor()
    player.page.goto(player.site + "about.html")
    text = player.unfold().page.inner_text("main")
    for name in ("family.txt", "tricky.txt", "excluded.tsv", "enable1.txt", "ranked.txt"):
        with player.page.expect_download() as download:
            player.page.get_by_role("link", name=name).click()
        assert hashlib.sha256(download.value.path().read_bytes()).hexdigest() in text
    for claim in (
        "unbiased",
        "developer tools",
        "web vocabulary",
        "innocent words",
        "Keith Schwarz",
    ):
        assert claim in text
    assert "provably fair" not in text.lower()
    assert "CC BY 4.0" in player.page.request.get(player.site + "NOTICES.txt").text()


def test_letters_move_a_focused_menu_but_are_guesses_after_a_choice_by_pointer(visitor):
    player = visitor().open("?page=boards").write_list("cat", "Pets")
    player.menu("In class: Pets").press("Projector: Pets").sees(state="playing")
    menu = player.page.locator("#team-count")
    menu.select_option("2")
    menu.focus()
    player.type("n")
    expect(menu).to_have_value("0")
    expect(player.page.locator("#rack .hit, #rack .miss")).to_have_count(0)
    menu.dispatch_event("pointerdown")
    menu.select_option("3")
    player.type("a").sees(pattern="_a_")
