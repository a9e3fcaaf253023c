"""Steps and spies for room tests."""

from base64 import b64decode
from urllib.parse import unquote

from playwright.sync_api import expect

# Keeps everything that this tab sends, across reloads, and lets a test rewrite it on the way out
# with `window.lie`, or lose it with `window.isCut`.
WIRETAP = """{
  const tap = (prototype, rewrites) => {
    const send = prototype.send;
    prototype.send = function (data) {
      if (rewrites && window.isCut) return;
      if (rewrites && window.lie) {
        const message = JSON.parse(data);
        window.lie(message);
        data = JSON.stringify(message);
      }
      console.debug("sent " + btoa(encodeURIComponent(data)));
      return send.call(this, data);
    };
  };
  tap(RTCDataChannel.prototype, true);
  tap(WebSocket.prototype, false);
}"""


def online(visitor, query="?mode=friend", script="", **options):
    """A tapped player. With the microphone permission, WebRTC needs no STUN on loopback."""
    return visitor(WIRETAP + script, permissions=["microphone"], **options).open(query)


def everything_sent(player):
    lines = [line[5:] for line in player.console if line.startswith("sent ")]
    return " ".join([unquote(b64decode(line)) for line in lines] + player.requests)


def host_room(player, secret):
    player.write_secret(secret).press("Host online")
    expect(player.page.get_by_test_id("room-code")).to_be_visible()
    return player.value("room-code")


def join_room(player, code, name=""):
    player.page.get_by_label("Room code").fill(code)
    player.page.get_by_label("Your name").fill(name)
    return player.press("Join")


def load_peerjs(visitor, host):
    """A page of the host's site with PeerJS and no Python, for light clients."""
    light = visitor(permissions=["microphone"], at=host.site)
    light.page.goto(light.site + "about.html")
    light.page.add_script_tag(url=next(url for url in host.requests if "peerjs.min" in url))
    return light.page
