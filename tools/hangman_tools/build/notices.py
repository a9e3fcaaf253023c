"""The third-party notices that ship in the site: our summary, then each licence in full."""

import json
from pathlib import Path

from hangman_tools.build.files import unzipped
from hangman_tools.downloads import npm_packages, wheels
from hangman_tools.paths import LOCKS, PROJECT, TOOLS, WORDLISTS

SHIPPED_FROM_NPM = (
    "@pyscript/core",
    "peerjs",
    "eventemitter3",
    "webrtc-adapter",
    "sdp",
    "peerjs-js-binarypack",
    "@fontsource/shantell-sans",
    "twemoji-colr-font",
)
WITHIN_PYSCRIPT = (
    "@ungap/with-resolvers",  # in no source map: other packages carry it inline
    "@webreflection/fetch",
    "@webreflection/idb-map",
    "@webreflection/utils",
    "basic-devtools",
    "codedent",
    "coincident",
    "html-escaper",
    "next-resolver",
    "plain-tag",
    "polyscript",
    "reflected-ffi",
    "sticky-module",
    "to-json-callback",
    "type-checked-collections",
    "weak-id",
)
# These declare a licence but hold no text. Each borrows that of a package with the same terms
# and the same author.
BORROWS_FROM = dict.fromkeys(("@ungap/with-resolvers", "codedent", "to-json-callback"), "plain-tag")
# Texts that no pinned download supplies, in a folder for each thing that contains the software.
LICENCES = TOOLS / "licences"
_HIWIRE = b"""hiwire is under the Mozilla Public License Version 2.0, whose text is in the section
"pyodide: Pyodide". Its source is at https://github.com/pyodide/hiwire
"""


def _npm_licence(modules: Path, package: str) -> bytes:
    if lender := BORROWS_FROM.get(package):
        about = json.loads((modules / package / "package.json").read_bytes())
        preface = (
            f"By {about['author']}, under the {about['license']} licence. The package holds no "
            f"licence text.\nThis is the text in the same author's {lender}.\n\n"
        )
        return preface.encode() + _npm_licence(modules, lender)
    return next((modules / package).glob("LICENSE*")).read_bytes()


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
    for package in (*SHIPPED_FROM_NPM, *WITHIN_PYSCRIPT):
        texts[package] = _npm_licence(npm_packages(LOCKS), package)
    for file in sorted(LICENCES.glob("*/*.txt"), key=Path.as_posix):
        texts[f"{file.parent.name}: {file.stem}"] = file.read_bytes()
    texts["pyodide: hiwire"] = _HIWIRE
    for wheel in sorted(wheels(LOCKS / "wheels.lock").glob("*.whl")):
        for name, content in sorted(unzipped(wheel.read_bytes()).items()):
            if "/LICEN" in name:
                texts[name] = content
            elif name.endswith(".cyclonedx.json"):
                texts[name] = _components(content)
    for file in sorted((WORDLISTS / "licences").iterdir()):
        texts[file.name] = file.read_bytes()
    return b"\n\n".join(f"===== {name} =====\n\n".encode() + text for name, text in texts.items())
