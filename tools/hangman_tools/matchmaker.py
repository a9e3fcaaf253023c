"""The real PeerServer, run for as long as the site is served."""

import json
import subprocess
import sys
import threading
from contextlib import suppress
from typing import Self

from hangman_tools.downloads import NODE, npm_packages
from hangman_tools.errors import ToolError
from hangman_tools.paths import LOCKS, TOOLS

_SECONDS_BEFORE_RESTART = 1


def _likeliest_first(address: str) -> int:
    """Home and school networks before those of containers and VPNs."""
    return 0 if address.startswith("192.168.") else 1 if address.startswith("10.") else 2


class Matchmaker:
    """If it dies it is started again, on a new `port`. Pages then register again by themselves."""

    def __init__(self) -> None:
        self._script = [TOOLS / "matchmaker.cjs", npm_packages(LOCKS) / "peer"]
        self._stopped = threading.Event()
        self._changing = threading.Lock()
        self._start()
        threading.Thread(target=self._keep_running, daemon=True).start()

    def _start(self) -> None:
        # It exits when its input closes, so it can't outlive us however we end.
        self.process = subprocess.Popen(
            [NODE, *self._script], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        greeting = self.process.stdout.readline() if self.process.stdout else b""
        if not greeting:
            raise ToolError("the matchmaker for online rooms would not start")
        facts = json.loads(greeting)
        self.port: int = facts["port"]
        self.lan_addresses: list[str] = sorted(facts["addresses"], key=_likeliest_first)

    def _end(self) -> None:
        with self.process:  # closes its pipes, then waits for it
            pass

    def _keep_running(self) -> None:
        while True:
            self.process.wait()
            if self._stopped.wait(_SECONDS_BEFORE_RESTART):
                return
            with self._changing, suppress(ToolError, OSError):
                if not self._stopped.is_set():
                    print("The matchmaker stopped; starting it again.", file=sys.stderr)
                    self._end()
                    self._start()

    def stop(self) -> None:
        self._stopped.set()
        with self._changing:
            self._end()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
