"""The site's word files, fetched when first needed and checked against their hashes."""

import asyncio
import itertools
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from hangman.engine.alphabet import ALPHABETS, ENGLISH, Alphabet
from hangman.engine.errors import InputError
from hangman.engine.fields import Json
from hangman.engine.pool import Pool
from hangman.engine.secret import tidy
from hangman.engine.spelling import Entry
from hangman.proof.commitment import sha256
from hangman.text import Text, tr

# These two are screened for children, and have a meaning for each word.
SCREENED = {"family": tr("Family"), "tricky": tr("Tricky")}
TIERS = SCREENED | {"everyday": tr("Everyday"), "wider": tr("Wider"), "raw": tr("Raw")}
TIER_SIZES = {"everyday": 1000, "wider": 3000}
PACK_GROUPS = {
    "pictures": tr("Guess the picture"),
    "nature": tr("Nature"),
    "world": tr("The world"),
    "stories": tr("Stories"),
    "school": tr("At school"),
    "everyday": tr("Every day"),
}
ANY_LENGTH = 0
YOUNG_READERS = "young-readers"
# What Kids deals in place of that pack at its first two levels.
FIRST_WORDS = "first-words"
AMERICAN, BRITISH = "american", "british"
DICTIONARY = "enable1.txt"
_POOLS_KEPT = 6


class Par(NamedTuple):
    """Best play needs no more than `misses`, and is proved to need `at_least`.

    `line` is how it starts: one letter, or more against Evil, whose answers are fixed.
    """

    misses: int
    at_least: int
    line: str

    @property
    def letter(self) -> str:
        return self.line[:1]

    @property
    def is_proved(self) -> bool:
        return self.misses == self.at_least


class WordFile(NamedTuple):
    path: str
    lines: int
    sha256: str

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]

    @property
    def stem(self) -> str:
        return self.name.rpartition(".")[0]

    @property
    def spelling(self) -> str:
        return BRITISH if f"-{BRITISH}" in self.name else AMERICAN

    @property
    def edition(self) -> int:
        return int(self.stem.partition(".")[2] or 1)


class Pack(NamedTuple):
    """`source` is `model` for a model-compiled pack."""

    title: Text
    icon: str
    group: str
    source: str


def pool_file(tier: str, length: int) -> str:
    return f"pools/{tier}-{length or 'any'}.txt"


def tier_in(language: str, tier: str = "family") -> str:
    """The German Family pools are `family-de-5` and so on."""
    return tier if language == ENGLISH.code else f"{tier}-{language}"


def pack_file(pack: str, language: str = ENGLISH.code) -> str:
    return f"{'packs' if language == ENGLISH.code else language}/{pack}.tsv"


def british_name(name: str) -> str:
    """`food.tsv` has `food-british.tsv`, and the pool `family-5.txt` has `family-british-5.txt`."""
    stem, mark, rest = name.rpartition("-" if name.startswith("pools/") else ".")
    return f"{stem}-{BRITISH}{mark}{rest}"


def spellings_file(language: str) -> str:
    return f"{language}/spellings.tsv"


def edition_name(name: str, edition: int) -> str:
    """The second edition of `animals.tsv` is `animals.2.tsv`."""
    stem, _, suffix = name.rpartition(".")
    return name if edition == 1 else f"{stem}.{edition}.{suffix}"


def pack_entries(text: str, alphabet: Alphabet = ENGLISH) -> list[Entry]:
    entries = []
    for spelling, _, description in (line.partition("\t") for line in text.splitlines()):
        word = tidy(spelling, alphabet)
        entries.append(Entry(word, description, spelling * (spelling != word)))
    return entries


