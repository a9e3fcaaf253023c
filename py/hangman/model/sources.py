"""Where a game's word comes from. `parameters` are those of an address that asks for it."""

from dataclasses import dataclass, replace
from typing import Annotated

from hangman.engine.alphabet import ALPHABETS, ENGLISH
from hangman.engine.codec import SPARSE, most, one_of, tagged
from hangman.model.days import Day
from hangman.model.word_files import (
    AMERICAN,
    ANY_LENGTH,
    BRITISH,
    FIRST_WORDS,
    TIERS,
    YOUNG_READERS,
    WordFile,
    WordFiles,
    pack_file,
    pool_file,
    tier_in,
)
from hangman.runs.choices import LessonChoices

Language = Annotated[str, one_of(ALPHABETS)]


@dataclass(frozen=True)
class PoolWords:
    """A shared link names the `edition`, from 1, and the `spelling` if that is British.

    Without them it is the latest edition, in the player's own spelling.
    """

    pool: Annotated[str, one_of(TIERS)] = "family"
    length: int = ANY_LENGTH
    words: Language = ENGLISH.code
    is_cut: bool = False
    edition: int = 0
    spelling: Annotated[str, one_of(("", AMERICAN, BRITISH)), SPARSE] = ""

    @property
    def tier(self) -> str:
        return tier_in(self.words, self.pool)

    @property
    def parameters(self) -> dict[str, str]:
        named = {"length": str(self.length or "any"), "pool": self.pool, "cut": "1" * self.is_cut}
        version = {"edition": str(self.edition or ""), "spelling": self.spelling}
        return named | version | {"words": self.words}

    def naming(self, file: WordFile, length: int) -> "PoolWords":
        """So that any browser deals from this very file."""
        spelling = BRITISH * (file.spelling == BRITISH)
        return replace(self, length=length, edition=file.edition, spelling=spelling)

    def file(self, files: WordFiles, length: int, own_spelling: str) -> WordFile:
        """The one that a new game is dealt from."""
        name = pool_file(self.tier, length)
        spelling = self.spelling or (AMERICAN if self.edition else own_spelling)
        named = (it for it in files.editions_in(name, spelling) if it.edition == self.edition)
        return next(named, files.current(name, spelling))

    def files(self, files: WordFiles, length: int) -> list[WordFile]:
        """Every edition that could deal a word of this length, the usual one last."""
        whole = [] if self.length else files.all_editions(pool_file(self.tier, ANY_LENGTH))
        return files.all_editions(pool_file(self.tier, length)) + whole

    def is_in(self, files: WordFiles) -> bool:
        return self.words == ENGLISH.code or bool(files.size(self.tier, self.length))


@dataclass(frozen=True)
class PackWords:
    pack: Annotated[str, most(40)] = "animals"
    words: Language = ENGLISH.code

    @property
    def parameters(self) -> dict[str, str]:
        return {"pack": self.pack, "words": self.words}

    def files(self, files: WordFiles, length: int) -> list[WordFile]:
        names = (self.pack, FIRST_WORDS) if self.pack == YOUNG_READERS else (self.pack,)
        return [it for name in names for it in files.all_editions(pack_file(name, self.words))]

    def is_in(self, files: WordFiles) -> bool:
        return self.pack in files.packs_in(self.words)


@dataclass(frozen=True)
class DayWords:
    day: Day
    words: Language = ENGLISH.code

    @property
    def tier(self) -> str:
        return tier_in(self.words)

    @property
    def parameters(self) -> dict[str, str]:
        return {"daily": str(self.day), "words": self.words}

    def files(self, files: WordFiles, length: int) -> list[WordFile]:
        """Always the first edition, so that no later one changes a past day's word."""
        return files.editions(pool_file(self.tier, ANY_LENGTH))[:1]

    def is_in(self, files: WordFiles) -> bool:
        return files.has_pool(self.words)


@dataclass(frozen=True)
class PuzzleWords:
    """It has a `day` if it is played as that day's."""

    number: int
    day: Day | None = None

    @property
    def parameters(self) -> dict[str, str]:
        return {"puzzle": str(self.day or self.number)}


@dataclass(frozen=True)
class ListWords:
    id: str


@dataclass(frozen=True)
class LessonWords:
    """`id` is that of the run's document."""

    id: str
    choices: LessonChoices


@dataclass(frozen=True)
class GivenWords:
    """Somebody typed them, or they came in a link."""


# The site's files in one language; all that the site deals by itself; and all that there is.
FileWords = PoolWords | PackWords | DayWords
SiteWords = FileWords | PuzzleWords
Source = Annotated[
    SiteWords | ListWords | LessonWords | GivenWords,
    tagged("pool", "pack", "day", "puzzle", "list", "lesson", "given"),
]
