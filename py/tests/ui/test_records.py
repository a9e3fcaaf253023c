"""Downloading records, and the page that checks them."""

import json

import pytest

from fakes import Profile, Tab
from hangman.proof.record import read_record
from hangman_tools.commands.verify import report_on
from hangman_tools.paths import PROJECT
from network import Network

EVIL = (PROJECT / "py/tests/samples/v1/record-evil.json").read_bytes()
PERFECT = (PROJECT / "py/tests/samples/v2/record-perfect.json").read_bytes()
FIVE_HITS = {
    "clues": [{"letter": key, "positions": [n], "shows": key} for n, key in enumerate("links")],
    "word": "links",
    "outcome": "won",
}
TEXT, PICK = "The record’s text", "Pick a record"


@pytest.fixture
def page():
    return Tab("?page=verify")


def test_check_after_picking_a_file_gives_that_files_verdict(page):
    page.fill(TEXT, "{").pick(PICK, EVIL, "game.json")
    assert (page.value("verdict"), page.field(TEXT)) == ("verified", "")
    assert page.press("Check").value("verdict") == "verified"
    assert "game.json" in page.text("findings")


def test_editing_the_text_takes_the_verdict_and_the_file_away(page):
    assert page.fill(TEXT, EVIL.decode()).press("Check").value("verdict") == "verified"
    assert page.fill(TEXT, EVIL.decode().replace("lost", "won")).text("findings") == ""
    assert page.press("Check").value("verdict") == "contradicted"
    page.drop(EVIL).fill(TEXT, " ").press("Check")
    assert page.text("findings") == "Pick a record or paste its text first."


def test_the_page_has_the_solver_recheck_perfect(page):
    assert "each is the hardest" in page.drop(PERFECT).text("findings")
    forged = json.loads(PERFECT) | FIVE_HITS
    assert page.drop(json.dumps(forged).encode()).value("verdict") == "contradicted"


def test_it_says_so_when_the_solver_cannot_run(page):
    page.drop(PERFECT).profile.is_offline = True
    assert page.press("Check").value("verdict") == "unverified"
    assert "The solver couldn't run" in page.text("findings")


def test_a_slow_check_never_replaces_a_later_one(page):
    with page.profile.solver_held:
        assert "Checking…" in page.drop(PERFECT).text("findings")
        page.drop(EVIL)
    assert "names Evil as the host" in page.text("findings")
    with page.profile.solver_held:
        page.drop(PERFECT).fill(TEXT, "{")
    assert page.text("findings") == ""


def test_a_record_marks_the_answers_that_perfect_did_not_prove():
    tab = Tab("?mode=perfect&length=5&lives=2").type("z")
    tab.profile.is_offline = True
    tab.type("q").profile.is_offline = False
    record = read_record(tab.record())
    assert (record.unproved, report_on(record).status) == ((2,), "unverified")


@pytest.mark.parametrize("version", [{}, {"version": 1, "unproved": None}])
def test_a_game_played_with_no_solver_is_not_contradicted(page, version):
    tab = Tab("?mode=perfect&length=4&pool=everyday&lives=16").type("t")
    tab.profile.is_offline = True
    tab.type("a").profile.is_offline = False  # here Evil and Perfect differ
    tab.press("Give up").press("Show me the word")
    content = json.dumps(json.loads(tab.record()) | version).encode()
    assert page.drop(content).value("verdict") == "unverified"
    assert "wasn't running during the game" in page.text("findings")


@pytest.mark.parametrize(
    ("content", "change", "status"),
    [
        (EVIL, {"version": 2, "host": "perfect", "unproved": [1, 2, 3, 4, 5, 6]}, "unverified"),
        (PERFECT, {"version": 1, "unproved": None}, "verified"),
        (PERFECT, {"version": 1, "unproved": None} | FIVE_HITS, "contradicted"),
    ],
)
def test_the_page_and_the_command_agree_on_perfect(page, content, change, status):
    content = json.dumps(json.loads(content) | change).encode()
    report = report_on(read_record(content))
    assert page.drop(content).value("verdict") == report.status == status
    assert str(report.reason) in page.text("findings")


@pytest.mark.parametrize("mode", ["classic", "evil", "perfect"])
def test_a_game_that_was_given_up_verifies(mode):
    tab = Tab(f"?mode={mode}&length=5").type("e").press("Give up").press("Show me the word")
    record = read_record(tab.record())
    assert (record.outcome, report_on(record).status) == ("playing", "verified")


def test_a_puzzles_record_brings_its_words():
    record = read_record(Tab("?puzzle=1").type("zqxjvkwfybghmpdculrsnioate").record())
    report = report_on(record)
    assert (record.host, report.status) == ("evil", "verified")
    assert "came with the record" in str(report.unchecked[0])


LIES = {
    "changed the hash": lambda news: news.update(commitment="0" * 64),
    "changed the blanks or the rules": lambda news: news["rules"].update(lives=2),
    "changed an answer": lambda news: news["clues"][0].update(positions=[0], shows="z"),
    "never made": lambda news: news["clues"][-1].update(letter="q"),
    "is impossible": lambda news: news["clues"][-1].update(positions=[60], shows="a"),
    "can’t be right": lambda news: news.update(
        revealed={"number": news["number"], "nonce": "0", "word": "banana"}
    ),
}


def lied_to(lie):
    network = Network()
    host = Tab("?mode=friend", Profile(seed=0, network=network)).host("banana")
    guest = Tab("?mode=friend", Profile(seed=1, network=network)).join(host.code).type("z").wait()

    def tamper(text):
        message = json.loads(text)
        if (news := message.get("news")) and len(news["clues"]) > 1:
            lie(news)
        return json.dumps(message)

    host.transport.tamper = tamper
    return guest.type("a").wait()


@pytest.mark.parametrize("finding", LIES)
def test_an_online_lie_is_in_the_record_even_after_a_reload(finding):
    guest = lied_to(LIES[finding])
    content = guest.record()
    report = report_on(read_record(content))
    assert report.status == "contradicted"
    assert finding in str(report.reason)
    assert guest.reload().wait().record() == content
