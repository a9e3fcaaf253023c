"""What is derived from the finished files: the service worker and the checksums."""

import hashlib
import json

from hangman_tools.build.files import Files, content_name
from hangman_tools.build.templates import fill
from hangman_tools.paths import SITE

CHECKSUMS = "SHA256SUMS"


def _digests(site: Files) -> dict[str, str]:
    return {name: hashlib.sha256(site[name]).hexdigest() for name in sorted(site)}


def sealed(site: Files) -> Files:
    values = {"files": json.dumps(_digests(site), indent=0), "release": content_name(site)}
    site = site | {"sw.js": fill((SITE / "sw.js").read_text(encoding="utf-8"), values).encode()}
    lines = (f"{digest}  {name}\n" for name, digest in _digests(site).items())
    return site | {CHECKSUMS: "".join(lines).encode()}
