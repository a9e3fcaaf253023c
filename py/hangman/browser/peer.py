"""The room's Transport, on PeerJS and WebRTC data channels.

Waits are counted in ticks, so the time that a page spends frozen counts against nobody.
"""

import asyncio
import itertools
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable, create_proxy

from hangman.browser.interop import plain
from hangman.engine.errors import InputError
from hangman.engine.fields import Json
from hangman.model.site import OWN_MATCHMAKER
from hangman.room.transport import BrokerNews, Link, Listener
from hangman.text import tr

_TICK_MS = 1000
_TICKS_BETWEEN_PROBES = 10
_TICKS_TO_ANSWER = 10
_TICKS_TO_OPEN = 30
# A caller's next offer waits this long, or redials would keep a slow path from ever opening.
_TICKS_OF_GRACE = 8
_MOST_PENDING = 80
_MOST_HELD_MESSAGES = 50
_FETCH_MS = 5000
# Long enough for a goodbye to leave before its channel is torn down.
_LINGER_SECONDS = 0.5
# Long enough to read a backlog of offers, of which only each caller's last is worth an answer.
_BACKLOG_SECONDS = 0.1
_NEWS: dict[str, BrokerNews] = {"unavailable-id": "taken", "peer-unavailable": "no-such-room"}
# Shaped like any other candidate, in case a broker checks. The address is reserved for examples.
_PROBE = {
    "type": "data",
    "connectionId": "dc_probe",
    "candidate": {
        "candidate": "candidate:0 1 udp 1 192.0.2.1 9 typ host",
        "sdpMid": "0",
        "sdpMLineIndex": 0,
    },
}


async def load_peerjs(url: str) -> None:
    if not getattr(js, "RTCPeerConnection", None):
        raise InputError(tr("This browser has WebRTC switched off, and online rooms need it."))
    if hasattr(js, "peerjs"):
        return
    loaded: asyncio.Future[bool] = asyncio.get_event_loop().create_future()
    script = js.document.createElement("script")
    script.src = url
    script.onload = script.onerror = create_once_callable(
        lambda e: loaded.set_result(e.type == "load")
    )
    js.document.head.append(script)
    if not await asyncio.shield(loaded):  # the script still reports if this wait is cancelled
        raise InputError(tr("Couldn’t download PeerJS, which online rooms need."))


def _later(seconds: float, action: Callable[[], None]) -> None:
    asyncio.get_event_loop().call_later(seconds, action)


def _text(value: Any, *path: str) -> str:
    """A field of a message from the broker, where anyone may have put anything."""
    for name in path:
        value = getattr(value, name, None)
    return value if isinstance(value, str) else ""


class _Handlers:
    """Python functions lent to JavaScript, until `free`."""

    def __init__(self) -> None:
        self._proxies: list[Any] = []
        self._undo: list[Callable[[], None]] = []

    def lend(self, handler: Callable[..., None]) -> Any:
        self._proxies.append(create_proxy(handler))
        return self._proxies[-1]

    def on(self, emitter: Any, event: str, handler: Callable[..., None]) -> None:
        emitter.on(event, self.lend(handler))
        self._undo.append(lambda: emitter.removeAllListeners(event))

    def free(self) -> None:
        while self._undo:
            self._undo.pop()()
        while self._proxies:
            _later(0, self._proxies.pop().destroy)  # later, since it may be the one now running


