"""The site's word files, fetched when first needed and checked against their hashes."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from hangman.engine.errors import InputError
from hangman.engine.fields import Json
from hangman.engine.pool import Pool
from hangman.engine.secret import Entry, tidy
from hangman.proof.commitment import sha256
from hangman.text import Text, tr

TIERS = {"everyday": tr("Everyday"), "wider": tr("Wider"), "raw": tr("Raw")}
TIER_SIZES = {"everyday": 1000, "wider": 3000}
DICTIONARY = "enable1.txt"
_POOLS_KEPT = 6


class WordFile(NamedTuple):
    path: str
    lines: int
    sha256: str

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]


def pool_file(tier: str, length: int) -> str:
    return f"pools/{tier}-{length}.txt"


def pack_file(pack: str) -> str:
    return f"packs/{pack}.tsv"


def pack_entries(text: str) -> list[Entry]:
    rows = (line.partition("\t") for line in text.splitlines())
    return [Entry(tidy(word), description) for word, _, description in rows]


class WordFiles:
    def __init__(self, index: Json, fetch: Callable[[str], Awaitable[bytes]]) -> None:
        self.files = {name: WordFile(f"words/{name}", *it) for name, it in index["words"].items()}
        self.packs = {name: Text(title) for name, title in index["packs"].items()}
        self._fetch = fetch
        self._downloads: dict[str, asyncio.Future[bytes]] = {}
        self._pools: dict[str, Pool] = {}
        self._packs: dict[str, list[Entry]] = {}
        self._dictionary = ""

    def size(self, tier: str, length: int) -> int:
        file = self.files.get(pool_file(tier, length))
        return file.lines if file else 0

    def lengths(self, tier: str) -> list[int]:
        return [length for length in range(1, 30) if self.size(tier, length)]

    def _download(self, path: str) -> Awaitable[bytes]:
        """Everyone who asks meanwhile shares one download, which outlasts any of them."""

        def forget(download: asyncio.Future[bytes]) -> None:
            del self._downloads[path]
            download.exception()  # marks a failure as seen, in case nobody is waiting any more

        if path not in self._downloads:
            self._downloads[path] = asyncio.ensure_future(self._fetch(path))
            self._downloads[path].add_done_callback(forget)
        return asyncio.shield(self._downloads[path])

    async def text(self, name: str) -> str:
        if name not in self.files:
            raise InputError(tr("This site has no word file called {name}.", name=name))
        path, _, digest = self.files[name]
        text = (await self._download(path)).decode(errors="replace")
        if sha256(text) not in (digest, None):
            raise InputError(
                tr("{file} does not match its published hash. Reload the page.", file=path)
            )
        return text

    async def pool(self, tier: str, length: int) -> Pool:
        name = pool_file(tier, length)
        pool = self._pools.pop(name, None) or Pool(await self.text(name))
        self._pools[name] = pool
        if len(self._pools) > _POOLS_KEPT:
            del self._pools[next(iter(self._pools))]
        return pool

    async def pack(self, name: str) -> list[Entry]:
        if name not in self._packs:
            self._packs[name] = pack_entries(await self.text(pack_file(name)))
        return self._packs[name]

    async def dictionary(self) -> str:
        """All of ENABLE, a line end on both sides of each word: no request depends on a word."""
        if not self._dictionary:
            self._dictionary = "\n" + await self.text(DICTIONARY)
        return self._dictionary
