import re

import pytest
from playwright.sync_api import expect

from hangman_tools.build import built_site
from online import WIRETAP, everything_sent, host_room, join_room


@pytest.fixture
def online(visitor):
    def arrive(query="?mode=friend", script="", **options):
        return visitor(WIRETAP + script, permissions=["microphone"], **options).open(query)

    return arrive


def test_a_round_with_reloads_then_a_rematch_and_a_swap(online):
    host = online().reads("sees your network address and the room code")
    assert not [url for url in host.requests if "peerjs" in url or "rooms" in url]
    code = host_room(host, "Crème fraîche")
    host.reads(f"{host.site}#room={code}")
    expect(host.page.get_by_role("img", name="QR code")).to_be_visible()
    guest = online(f"#room={code.lower()}").sees(state="setup")
    expect(guest.page.get_by_label("Room code")).to_have_value(code)
    join_room(guest, f" {code[:2].lower()} {code[2:]} ", "<i>Ada</i>").sees(pattern="_____ _______")
    commitment = guest.value("commitment")

    guest.type("ez").sees(pattern="__è_e ______e", lives=7)
    host.sees(pattern="__è_e ______e", lives=7).reads("<i>Ada</i>", "#room")
    guest.reload().type("c").sees(pattern="c_è_e ____c_e", lives=7)
    host.page.reload(wait_until="commit")
    guest.type("rq")
    host.ready().sees(pattern="crè_e _r__c_e", lives=6)
    guest.sees(pattern="crè_e _r__c_e", lives=6)
    assert (host.value("room-code"), guest.value("commitment")) == (code, commitment)
    assert "fraîche" not in host.everything_in_sight()

    before_the_end = everything_sent(host)
    guest.type("mfaih").sees(state="won").command_gives(commitment)
    assert guest.value("verdict") == "verified"
    nonce = re.search("[0-9a-f]{64}", guest.value("check-command"))[0]
    assert commitment in before_the_end
    for secret in (nonce, "fraîche", "crème"):
        assert secret not in before_the_end
        assert secret in everything_sent(host.sees(state="won"))

    host.press("Rematch").sees(screen="friend").write_secret("zebra").press("Send to the room")
    guest.sees(pattern="_____", state="playing").type("qwtyui").sees(state="lost")
    guest.press("Swap roles").sees(screen="friend").write_secret("okapi").press("Send to the room")
    host.sees(pattern="_____", state="playing").type("okap").sees(pattern="okap_")
    assert "okapi" not in everything_sent(guest)
    host.type("i").sees(state="won")
    assert (host.value("verdict"), host.value("room-code")) == ("verified", code)


# Each is when to lie, how, and what the guest should then be told.
LIES = [
    ("revealed", "it.word = 'cabana'", "don't give the hash"),
    ("clues[1]", "it.positions = []; it.shows = ''", "Turn 2: the host said there was no A"),
    ("clues[1]", "it.positions = [1]; it.shows = 'a'", "Turn 2: the host said A stood at 2"),
    ("clues[1]", "news.commitment = '0'.repeat(64)", "Turn 2: the host changed the hash"),
    ("revealed", "it.word = `'; id '<img src=x>`", "not a secret in canonical form"),
]
LYING = """() => { window.lie = ({ news }) => {
  const it = news?.number === %d && news.%s;
  if (it) { %s }
} }"""


def test_the_guest_catches_each_kind_of_dishonest_host(online):
    host, guest = online(), online()
    join_room(guest, host_room(host, "banana"))
    for number, (when, lie, finding) in enumerate(LIES, start=1):
        guest.sees(state="playing")
        host.page.evaluate(LYING % (number, when, lie))
        guest.type("za")
        host.sees(pattern="_a_a_a").press("End the round")
        guest.reads(finding, "#proof")
        assert guest.value("verdict") == "contradicted"
        if number == len(LIES):
            expect(guest.page.get_by_test_id("check-command")).to_have_count(0)
            expect(guest.page.locator("img")).to_have_count(0)
        host.press("Rematch").sees(screen="friend").write_secret("banana").press("Send to the room")


def test_play_survives_the_brokers_death_and_a_vanished_host_is_unverified(online, serve):
    server = serve(built_site())
    host, guest = online(at=server.url), online(at=server.url)
    join_room(guest, host_room(host, "banana")).sees(state="playing")
    server.matchmaker.stop()
    host.reads("matchmaker is out of reach")
    guest.type("a").sees(pattern="_a_a_a")
    host.go("Help").reads("How to play")
    guest.type("z").sees(lives=5)
    host.page.goto(host.site + "about.html")
    guest.reads("On hold").reads("unverified", "#proof")
    host.page.evaluate("() => sessionStorage.clear()")
    host.open("?mode=friend").write_secret("kept").press("Host online")
    join_room(guest.press("Pass the screen").sees(state="setup"), "BCDF")
    host.reads("matchmaker can’t be reached")
    guest.reads("matchmaker can’t be reached")
    host.press("Pass the screen").sees(state="playing", pattern="____")


def test_each_failed_join_names_its_cause_and_offers_to_pass_the_screen(online):
    host, first, second = online(), online(), online()
    code = host_room(host, "banana")

    def refused(code, cause):
        join_room(second, code).reads(cause, "#join-status")
        expect(second.page.locator("#join-status button")).to_have_text("Pass the screen")

    join_room(first, code).sees(state="playing")
    refused(code, "is full")
    refused("AAAA", "There is no room AAAA")
    second.page.evaluate("() => { window.lie = (message) => { message.version = 2 } }")
    refused(code, "different versions")
    # With relays only, and no relay, no path can be found.
    second.page.evaluate(
        """() => { window.RTCPeerConnection = class extends RTCPeerConnection {
          constructor(config) { super({...config, iceTransportPolicy: "relay"}); }
        } }"""
    )
    refused(code, "path to the host is blocked")


def test_a_class_is_watched_locked_thinned_and_ended(online):
    host, ada, bo = online(), online(), online()
    code = host_room(host, "banana")
    host.page.get_by_label("Open to a class").check()
    join_room(ada, code, "Ada").sees(state="playing")
    host.page.get_by_label("Lock the room").check()
    join_room(bo, code, "Bo").reads("has locked room")
    host.page.get_by_label("Lock the room").uncheck()
    join_room(bo, code, "Bo").sees(state="playing").type("az")
    ada.call("banana").sees(state="won").reads("1 player to go")
    expect(host.page.locator(".players li")).to_contain_text(["Adasolved", "Bo3 of 6 · 5 lives"])
    assert "banana" not in host.everything_in_sight()
    host.press("End the round").reads("The word was “banana”")
    for pupil in (ada, bo):
        expect(pupil.page.get_by_test_id("verdict")).to_have_text("verified")
    host.press("Remove Bo")
    bo.reads("removed you")
    host.press("Close the room").sees(state="playing", pattern="_______")
    ada.reads("closed the room")


def test_a_refused_tick_is_put_back_and_a_link_does_not_close_a_live_room(online):
    host, guest = online(), online()
    link = host.write_secret("tiger").press("Make a link").page.get_by_test_id("share-link")
    fragment = link.input_value().partition("#")[2]
    join_room(guest, host_room(host, "banana")).sees(state="playing").call("banana")
    guest.press("Swap roles").sees(screen="friend")
    host.reads("is choosing a word").page.get_by_label("Open to a class").click()
    expect(host.reads("Swap back first").page.get_by_label("Open to a class")).not_to_be_checked()
    host.page.evaluate("(fragment) => { location.hash = fragment }", fragment)
    host.reads("Leave it first").press("Leave it and open the link").sees(pattern="_____")
