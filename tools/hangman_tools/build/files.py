"""A site in the making: bytes by relative path."""

import io
import zipfile
from pathlib import Path

from hangman_tools.downloads import fingerprint
from hangman_tools.paths import PACKAGE

Files = dict[str, bytes]


def read_tree(root: Path) -> Files:
    found = {path.relative_to(root).as_posix(): path for path in root.rglob("*") if path.is_file()}
    return {name: found[name].read_bytes() for name in sorted(found) if "__pycache__" not in name}


def package_files() -> Files:
    """The same in a checkout and in an installed copy, which has the word files among them."""
    files = read_tree(PACKAGE)
    return {name: files[name] for name in files if not name.startswith("wordlists/")}


def write_tree(root: Path, files: Files) -> None:
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content)


def unzipped(archive: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist() if not name.endswith("/")}


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def content_name(files: Files) -> str:
    """A folder name that changes with the contents, so no cache can mix two releases."""
    return fingerprint(name.encode() + files[name] for name in sorted(files))
