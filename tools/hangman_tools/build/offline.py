"""What is derived from the finished files: the service worker and the checksums."""

import hashlib
import lzma
import re

from hangman_tools.build.files import Files, content_name
from hangman_tools.build.pages import environment
from hangman_tools.build.scripts import for_a_worker
from hangman_tools.build.xz import XZ

CHECKSUMS = "SHA256SUMS"
SOURCE_ZIP = "source.zip"
_NOT_KEPT_OFFLINE = (SOURCE_ZIP, "icons/preview.png")
_OF_A_LANGUAGE = re.compile(
    r"words/([a-z]{2})/|words/pools/family-([a-z]{2})-|locale/\w+/([a-z]+)"
    r"|(?:about|manifest)\.([a-z]+)[\w-]*\."
)


def _digests(site: Files) -> dict[str, str]:
    return {name: hashlib.sha256(site[name]).hexdigest() for name in sorted(site)}


def _language_of(name: str) -> str | None:
    """English is the core, since everything falls back to it."""
    match = _OF_A_LANGUAGE.match(name)
    code = match and next(filter(None, match.groups()))
    return None if code == "en" else code


def sealed(site: Files) -> Files:
    decoded = {name: lzma.decompress(site[name]) for name in site if name.endswith(XZ)}
    kept = _digests({name: site[name] for name in site if name not in _NOT_KEPT_OFFLINE} | decoded)
    for name in kept:
        if name.endswith(".html"):
            mark = f'<meta name="build" content="{kept[name]}">\n</head>'
            site = site | {name: site[name].replace(b"</head>", mark.encode(), 1)}
    language_of = {name: code for name in kept if (code := _language_of(name))}
    worker = environment().get_template("sw.js")
    script = worker.render(files=kept, language_of=language_of, release=content_name(site))
    site = site | {"sw.js": for_a_worker(script.encode())}
    lines = (f"{digest}  {name}\n" for name, digest in _digests(site).items())
    return site | {CHECKSUMS: "".join(lines).encode()}
