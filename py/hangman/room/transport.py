"""What a room needs from the network. Messages may be lost, repeated or late."""

from collections.abc import Callable
from typing import Literal, Protocol

from hangman.room.events import Close, Dial, Event, Link, Register, Send, Stop

__all__ = ["BrokerNews", "Link", "Listener", "Transport", "carry_out"]

BrokerNews = Literal["ready", "taken", "no-such-room", "unreachable"]


class Listener(Protocol):
    def on_broker(self, news: BrokerNews) -> None: ...
    def on_open(self, link: Link) -> None: ...
    def on_text(self, link: Link, text: str) -> None: ...
    def on_close(self, link: Link) -> None: ...

    def tick(self) -> None:
        """Called about once a second."""


class Transport(Protocol):
    def register(self, address: str) -> None:
        """Claim an address at the broker, or claim it again. Open links are not disturbed."""

    def dial(self, address: str) -> Link: ...
    def send(self, link: Link, text: str) -> None: ...
    def close(self, link: Link) -> None: ...
    def stop(self) -> None: ...


def carry_out(event: Event, transport: Transport, on_dialled: Callable[[Link], None]) -> None:
    """Do what the event asks of the network, if anything."""
    match event:
        case Register(address):
            transport.register(address)
        case Dial(address):
            on_dialled(transport.dial(address))
        case Send(link, text):
            transport.send(link, text)
        case Close(link):
            transport.close(link)
        case Stop():
            transport.stop()
