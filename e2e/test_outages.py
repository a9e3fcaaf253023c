"""Rooms in real browsers, against the real PeerServer, while the network or a tab fails."""

import re
import socket
import threading
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from hangman.room.codes import room_address
from hangman_tools.build import built_site
from hangman_tools.serve import LOOPBACK, SiteHandler
from hangman_tools.stun import StunServer
from online import host_room, join_room, load_peerjs, online
from player import PHONE

OUT_OF_REACH = "matchmaker is out of reach"
# Keeps every connection that the page makes, so none is ever collected.
COUNT_CONNECTIONS = """;{
  window.made = [];
  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(config) { super(config); made.push(this); }
  };
  window.live = () => made.filter((one) => one.signalingState !== "closed").length;
}"""
# The transport counts its waits in ticks, so after `hurry()` they pass six times as fast.
HURRY = """;{
  const every = setInterval, ticks = [];
  window.setInterval = (tick, ms) => (ms === 1000 && ticks.push(tick), every(tick, ms));
  window.hurry = () => void every(ticks.at(-1), 200);
}"""
# Callers who offer again and again, and never take up the answer.
REDIALLERS = """async ({ address, callers }) => {
  const connection = new RTCPeerConnection();
  connection.createDataChannel("");
  const sdp = await connection.createOffer();
  const sockets = await Promise.all(Array.from({ length: callers }, (_, number) => {
    const url = new URL(`matchmaker/peerjs?key=peerjs&token=t&id=caller${number}`, location.href);
    const socket = new WebSocket(url.href.replace("http", "ws"));
    return new Promise((resolve) => (socket.onmessage = () => resolve(socket)));
  }));
  window.answers = [];
  let dials = 0;
  for (const socket of sockets) socket.onmessage = ({ data }) => {
    const { type, payload } = JSON.parse(data);
    if (type === "ANSWER") answers.push(payload.connectionId);
  };
  window.redial = (times) => {
    for (; times--; dials++) for (const socket of sockets) {
      const payload = { sdp, type: "data", serialization: "raw", connectionId: `dial${dials}` };
      socket.send(JSON.stringify({ type: "OFFER", dst: address, payload }));
    }
  };
}"""
# As where multicast DNS is filtered: of the other end's addresses, only STUN's are of any use.
ONLY_STUN = """{
  const add = RTCPeerConnection.prototype.addIceCandidate;
  RTCPeerConnection.prototype.addIceCandidate = async function (found) {
    console.debug("offered " + found.candidate);
    if (found.candidate.includes("typ srflx")) return add.call(this, found);
  };
}"""


@pytest.fixture
def server(serve):
    """A site whose `cut` closes one side of each matchmaker socket, and tells the other nothing."""
    server, relays, test_is_over = serve(built_site()), [], threading.Event()

    class Handler(SiteHandler):
        def relay(self, upstream):
            relays.append(ends := {"browser": self.connection, "matchmaker": upstream})
            with suppress(OSError):
                super().relay(upstream)
            if ends in relays:
                relays.remove(ends)
            else:
                test_is_over.wait()

    def cut(side):
        while relays:
            relays.pop()[side].shutdown(socket.SHUT_RDWR)

    server.RequestHandlerClass, server.cut = Handler, cut
    yield server
    test_is_over.set()


def test_a_long_cut_keeps_the_game_a_queued_guess_and_a_half_typed_word(visitor):
    host, guest = online(visitor), online(visitor, viewport=PHONE)
    join_room(guest, host_room(host, "banana")).sees(state="playing")
    for player in (host, guest):
        player.page.evaluate("() => { window.isCut = true; window.cutAt = performance.now() }")
    word = guest.type("a").page.get_by_test_id("word-input")
    word.fill("ban")
    guest.page.wait_for_function("() => performance.now() - cutAt > 14000", polling=200)
    expect(guest.page.locator("#message")).to_have_text(re.compile("^Reconnecting"))
    expect(guest.key("a")).to_have_class(re.compile(r"\bqueued\b"))
    expect(guest.page.get_by_role("button", name="Stop waiting")).to_be_in_viewport(ratio=1)
    guest.sees(state="playing", pattern="______")

    for player in (host, guest):
        player.page.evaluate("() => { window.isCut = false }")
    guest.sees(pattern="_a_a_a", lives=6)
    expect(word).to_have_value("ban")
    expect(word).to_be_focused()
    guest.call("banana").sees(state="won")
    assert guest.value("verdict") == "verified"


