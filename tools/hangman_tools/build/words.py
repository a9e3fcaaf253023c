"""The word files that the site serves, and their part of the site index."""

import hashlib
import json

from hangman.engine.alphabet import ALPHABETS, ENGLISH
from hangman.engine.fields import Json
from hangman.model.word_files import SCREENED, Pack, british_name
from hangman.robot.knowledge import file_name
from hangman.shipped_pools import editions, pool_files
from hangman.shipped_robot import robot_file
from hangman_tools.build.files import Files, read_tree, under
from hangman_tools.paths import WORDLISTS
from hangman_tools.recipes.respelling import respell


def _table(content: bytes) -> dict[str, str]:
    return dict(line.split("\t") for line in content.decode().splitlines())


def word_files() -> Files:
    committed = read_tree(WORDLISTS)
    served = {
        name: content for name, content in committed.items() if name.endswith((".txt", ".tsv"))
    }
    pools = {f"pools/{name}.txt": text.encode() for name, text in pool_files().items()}
    american = _table(served.pop("en/meanings.tsv"))
    forms = _table(served.pop("en/british.tsv"))
    british = {respell(word, forms): respell(text, forms) for word, text in american.items()}
    for tier in SCREENED:
        for named, meanings in ((str, american), (british_name, british)):
            texts = [served.pop(name) for name in editions(named(f"en/{tier}.txt"))]
            words = set(b"".join(texts).decode().split())
            served[named(f"en/{tier}.txt")] = texts[-1]  # every edition is also in pools/
            own = (f"{word}\t{text}\n" for word, text in meanings.items() if word in words)
            served[named(f"en/{tier}-meanings.tsv")] = "".join(own).encode()
    for language in ALPHABETS.keys() - {ENGLISH.code}:
        if texts := [served.pop(name) for name in editions(f"{language}/family.txt")]:
            served[f"{language}/family.txt"] = texts[-1]
    robots = {file_name(it): robot_file(it).encode() for it in ALPHABETS.values()}
    return under("words", served | pools | robots)


def _par(described: Json) -> Json:
    """Each pool's par against each host, kept only where it is for this very pool."""

    def brief(host: str, par: Json) -> list[object]:
        # Every visitor downloads this, and the page soon finds a line of one miss by itself.
        is_needed = host == "evil" and par["misses"] > 1
        return [par["misses"], par["at_least"], par["line"] if is_needed else par["line"][:1]]

    pools = json.loads((WORDLISTS / "par.json").read_bytes())["pools"]
    return {
        name: {host: brief(host, pool[host]) for host in ("evil", "perfect")}
        for name, pool in pools.items()
        if described[f"pools/{name}.txt"][1] == pool["sha256"] and "perfect" in pool
    }


def packs() -> dict[str, list[str]]:
    listing = json.loads((WORDLISTS / "packs/packs.json").read_bytes())
    return {name: [pack[field] for field in Pack._fields] for name, pack in listing.items()}


def word_index(files: Files) -> Json:
    """Each file's line count and SHA-256 by its path below words/, and the packs."""
    described = {
        name.removeprefix("words/"): [content.count(b"\n"), hashlib.sha256(content).hexdigest()]
        for name, content in sorted(files.items())
    }
    return {
        "words": described,
        "par": _par(described),
        "packs": packs(),
    }
