"""What is derived from the finished files: the service worker and the checksums."""

import hashlib

from hangman_tools.build.files import Files, content_name
from hangman_tools.build.pages import environment

CHECKSUMS = "SHA256SUMS"
SOURCE_ZIP = "source.zip"
_NOT_KEPT_OFFLINE = (SOURCE_ZIP, "icons/preview.png")


def _digests(site: Files) -> dict[str, str]:
    return {name: hashlib.sha256(site[name]).hexdigest() for name in sorted(site)}


def sealed(site: Files) -> Files:
    worker = environment().get_template("sw.js")
    kept = {name: content for name, content in site.items() if name not in _NOT_KEPT_OFFLINE}
    site = site | {
        "sw.js": worker.render(files=_digests(kept), release=content_name(site)).encode()
    }
    lines = (f"{digest}  {name}\n" for name, digest in _digests(site).items())
    return site | {CHECKSUMS: "".join(lines).encode()}