class _Registration:
    """One address at the broker. It stands between PeerJS and the socket, for two reasons.

    PeerServer says nothing to a client that comes back while its old socket is still held, and
    never answers a heartbeat. A message to our own address shows whether we can be reached.

    PeerJS makes a connection for every offer. Chromium allows a page 500, and counts closed ones
    until they are collected, so offers are held here until `may_call` agrees.
    """

    def __init__(
        self,
        address: str,
        options: Json,
        on_news: Callable[[BrokerNews], None],
        may_call: Callable[[str], bool],
        on_call: Callable[[Any], None],
    ) -> None:
        self.address = address
        self.peer = peer = js.peerjs.Peer.new(address, plain(options))
        self._on_news, self._may_call = on_news, may_call
        self._is_ready = self._has_echoed = False
        self._quiet_ticks = 0
        # For each caller, the latest offer and then its candidates.
        self._held: dict[str, list[Any]] = {}
        self._to_peerjs = peer.socket.listeners("message")[0]
        peer.socket.removeAllListeners("message")
        self._handlers = handlers = _Handlers()
        handlers.on(peer.socket, "message", self._on_message)
        handlers.on(peer, "open", lambda _: self._on_ready())
        handlers.on(peer, "disconnected", lambda _: self._on_lost())
        handlers.on(peer, "error", self._on_error)
        handlers.on(peer, "connection", on_call)

    def _on_ready(self) -> None:
        if not self._is_ready:
            self._is_ready = True
            if not self._has_echoed:
                self._probe()
            self._on_news("ready")

    def _on_lost(self) -> None:
        self._is_ready, self._quiet_ticks = False, 0
        self._held.clear()
        self._on_news("unreachable")

    def _on_error(self, error: Any) -> None:
        if error.type in _NEWS:  # any other trouble with the broker ends in "disconnected"
            self._on_news(_NEWS[error.type])

    def _probe(self) -> None:
        self.peer.socket.send(plain({"type": "CANDIDATE", "dst": self.address, "payload": _PROBE}))

    def _on_message(self, message: Any) -> None:
        kind, sender = _text(message, "type"), _text(message, "src")
        self._quiet_ticks = 0
        if sender == self.address:
            self._has_echoed = True
            self._on_ready()
        elif kind == "OFFER":
            self._hold(sender, message)
        elif kind in ("ANSWER", "CANDIDATE"):
            connection, held = _text(message, "payload", "connectionId"), self._held.get(sender)
            if self.peer.getConnection(sender, connection):
                self._to_peerjs(message)
            elif held and connection == _text(held[0], "payload", "connectionId"):
                held.append(message)
                del held[_MOST_HELD_MESSAGES:]
        else:
            self._to_peerjs(message)

    def _hold(self, caller: str, offer: Any) -> None:
        # The caller picks the encoding, and any other would be unpacked before we could check it.
        is_raw = _text(offer, "payload", "serialization") == "raw"
        has_room = caller in self._held or len(self._held) < _MOST_PENDING
        if is_raw and has_room and _text(offer, "payload", "type") == "data":
            if caller not in self._held:
                _later(_BACKLOG_SECONDS, lambda: self._answer(caller))
            self._held[caller] = [offer]

    def _answer(self, caller: str) -> None:
        if caller in self._held and self._may_call(caller):
            with suppress(JsException):  # the browser has no connection to spare; they will redial
                for message in self._held.pop(caller, []):
                    self._to_peerjs(message)

    def forget_offer(self, caller: str) -> None:
        self._held.pop(caller, None)

    def tick(self) -> None:
        for caller in list(self._held):
            self._answer(caller)
        # From a broker that has never echoed, silence means nothing.
        if self.peer.disconnected or (self._is_ready and not self._has_echoed):
            return
        self._quiet_ticks += 1
        overdue = self._quiet_ticks - (_TICKS_BETWEEN_PROBES if self._is_ready else 0)
        if overdue > _TICKS_TO_ANSWER:
            self.peer.disconnect()  # only the socket; the room will ask to register again
        elif overdue == 0 or not self._is_ready:
            self._probe()

    def close(self) -> None:
        self._held.clear()
        self._handlers.free()
        self.peer.destroy()


@dataclass
class _Channel:
    connection: Any
    handlers: _Handlers
    caller: str | None  # None if we dialled
    made_at: int
    has_opened: bool = False


