"""Rooms on a steady link. The rules of admission and every kind of lie are tested in memory."""

import re

from playwright.sync_api import expect

from online import everything_sent, host_room, join_room, online

# Each is when to lie, how, and what the guest should then be told.
LIES = [
    ("clues[1]", "it.positions = []; it.shows = ''", "Turn 2: the host said there was no A"),
    ("revealed", "it.word = `'; id '<img src=x>`", "not a secret in canonical form"),
]
LYING = """() => { window.lie = ({ news }) => {
  const it = news?.number === %d && news.%s;
  if (it) { %s }
} }"""


def test_a_round_with_reloads_then_a_rematch_and_a_swap(visitor):
    host = online(visitor).reads("sees your network address and the room code")
    assert not [url for url in host.requests if "peerjs" in url or "rooms" in url]
    code = host_room(host, "Crème fraîche")
    host.reads(f"{host.site}#room={code}")
    expect(host.page.get_by_role("img", name="QR code")).to_be_visible()
    guest = online(visitor, f"#room={code.lower()}").sees(state="setup")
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
    guest.type("mfaih").sees(state="won").proof().command_gives(commitment)
    assert guest.value("verdict") == "verified"
    nonce = re.search("[0-9a-f]{64}", guest.value("check-command"))[0]
    assert commitment in before_the_end
    for secret in (nonce, "fraîche", "crème"):
        assert secret not in before_the_end
        assert secret in everything_sent(host.sees(state="won"))

    host.press("Rematch").sees(screen="friend").write_secret("zebra").press("Send to the room")
    guest.sees(pattern="_____", state="playing").type("qwtyui").sees(state="lost")
    guest.press("Swap roles").sees(screen="friend")
    host.reads("is choosing a word").page.get_by_label("Open to a class").click()
    expect(host.reads("Swap back first").page.get_by_label("Open to a class")).not_to_be_checked()
    guest.write_secret("okapi").press("Send to the room")
    host.sees(pattern="_____", state="playing").type("okap").sees(pattern="okap_")
    assert "okapi" not in everything_sent(guest)
    host.type("i").sees(state="won")
    assert (host.value("verdict"), host.value("room-code")) == ("verified", code)


def test_a_class_catches_a_dishonest_host_and_is_locked_and_closed(visitor):
    host, ada = online(visitor), online(visitor)
    code = host_room(host, "banana")
    host.page.get_by_label("Open to a class").check()
    host.page.get_by_label("Lock the room").check()
    join_room(ada, code, "Ada").reads("has locked room", "#join-status")
    host.page.get_by_label("Lock the room").uncheck()
    join_room(ada, code, "Ada")
    for number, (when, lie, finding) in enumerate(LIES, start=1):
        if number > 1:
            host.press("Next word").sees(screen="friend")
            host.write_secret("banana").press("Send to the room")
        ada.sees(state="playing")
        host.page.evaluate(LYING % (number, when, lie))
        ada.type("za")
        host.reads("3 of 6 · 5 lives", ".players").press("End the round")
        assert ada.reads(finding, "#proof").value("verdict") == "contradicted"
    expect(ada.page.get_by_test_id("check-command")).to_have_count(0)
    expect(ada.page.locator("img")).to_have_count(0)
    host.press("Close the room")
    ada.reads("closed the room")
