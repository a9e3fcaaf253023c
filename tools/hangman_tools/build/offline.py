"""What is derived from the finished files: the service worker and the checksums."""

import hashlib

from hangman_tools.build.files import Files, content_name
from hangman_tools.build.pages import environment

CHECKSUMS = "SHA256SUMS"


def _digests(site: Files) -> dict[str, str]:
    return {name: hashlib.sha256(site[name]).hexdigest() for name in sorted(site)}


def sealed(site: Files) -> Files:
    worker = environment().get_template("sw.js")
    site = site | {
        "sw.js": worker.render(files=_digests(site), release=content_name(site)).encode()
    }
    lines = (f"{digest}  {name}\n" for name, digest in _digests(site).items())
    return site | {CHECKSUMS: "".join(lines).encode()}