class PeerTransport:
    def __init__(self, settings: Json, listener: Listener) -> None:
        broker = js.URL.new(settings["broker"], js.location.href)
        is_secure = broker.protocol == "https:"
        self._config = plain({"iceServers": settings["ice_servers"]})
        # Every one of these is given, because PeerJS's defaults are public services.
        self._options = {
            "host": broker.hostname,
            "port": int(broker.port or (443 if is_secure else 80)),
            "path": broker.pathname,
            "secure": is_secure,
            "key": settings["key"],
            "config": self._config,
        }
        self._has_own_matchmaker = settings["broker"] == OWN_MATCHMAKER
        self._listener = listener
        self._address = ""
        self._registering: asyncio.Future[None] | None = None
        self._registration: _Registration | None = None
        self._channels: dict[Link, _Channel] = {}
        self._links = itertools.count()
        self._ticks = 0
        self._is_stopped = False
        self._handlers = _Handlers()
        self._timer = js.setInterval(self._handlers.lend(self._tick), _TICK_MS)
        # A closed tab raises no event at the other end unless we close its links first.
        self._on_hide = self._handlers.lend(lambda _: self._hang_up())
        js.addEventListener("pagehide", self._on_hide)

    def _tell(self, hear: Callable[..., None], *news: object) -> None:
        if not self._is_stopped:
            hear(*news)

    def _tick(self) -> None:
        self._ticks += 1
        for link, channel in self._pending().items():
            if self._ticks - channel.made_at > _TICKS_TO_OPEN:
                self._drop(link)
        if self._registration:
            self._registration.tick()
        self._tell(self._listener.tick)

    def register(self, address: str) -> None:
        self._address = address
        if not self._has_own_matchmaker:
            self._claim()
        elif not self._registering or self._registering.done():
            self._registering = asyncio.ensure_future(self._ask_for_ice_servers_and_claim())

    async def _ask_for_ice_servers_and_claim(self) -> None:
        """`serve --lan` answers STUN, at an address that the build can't know."""
        with suppress(JsException):
            limit = plain({"signal": js.AbortSignal.timeout(_FETCH_MS)})
            response = await js.fetch(f"{OWN_MATCHMAKER}ice", limit)
            if response.ok:
                self._config.iceServers = await response.json()
        if not self._is_stopped:
            self._claim()

    def _claim(self) -> None:
        old = self._registration
        if old and old.address == self._address and not old.peer.destroyed:
            if old.peer.disconnected:
                old.peer.reconnect()
            return
        if old:
            old.close()
        self._registration = _Registration(
            self._address,
            self._options,
            lambda news: self._tell(self._listener.on_broker, news),
            self._make_way_for,
            self._on_call,
        )

    def _pending(self) -> dict[Link, _Channel]:
        return {link: found for link, found in self._channels.items() if not found.has_opened}

    def _make_way_for(self, caller: str) -> bool:
        """Whether to answer now. If so, the caller's earlier attempt is closed."""
        for link, channel in self._pending().items():
            if channel.caller == caller:
                if self._ticks - channel.made_at < _TICKS_OF_GRACE:
                    return False
                self._drop(link)
        return not self._is_stopped and len(self._pending()) < _MOST_PENDING

    def _on_call(self, connection: Any) -> None:
        self._adopt(connection, connection.peer)

    def dial(self, address: str) -> Link:
        """If it can't even be tried, the link is one that never opens."""
        options = plain({"reliable": True, "serialization": "raw"})
        with suppress(JsException):
            if self._registration and (made := self._registration.peer.connect(address, options)):
                return self._adopt(made, None)
        return next(self._links)

    def _adopt(self, connection: Any, caller: str | None) -> Link:
        link, listener, handlers = next(self._links), self._listener, _Handlers()
        self._channels[link] = _Channel(connection, handlers, caller, self._ticks)

        def on_open() -> None:
            self._channels[link].has_opened = True
            if caller and self._registration:
                self._registration.forget_offer(caller)
            self._tell(listener.on_open, link)

        def on_data(data: object) -> None:
            self._tell(listener.on_text, link, data if isinstance(data, str) else "")

        def on_ice(state: str) -> None:
            if state in ("failed", "closed"):  # PeerJS reports "close" only after "open"
                self._drop(link)

        handlers.on(connection, "open", on_open)
        handlers.on(connection, "data", on_data)
        handlers.on(connection, "close", lambda: self._drop(link))
        handlers.on(connection, "iceStateChanged", on_ice)
        return link

    def _drop(self, link: Link) -> None:
        if channel := self._channels.pop(link, None):
            channel.handlers.free()
            channel.connection.close()
            if channel.has_opened or channel.caller is None:  # else the room never knew of it
                self._tell(self._listener.on_close, link)

    def send(self, link: Link, text: str) -> None:
        if (channel := self._channels.get(link)) and channel.connection.open:
            channel.connection.send(text)

    def close(self, link: Link) -> None:
        if channel := self._channels.pop(link, None):
            channel.handlers.free()
            _later(_LINGER_SECONDS, lambda: channel.connection.close())

    def _hang_up(self) -> None:
        """A page that was only put in the back-forward cache registers again when it returns."""
        registration, self._registration = self._registration, None
        for link in list(self._channels):
            self._drop(link)
        if registration:
            registration.close()
            self._tell(self._listener.on_broker, "unreachable")

    def stop(self) -> None:
        if self._is_stopped:
            return
        self._is_stopped = True
        js.clearInterval(self._timer)
        js.removeEventListener("pagehide", self._on_hide)
        self._handlers.free()
        _later(_LINGER_SECONDS, self._hang_up)
