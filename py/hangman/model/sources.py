"""Where a game's word comes from. `parameters` are those of an address that asks for it."""

from dataclasses import dataclass
from typing import Annotated

from hangman.engine.alphabet import ALPHABETS, ENGLISH
from hangman.engine.codec import most, one_of, tagged
from hangman.model.days import Day
from hangman.model.word_files import (
    ANY_LENGTH,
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
    """`edition` counts from 1. A shared link names it; 0 is the latest."""

    pool: Annotated[str, one_of(TIERS)] = "family"
    length: int = ANY_LENGTH
    words: Language = ENGLISH.code
    is_cut: bool = False
    edition: int = 0

    @property
    def tier(self) -> str:
        return tier_in(self.words, self.pool)

    @property
    def parameters(self) -> dict[str, str]:
        named = {"length": str(self.length or "any"), "pool": self.pool, "cut": "1" * self.is_cut}
        return named | {"edition": str(self.edition or ""), "words": self.words}

    def files(self, files: WordFiles, length: int) -> list[WordFile]:
        """Every edition that could deal a word of this length, the oldest first."""
        whole = [] if self.length else files.editions(pool_file(self.tier, ANY_LENGTH))
        return files.editions(pool_file(self.tier, length)) + whole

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
        return [it for name in names for it in files.editions(pack_file(name, self.words))]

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
