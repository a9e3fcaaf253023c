"""The room's Transport, on PeerJS and WebRTC data channels."""

import asyncio
import itertools
from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_once_callable, create_proxy

from hangman.browser.interop import plain
from hangman.engine.errors import InputError
from hangman.engine.fields import Json
from hangman.room.transport import BrokerNews, Link, Listener
from hangman.text import tr

_TICK_MS = 1000
# Long enough for a goodbye to leave before its channel is torn down.
_LINGER_SECONDS = 0.5
_NEWS: dict[str, BrokerNews] = {"unavailable-id": "taken", "peer-unavailable": "no-such-room"}
_BROKER_ERRORS = ("network", "server-error", "socket-error", "socket-closed", "invalid-key")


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


class PeerTransport:
    def __init__(self, settings: Json, listener: Listener) -> None:
        broker = js.URL.new(settings["broker"], js.location.href)
        is_secure = broker.protocol == "https:"
        # Every one of these is given, because PeerJS's defaults are public services.
        self._options = {
            "host": broker.hostname,
            "port": int(broker.port or (443 if is_secure else 80)),
            "path": broker.pathname,
            "secure": is_secure,
            "key": settings["key"],
            "config": {"iceServers": settings["ice_servers"]},
        }
        self._listener = listener
        self._peer: Any = None
        self._address = ""
        self._channels: dict[Link, Any] = {}
        self._links = itertools.count()
        self._is_stopped = False
        self._timer = js.setInterval(self._callback(listener.tick), _TICK_MS)
        # A closed tab raises no event at the other end unless we close its links first.
        self._on_hide = self._callback(lambda _: self._close_all())
        js.addEventListener("pagehide", self._on_hide)

    def _callback(self, handler: Callable[..., None]) -> Any:
        return create_proxy(lambda *given: None if self._is_stopped else handler(*given))

    def _close_all(self) -> None:
        if self._peer:
            self._peer.destroy()

    def register(self, address: str) -> None:
        if self._peer and not self._peer.destroyed and address == self._address:
            if self._peer.disconnected:
                self._peer.reconnect()
            return
        if self._peer:
            self._peer.removeAllListeners()
            self._peer.destroy()
        self._address = address
        self._peer = peer = js.peerjs.Peer.new(address, plain(self._options))
        peer.on("open", self._callback(lambda _: self._listener.on_broker("ready")))
        peer.on("disconnected", self._callback(lambda _: self._listener.on_broker("unreachable")))
        peer.on("error", self._callback(self._on_error))
        peer.on("connection", self._callback(self._on_call))

    def _on_error(self, error: Any) -> None:
        if error.type in _NEWS or error.type in _BROKER_ERRORS:
            self._listener.on_broker(_NEWS.get(error.type, "unreachable"))

    def _on_call(self, channel: Any) -> None:
        # The caller picks the encoding, and any other would be unpacked before we could check it.
        if channel.serialization == "raw":
            self._adopt(channel)
        else:
            channel.close()

    def dial(self, address: str) -> Link:
        options = plain({"reliable": True, "serialization": "raw"})
        channel = self._peer.connect(address, options)
        return self._adopt(channel) if channel else next(self._links)

    def _adopt(self, channel: Any) -> Link:
        link, listener = next(self._links), self._listener
        self._channels[link] = channel

        def on_data(data: object) -> None:
            listener.on_text(link, data if isinstance(data, str) else "")

        def on_close(*_: object) -> None:
            if self._channels.pop(link, None):
                listener.on_close(link)

        channel.on("open", self._callback(lambda: listener.on_open(link)))
        channel.on("data", self._callback(on_data))
        channel.on("close", self._callback(on_close))
        return link

    def send(self, link: Link, text: str) -> None:
        if (channel := self._channels.get(link)) and channel.open:
            channel.send(text)

    def close(self, link: Link) -> None:
        if channel := self._channels.pop(link, None):
            asyncio.get_event_loop().call_later(_LINGER_SECONDS, lambda: channel.close())

    def stop(self) -> None:
        self._is_stopped = True
        js.clearInterval(self._timer)
        js.removeEventListener("pagehide", self._on_hide)
        asyncio.get_event_loop().call_later(_LINGER_SECONDS, self._close_all)
