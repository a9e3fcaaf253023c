"""A server behind a slow line. It slows the workers' requests too, as DevTools would not."""

import threading
import time
from typing import NamedTuple

from hangman_tools.serve import SiteHandler

_PACKET = 8192


class Line(NamedTuple):
    megabits: float
    round_trip_ms: float


def behind(line: Line) -> type[SiteHandler]:
    """All its connections share the line, and each request waits for one round trip."""
    turn = threading.Lock()
    free_at = 0.0

    def wait_to_send(size: int) -> None:
        nonlocal free_at
        with turn:
            # A thread that wakes late may catch up, or a busy machine would slow the line.
            start = max(free_at, time.monotonic() - 0.02)
            free_at = sent_at = start + size * 8 / (line.megabits * 1e6)
        time.sleep(max(0, sent_at - time.monotonic()))

    class Slowed(SiteHandler):
        def do_GET(self) -> None:
            time.sleep(line.round_trip_ms / 1000)
            super().do_GET()

        def send_body(self, body: bytes) -> None:
            for start in range(0, len(body), _PACKET):
                wait_to_send(len(packet := body[start : start + _PACKET]))
                super().send_body(packet)

    return Slowed
