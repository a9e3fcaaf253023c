"""The real PeerServer, run for as long as the site is served."""

import json
import subprocess
from typing import Self

from hangman_tools.downloads import NODE, npm_packages
from hangman_tools.errors import ToolError
from hangman_tools.paths import LOCKS, TOOLS


def _likeliest_first(address: str) -> int:
    """Home and school networks before those of containers and VPNs."""
    return 0 if address.startswith("192.168.") else 1 if address.startswith("10.") else 2


class Matchmaker:
    def __init__(self) -> None:
        command = [NODE, TOOLS / "matchmaker.cjs", npm_packages(LOCKS) / "peer"]
        # It exits when its input closes, so it can't outlive us however we end.
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        greeting = self._process.stdout.readline() if self._process.stdout else b""
        if not greeting:
            raise ToolError("the matchmaker for online rooms would not start")
        facts = json.loads(greeting)
        self.port: int = facts["port"]
        self.lan_addresses: list[str] = sorted(facts["addresses"], key=_likeliest_first)

    def stop(self) -> None:
        if self._process.returncode is None:
            self._process.communicate()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
