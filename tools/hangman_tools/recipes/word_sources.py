"""The pinned packages that word files are made from."""

import hashlib
import json
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from hangman_tools.downloads import npm_packages, wheels
from hangman_tools.paths import PROJECT

SOURCES = PROJECT / "tools" / "sources"


class Source(NamedTuple):
    title: str
    origin: str
    licence: str
    content: bytes

    @property
    def text(self) -> str:
        return self.content.decode()


def from_wheel(title: str, package: str, file: str, licence: str) -> Source:
    wheel = next(wheels(SOURCES / "wheels.lock").glob(f"{package}-*.whl"))
    with zipfile.ZipFile(wheel) as archive:
        content = archive.read(f"{package}/{file}")
    return Source(title, f"PyPI {package} {wheel.name.split('-')[1]}, {file}", licence, content)


def from_npm(title: str, package: str, file: str, licence: str) -> Source:
    folder = npm_packages(SOURCES) / package
    version = json.loads((folder / "package.json").read_bytes())["version"]
    return Source(title, f"npm {package} {version}, {file}", licence, (folder / file).read_bytes())


def describe(source: Source) -> str:
    return (
        f"{source.title}: {source.origin}; {source.licence}; {len(source.content):,} bytes\n"
        f"  SHA-256 {hashlib.sha256(source.content).hexdigest()}"
    )


def write_lines(path: Path, lines: Sequence[str]) -> None:
    content = "".join(f"{line}\n" for line in lines).encode()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    print(f"Wrote {path.name}: {len(lines):,} lines, SHA-256 {hashlib.sha256(content).hexdigest()}")
