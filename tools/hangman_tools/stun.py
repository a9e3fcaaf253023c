"""A STUN server for the local network, which tells each browser its own address.

Without the microphone permission a browser offers only a `.local` name, which takes multicast DNS
to look up, and many school networks filter that. An address learnt by STUN is offered as it is.
"""

import socket
import struct
import threading
from socketserver import BaseRequestHandler, UDPServer
from typing import Self

from aioice import stun

from hangman_tools.errors import ToolError


def answer(datagram: bytes, sender: tuple[str, int]) -> bytes | None:
    """The reply to a binding request. Anything else gets none."""
    try:
        request = stun.parse_message(datagram)
    except (ValueError, struct.error):
        return None
    if (request.message_method, request.message_class) != (stun.Method.BINDING, stun.Class.REQUEST):
        return None
    found = {"XOR-MAPPED-ADDRESS": sender}
    reply = stun.Message(stun.Method.BINDING, stun.Class.RESPONSE, request.transaction_id, found)
    return bytes(reply)


class _Handler(BaseRequestHandler):
    request: tuple[bytes, socket.socket]

    def handle(self) -> None:
        datagram, channel = self.request
        if reply := answer(datagram, self.client_address):
            channel.sendto(reply, self.client_address)


class StunServer(UDPServer):
    """Answers inside a `with` block, on this UDP port or, if that is taken, on a free one."""

    def __init__(self, host: str, port: int = 0) -> None:
        try:
            try:
                super().__init__((host, port), _Handler)
            except OSError:
                super().__init__((host, 0), _Handler)
        except OSError as error:
            raise ToolError(f"could not open a UDP port for STUN ({error.strerror})") from None
        self.port: int = self.socket.getsockname()[1]

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()
