"""Putting the site together from its templates, styles, runtime, words and translations."""

import html
import io
import json
import re
import zipfile

from hangman.engine.fields import Json
from hangman_tools.build.files import Files, content_name, package_files, read_tree, under
from hangman_tools.build.notices import notices
from hangman_tools.build.offline import SOURCE_ZIP
from hangman_tools.build.pages import MANIFEST, SOURCE, Translation, manifest, render
from hangman_tools.build.pictures import pictures
from hangman_tools.build.room_settings import RoomSettings
from hangman_tools.build.runtime import runtime, without_source_map
from hangman_tools.build.scripts import START, scripts
from hangman_tools.build.site_index import content_index
from hangman_tools.build.words import word_files
from hangman_tools.build.xz import XZ
from hangman_tools.downloads import npm_packages
from hangman_tools.paths import API_DOC, LOCKS, SITE

FONT_SUBSETS = ("latin", "latin-ext", "cyrillic", "vietnamese")
_PAGE_PARTS = {
    "title": r"<title>(.*?)</title>",
    "description": r'<meta name="description" content="(.*?)">',
    "body": r"<body[^>]*>(.*)</body>",
}


def _fonts() -> Files:
    folder = npm_packages(LOCKS) / "@fontsource/shantell-sans/files"
    emoji = npm_packages(LOCKS) / "twemoji-colr-font/twemoji.woff2"
    return {"pictures.woff2": emoji.read_bytes()} | {
        f"pen-{subset}.woff2": (folder / f"shantell-sans-{subset}-600-normal.woff2").read_bytes()
        for subset in FONT_SUBSETS
    }


def _page_script(site_index: Json, translation: Translation) -> bytes:
    """The translated page, for the loader. A script, since file:// can fetch nothing else."""
    page = render("index.html", site_index, translation)
    parts = {name: re.findall(pattern, page, re.S)[0] for name, pattern in _PAGE_PARTS.items()}
    parts |= {name: html.unescape(parts[name]) for name in ("title", "description")}
    parts["manifest"] = translation.file_name(MANIFEST)
    return f"loader.translatedPage = {json.dumps(parts)};\n".encode()


def _source_zip() -> bytes:
    """What the page runs, as written. It is not compressed, so its bytes depend on no zlib."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as opened:
        for name, content in (
            under("hangman", package_files()) | under("site", read_tree(SITE))
        ).items():
            if "/." not in name:  # an installed copy may lack hidden files
                opened.writestr(zipfile.ZipInfo(name), content)
    return archive.getvalue()


def assemble(rooms: RoomSettings, translations: list[Translation], url: str) -> Files:
    python, words = runtime(), word_files()
    style = b"\n".join([*read_tree(SITE / "style").values(), pictures().style.encode()])
    app = scripts() | python.app_wheels | _fonts() | {"style.css": style}
    peerjs = (npm_packages(LOCKS) / "peerjs/dist/peerjs.min.js").read_bytes()
    app["peerjs.min.js"] = without_source_map(peerjs)
    app_folder = f"app/{content_name(app)}"
    runtime_folder = f"runtime/{content_name(python.shared)}"
    site = under(app_folder, app) | under(runtime_folder, python.shared) | words
    site |= under("icons", read_tree(SITE / "icons")) | {"NOTICES.txt": notices()}
    site |= {SOURCE_ZIP: _source_zip(), "python-api.txt": API_DOC.read_bytes()}

    # In the order of use. The loader compiles the first.
    large = [f"{runtime_folder}/{name}{XZ}" for name in ("pyodide.asm.wasm", "python_stdlib.zip")]
    large += [f"{app_folder}/{wheel}{XZ}" for wheel in python.bundles["core"]]
    modules = [f"{runtime_folder}/{n}" for n in python.shared if n.endswith(".js")]
    modules.append(f"{app_folder}/interpreter.js")
    site_index: Json = content_index(words, rooms) | {
        "url": url,
        "app": app_folder,
        "runtime": runtime_folder,
        "downloads": {name: len(site[name]) for name in large},
        "small": [f"{runtime_folder}/pyodide-lock.json", f"{app_folder}/{START}"],
        "modules": sorted(modules),
        "bundles": python.bundles,
        "languages": [translation.code for translation in translations],
    }

    locale: Files = {}
    for translation in translations:
        locale[f"{translation.code}.mo.bin"] = translation.python_mo
        locale[f"{translation.code}.js"] = _page_script(site_index, translation)
    site_index["locale"] = f"locale/{content_name(locale)}"
    site |= under(site_index["locale"], locale)

    site["index.html"] = render("index.html", site_index).encode()
    for translation in (SOURCE, *translations):
        help_page = render("about.html", site_index, translation)
        site[translation.file_name("about.html")] = help_page.encode()
        site[translation.file_name(MANIFEST)] = manifest(translation).encode()
    return site