class WordFiles:
    def __init__(self, index: Json, fetch: Callable[[str], Awaitable[bytes]]) -> None:
        self.files = {name: WordFile(f"words/{name}", *it) for name, it in index["words"].items()}
        self.packs = {name: Pack(Text(it[0]), *it[1:]) for name, it in index["packs"].items()}
        self._par = index["par"]
        self._fetch = fetch
        self._downloads: dict[str, asyncio.Future[bytes]] = {}
        self._texts: dict[WordFile, str] = {}
        self._pools: dict[tuple[WordFile, int], Pool] = {}

    def editions(self, name: str) -> list[WordFile]:
        """The oldest first. Games and records name theirs by its hash, so all stay."""
        found = (self.files.get(edition_name(name, number)) for number in itertools.count(1))
        return [file for file in itertools.takewhile(bool, found) if file]

    def editions_in(self, name: str, spelling: str) -> list[WordFile]:
        """Only some English files have a British twin, which counts its own editions."""
        twins = self.editions(british_name(name)) if spelling == BRITISH else []
        return twins or self.editions(name)

    def all_editions(self, name: str) -> list[WordFile]:
        """In either spelling. The latest American one comes last."""
        return self.editions(british_name(name)) + self.editions(name)

    def current(self, name: str, spelling: str = AMERICAN) -> WordFile:
        if not (editions := self.editions_in(name, spelling)):
            raise InputError(tr("This site has no word file called {name}.", name=name))
        return editions[-1]

    def size(self, tier: str, length: int, spelling: str = AMERICAN) -> int:
        editions = self.editions_in(pool_file(tier, length), spelling)
        return editions[-1].lines if editions else 0

    def lengths(self, tier: str) -> list[int]:
        return [length for length in range(1, 30) if self.size(tier, length)]

    def has_pool(self, language: str) -> bool:
        return pool_file(tier_in(language), ANY_LENGTH) in self.files

    def packs_in(self, language: str) -> dict[str, Pack]:
        return {
            it: pack for it, pack in self.packs.items() if pack_file(it, language) in self.files
        }

    def languages(self, *, with_pool: bool) -> list[str]:
        """Those that have a pool, or else those that have pictures."""
        if with_pool:
            return list(filter(self.has_pool, ALPHABETS))
        return [code for code in ALPHABETS if pack_file(YOUNG_READERS, code) in self.files]

    async def picture_name(self, picture: str, language: str) -> str:
        """Or nothing, if that language has none."""
        file = self.files.get(f"{language}/names.tsv")
        names = pack_entries(await self.text(file)) if file else []
        return next((it.written for it in names if it.description == picture), "")

    def par(self, file: WordFile | None, host: str) -> Par | None:
        """A fixed word could be any of the pool, so being sure of it means beating Perfect."""
        found = self._par.get(file.stem) if file and "/pools/" in file.path else None
        return Par(*found["evil" if host == "evil" else "perfect"]) if found else None

    def _download(self, path: str) -> Awaitable[bytes]:
        """Everyone who asks meanwhile shares one download, which outlasts any of them."""

        def forget(download: asyncio.Future[bytes]) -> None:
            del self._downloads[path]
            download.exception()  # marks a failure as seen, in case nobody is waiting any more

        if path not in self._downloads:
            self._downloads[path] = asyncio.ensure_future(self._fetch(path))
            self._downloads[path].add_done_callback(forget)
        return asyncio.shield(self._downloads[path])

    def text_at_hand(self, file: WordFile) -> str | None:
        return self._texts.get(file)

    async def text(self, file: WordFile) -> str:
        if file not in self._texts:
            try:
                text = (await self._download(file.path)).decode(errors="replace")
            except InputError:
                raise InputError(
                    tr("Couldn’t download those words. Check your connection.")
                ) from None
            if sha256(text) not in (file.sha256, None):
                raise InputError(
                    tr("{file} does not match its published hash. Reload the page.", file=file.path)
                )
            self._texts[file] = text
        return self._texts[file]

    async def pool(self, file: WordFile, length: int, alphabet: Alphabet = ENGLISH) -> Pool:
        """The file's words of this length."""
        if (pool := self._pools.pop((file, length), None)) is None:
            text = await self.text(file)
            if "-any" in file.name:
                text = "".join(f"{word}\n" for word in text.split() if len(word) == length)
            pool = Pool(text, alphabet)
        self._pools[file, length] = pool
        if len(self._pools) > _POOLS_KEPT:
            del self._pools[next(iter(self._pools))]
        return pool

    async def dictionary_words(self, length: int) -> Pool:
        return await self.pool(self.current(pool_file("raw", length)), length)

    def meanings(self, tier: str, spelling: str = AMERICAN) -> WordFile | None:
        """One file for the whole tier, so that no request depends on a word."""
        name = f"en/{tier}-meanings.tsv"
        return self.files.get(british_name(name) if spelling == BRITISH else name)

    def spellings(self, language: str) -> WordFile | None:
        """How a language's pool words are written, where that differs. Likewise one file."""
        return self.files.get(spellings_file(language))


def beside(table: str, word: str) -> str:
    """What a file of meanings or spellings has for this word, or nothing."""
    start = f"\n{table}".find(f"\n{word}\t")
    return table[start + len(word) + 1 : table.index("\n", start)] if start >= 0 else ""
