"""Putting the site together from its templates, styles, runtime and words."""

import html
import json

from hangman.app.library import pack_file
from hangman.engine.alphabet import ALPHABETS, ENGLISH
from hangman.engine.rules import MAX_LIVES
from hangman_tools.build.files import Files, content_name, read_tree, under
from hangman_tools.build.notices import notices
from hangman_tools.build.pictures import pictures
from hangman_tools.build.room_settings import RoomSettings
from hangman_tools.build.runtime import runtime, without_source_map
from hangman_tools.build.templates import fill
from hangman_tools.build.words import word_catalogue, word_files
from hangman_tools.downloads import npm_packages
from hangman_tools.paths import LOCKS, SITE

PAGES = ("index.html", "about.html", "manifest.webmanifest")
FONT_SUBSETS = ("latin", "latin-ext", "cyrillic")


def _fonts() -> Files:
    folder = npm_packages(LOCKS) / "@fontsource/shantell-sans/files"
    return {
        f"pen-{subset}.woff2": (folder / f"shantell-sans-{subset}-600-normal.woff2").read_bytes()
        for subset in FONT_SUBSETS
    }


def _waiting_rack() -> str:
    """The rack as it stands until Python takes over."""
    keys = (f'<button class="key" disabled>{key.upper()}</button>' for key in ENGLISH.keys)
    return f'<div class="keys">{"".join(keys)}</div>'


def assemble(rooms: RoomSettings) -> Files:
    python, drawings, words = runtime(), pictures(), word_files()
    style = b"\n".join([*read_tree(SITE / "style").values(), drawings.style.encode()])
    app = read_tree(SITE / "scripts") | python.app_wheels | _fonts() | {"style.css": style}
    peerjs = (npm_packages(LOCKS) / "peerjs/dist/peerjs.min.js").read_bytes()
    app["peerjs.min.js"] = without_source_map(peerjs)
    app_folder = f"app/{content_name(app)}"
    runtime_folder = f"runtime/{content_name(python.shared)}"
    site = under(app_folder, app) | under(runtime_folder, python.shared) | words
    site |= under("icons", read_tree(SITE / "icons")) | {"NOTICES.txt": notices()}

    fetched = [f"{runtime_folder}/{n}" for n in python.shared if not n.endswith((".js", ".mjs"))]
    fetched += [f"{app_folder}/{name}" for name in (*python.bundles["core"], "start.py")]
    modules = [f"{runtime_folder}/{n}" for n in python.shared if n.endswith((".js", ".mjs"))]
    listing = word_catalogue(words)
    files, packs = listing["words"], listing["packs"]
    catalogue = listing | {
        "app": app_folder,
        "runtime": runtime_folder,
        "downloads": {name: len(site[name]) for name in sorted(fetched)},
        "modules": sorted(modules),
        "bundles": python.bundles,
        "pictures": drawings.catalogue,
        "rooms": rooms.to_json(),
    }
    values = {
        "app": app_folder,
        "catalogue": json.dumps(catalogue, separators=(",", ":")).replace("<", "\\u003c"),
        "pictures": drawings.markup,
        "broker-sources": rooms.policy_sources,
        "matchmaker": html.escape(rooms.who_sees),
        "rack": _waiting_rack(),
        "alphabet-options": "".join(
            f'<option value="{code}">{alphabet.name}</option>'
            for code, alphabet in ALPHABETS.items()
        ),
        "life-options": "".join(f"<option>{n}</option>" for n in range(1, MAX_LIVES + 1)),
        "pack-links": "".join(
            f'<li><a href="words/{pack_file(name)}" download>{html.escape(title)}</a></li>'
            for name, title in packs.items()
        ),
        **{f"sha256-{name}": digest for name, (_, digest) in files.items()},
        **{f"lines-{name}": f"{lines:,}" for name, (lines, _) in files.items()},
    }
    for page in PAGES:
        site[page] = fill((SITE / page).read_text(encoding="utf-8"), values).encode()
    return site
