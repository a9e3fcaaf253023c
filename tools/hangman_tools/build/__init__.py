"""Building the static site. The same sources always give the same bytes."""

import shutil
import sys
from pathlib import Path

from hangman_tools.build.assemble import assemble
from hangman_tools.build.catalogues import LOCALE, translations
from hangman_tools.build.files import read_tree, write_tree
from hangman_tools.build.offline import CHECKSUMS, sealed
from hangman_tools.build.room_settings import OWN_MATCHMAKER, RoomSettings
from hangman_tools.downloads import cached, fingerprint
from hangman_tools.errors import ToolError
from hangman_tools.paths import API_DOC, PACKAGE, PROJECT, SITE, TOOLS, WORDLISTS


def built_site(rooms: RoomSettings = OWN_MATCHMAKER, locale: Path = LOCALE, url: str = "") -> Path:
    """The site for today's sources, built only if they have changed."""
    trees = [read_tree(folder) for folder in (PACKAGE, TOOLS, SITE, WORDLISTS, locale)]
    sources = [name.encode() + content for tree in trees for name, content in tree.items()]
    sources += [licence.read_bytes() for licence in sorted(PROJECT.glob("LICENSE*"))]
    sources.append(repr((rooms, url)).encode() + API_DOC.read_bytes())

    def make(folder: Path) -> None:
        print("Building the site ...", file=sys.stderr)
        write_tree(folder, sealed(assemble(rooms, translations(locale), url)))

    return cached(f"site-{fingerprint(sources)}", make)


def _clear_earlier_build(out: Path) -> None:
    """Remove what an earlier build wrote, and nothing of the owner's, such as a CNAME."""
    listing = out / CHECKSUMS
    earlier = listing.read_text(encoding="utf-8").splitlines() if listing.is_file() else []
    names = [line.partition("  ")[2] for line in earlier]
    is_ours = "words/enable1.txt" in names
    if not is_ours and any(not path.name.startswith(".") for path in out.iterdir()):
        raise ToolError(f"{out} holds other files; choose an empty folder or an earlier build")
    for name in names:
        file = (out / name).resolve()
        if file.is_relative_to(out.resolve()) and file.is_file():
            file.unlink()
            for folder in file.parents:
                if folder == out.resolve() or any(folder.iterdir()):
                    break
                folder.rmdir()


def build_into(out: Path, rooms: RoomSettings, url: str = "") -> None:
    site = built_site(rooms, url=url and url.rstrip("/") + "/")
    out.mkdir(parents=True, exist_ok=True)
    _clear_earlier_build(out)
    shutil.copytree(site, out, dirs_exist_ok=True)
