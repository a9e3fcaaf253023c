"""The third-party notices that ship in the site: our summary, then each licence in full."""

import json

from hangman_tools.build.files import unzipped
from hangman_tools.downloads import npm_packages, wheels
from hangman_tools.paths import LOCKS, PROJECT, WORDLISTS

SHIPPED_FROM_NPM = (
    "@pyscript/core",
    "peerjs",
    "eventemitter3",
    "webrtc-adapter",
    "sdp",
    "peerjs-js-binarypack",
    "@fontsource/shantell-sans",
)


def _components(bill_of_materials: bytes) -> bytes:
    """What is compiled into a wheel's binary, each with its licence."""
    return "\n".join(
        f"{part['name']} {part['version']}: "
        + ", ".join(licence["expression"] for licence in part["licenses"])
        for part in json.loads(bill_of_materials)["components"]
    ).encode()


def notices() -> bytes:
    texts = {
        "Third-party notices": (PROJECT / "LICENSE-THIRD-PARTY.md").read_bytes(),
        "Honest Hangman": (PROJECT / "LICENSE").read_bytes(),
    }
    for package in SHIPPED_FROM_NPM:
        texts[package] = next((npm_packages(LOCKS) / package).glob("LICENSE*")).read_bytes()
    for wheel in sorted(wheels(LOCKS / "wheels.lock").glob("*.whl")):
        for name, content in sorted(unzipped(wheel.read_bytes()).items()):
            if "/LICEN" in name:
                texts[name] = content
            elif name.endswith(".cyclonedx.json"):
                texts[name] = _components(content)
    for file in sorted((WORDLISTS / "licences").iterdir()):
        texts[file.name] = file.read_bytes()
    return b"\n\n".join(f"===== {name} =====\n\n".encode() + text for name, text in texts.items())