def test_the_matchmakers_sockets_recover_from_a_cut_of_either_side_and_its_death(visitor, server):
    host = online(visitor, script=COUNT_CONNECTIONS + HURRY, at=server.url)
    ada, bo = online(visitor, at=server.url), online(visitor, at=server.url)
    code = host_room(host, "banana")
    host.page.get_by_label("Open to a class").check()
    join_room(ada, code, "Ada").sees(state="playing")

    def recovers_from(fault):
        with host.page.expect_websocket():
            fault()
        expect(host.game).not_to_contain_text(OUT_OF_REACH)

    made = host.page.evaluate("() => made.length")
    recovers_from(lambda: server.cut("browser"))
    ada.type("a").sees(pattern="_a_a_a")
    assert host.page.evaluate("() => made.length") == made
    join_room(bo, code, "Bo").sees(state="playing").press("Leave")

    recovers_from(server.matchmaker.process.kill)
    host.page.evaluate("() => hurry()")
    recovers_from(lambda: server.cut("matchmaker"))
    ada.type("n").sees(pattern="_anana")
    join_room(bo.go("Friends"), code, "Cy").sees(state="playing")


def test_a_host_is_warned_and_reopens_the_room_for_a_guest_who_waited(visitor):
    host, guest = online(visitor), online(visitor)
    code = host_room(host, "banana")
    commitment = host.value("commitment")
    with host.page.expect_event("dialog") as warning:
        host.page.close(run_before_unload=True)
    assert warning.value.type == "beforeunload"
    with host.page.expect_event("close"):
        warning.value.accept()

    join_room(guest, code).reads(f"Waiting for room {code}", "#join-status")
    back = visitor(beside=host).open().press(f"Reopen room {code}")
    guest.sees(state="playing").call("banana").sees(state="won")
    assert (guest.value("verdict"), guest.value("commitment")) == ("verified", commitment)
    assert back.value("room-code") == code


@pytest.mark.slow
def test_a_flood_of_redials_takes_one_connection_for_each_caller(visitor):
    callers, redials = 30, 18  # more offers than the 500 connections that Chromium allows
    host, guest = online(visitor, script=COUNT_CONNECTIONS + HURRY), online(visitor)
    code = host_room(host, "banana")
    crowd = load_peerjs(visitor, host)
    crowd.evaluate(REDIALLERS, {"address": room_address(code), "callers": callers})
    crowd.evaluate("(times) => redial(times)", redials)
    join_room(guest, code).sees(state="playing")
    host.page.evaluate("() => hurry()")
    crowd.evaluate("() => redial(1)")
    crowd.wait_for_function(
        "([last, callers]) => answers.filter((id) => id === last).length === callers",
        arg=[f"dial{redials}", callers],
        polling=200,
    )
    assert host.page.evaluate("() => live()") <= callers + 2
    assert host.page.evaluate("() => made.length") < 4 * callers
    host.page.wait_for_function("() => live() === 1", polling=200)
    guest.type("a").sees(pattern="_a_a_a")


def test_with_stun_a_guest_needs_neither_the_microphone_nor_multicast_dns(visitor, server):
    with StunServer(LOOPBACK) as stun:
        server.stun_port = stun.port
        host, guest = (visitor(ONLY_STUN, at=server.url).open("?mode=friend") for _ in range(2))
        join_room(guest, host_room(host, "banana")).sees(state="playing")
        guest.type("a").sees(pattern="_a_a_a")
    assert any(f" {LOOPBACK} " in line and "typ srflx" in line for line in guest.console)
