"""The word files that the site serves, and their part of the site index."""

import hashlib
import json

from hangman.engine.fields import Json
from hangman_tools.build.files import Files, read_tree, under
from hangman_tools.paths import WORDLISTS
from hangman_tools.pools import pool_files


def word_files() -> Files:
    committed = read_tree(WORDLISTS)
    served = {
        name: content for name, content in committed.items() if name.endswith((".txt", ".tsv"))
    }
    pools = {f"pools/{name}.txt": text.encode() for name, text in pool_files().items()}
    return under("words", served | pools)


def _par(described: Json) -> Json:
    """Each pool's par against each host, kept only where it is for this very pool."""
    pools = json.loads((WORDLISTS / "par.json").read_bytes())["pools"]
    return {
        name: {
            host: [pool[host]["misses"], pool[host]["at_least"], pool[host]["line"][:1]]
            for host in ("evil", "perfect")
        }
        for name, pool in pools.items()
        if described[f"pools/{name}.txt"][1] == pool["sha256"]
    }


def pack_titles() -> dict[str, str]:
    return dict(json.loads((WORDLISTS / "packs/titles.json").read_bytes()))


def word_index(files: Files) -> Json:
    """Each file's line count and SHA-256 by its path below words/, and each pack's title."""
    described = {
        name.removeprefix("words/"): [content.count(b"\n"), hashlib.sha256(content).hexdigest()]
        for name, content in sorted(files.items())
    }
    return {
        "words": described,
        "par": _par(described),
        "packs": pack_titles(),
    }
