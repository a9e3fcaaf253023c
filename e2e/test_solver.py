import json
import subprocess
import sys

from playwright.sync_api import expect

from player import in_shell


def test_perfect_with_par_the_proved_hint_a_review_and_a_record(visitor):
    player = (
        visitor()
        .open("?mode=perfect&length=7&pool=everyday&lives=2")
        .change_game()
        .reads("No one can force a win with 2 lives", "#par")
    )
    player.page.locator("#par button").click()
    player.reads("Best play wins this with", "#par").start()
    player.page.get_by_label("Tell me the best letter").check()
    player.key(player.value("hint")).click()
    player.proof().reads("Each answer so far is proved", "#proof")
    expect(player.page.get_by_test_id("best-letter")).to_be_visible()
    player.type("zqxjkvwfybghmp").sees(state="lost")
    assert player.value("survivors-host") == player.value("survivors-public")

    record = player.download("Download record")
    assert subprocess.run([sys.executable, "-m", "hangman_tools", "verify", record]).returncode == 0
    player.page.set_viewport_size({"width": 360, "height": 640})
    player.press("Replay the dodges").reads("Perfect was thinking of", "#review")
    player.page.get_by_text("What the solver says").press("Enter")
    expect(player.page.get_by_text("A sure win slipped away at turn")).to_be_visible()
    assert player.page.evaluate("() => document.documentElement.scrollWidth") <= 360
    player.press("Back to the game").sees(state="lost")

    player.go("Check a record").sees(screen="verify").drop(record)
    player.reads("verified", "#findings")
    forged = json.loads(record.read_text())
    forged["clues"].insert(1, forged["clues"][0])
    for text, finding in [(json.dumps(forged), "Turn 2"), ("[" * 100_000, "nested too deeply")]:
        player.page.get_by_label("The record’s text").fill(text)
        player.press("Check").reads(finding, "#findings")


def test_if_the_worker_cannot_start_perfect_plays_as_evil_and_says_so(visitor):
    player = visitor()
    player.page.context.route("**/python-worker.js", lambda route: route.fulfill(status=404))
    player.open("?mode=perfect&length=7&pool=everyday").type("z").sees(lives=5).reads(
        "played as Evil does", "#proof"
    )


def test_a_cut_deck_is_opened_by_commands_that_run_in_a_real_shell(visitor, tmp_path):
    player = visitor().open("?cut=1").sees(state="setup")
    sealed = player.value("cut-hash")
    player.page.get_by_label("Type any number").fill("987654321012345")
    commitment = player.press("Cut").sees(state="playing").value("commitment")
    player.type("zqxjkvwfybghmpducl").sees(state="lost").command_gives(commitment)
    with player.page.expect_download() as download:
        player.proof().page.get_by_role("link", name="family-any.2.txt").click()
    download.value.save_as(tmp_path / download.value.suggested_filename)
    assert in_shell(player.value("cut-command")).split()[0] == sealed
    assert f":{in_shell(player.value('find-command'), tmp_path)}'" in player.value("check-command")
