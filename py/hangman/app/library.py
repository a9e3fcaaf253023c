"""The site's word files, fetched when first needed and checked against the catalogue."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from hangman.engine.errors import InputError
from hangman.engine.fields import Json
from hangman.engine.pool import Pool
from hangman.engine.secret import Entry, tidy
from hangman.proof.commitment import sha256

TIERS = ("everyday", "wider", "raw")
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
    return [Entry(tidy(word), clue) for word, _, clue in rows]


class Library:
    def __init__(self, catalogue: Json, fetch: Callable[[str], Awaitable[bytes]]) -> None:
        self.files = {
            name: WordFile(f"words/{name}", *facts) for name, facts in catalogue["words"].items()
        }
        self.packs: dict[str, str] = catalogue["packs"]
        self._fetch = fetch
        self._pools: dict[str, Pool] = {}
        self._packs: dict[str, list[Entry]] = {}
        self._dictionary = ""

    def size(self, tier: str, length: int) -> int:
        file = self.files.get(pool_file(tier, length))
        return file.lines if file else 0

    def lengths(self, tier: str) -> list[int]:
        return [length for length in range(1, 30) if self.size(tier, length)]

    async def text(self, name: str) -> str:
        if name not in self.files:
            raise InputError(f"This site has no word file called {name}.")
        file = self.files[name]
        text = (await self._fetch(file.path)).decode(errors="replace")
        if sha256(text) not in (file.sha256, None):
            raise InputError(f"{file.path} does not match its published hash. Reload the page.")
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
