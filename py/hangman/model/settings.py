"""What to deal: a mode, a source of words, and rules."""

from dataclasses import replace
from typing import NamedTuple

from hangman.engine.alphabet import ENGLISH
from hangman.model.modes import CLASSIC, KIDS, Mode
from hangman.model.sources import FileWords, LessonWords, PackWords, PoolWords, SiteWords, Source
from hangman.model.word_files import YOUNG_READERS, WordFiles
from hangman.runs.choices import LessonChoices
from hangman.runs.rule_choice import RuleChoice

_KIDS_LIVES = 10


class Settings(NamedTuple):
    mode: Mode = CLASSIC
    source: Source = PoolWords()
    rules: RuleChoice = RuleChoice()

    @property
    def lesson(self) -> LessonChoices | None:
        return self.source.choices if isinstance(self.source, LessonWords) else None

    @property
    def words(self) -> str:
        """The language of the site's own words. Anyone else's carry their alphabet."""
        return self.source.words if isinstance(self.source, FileWords) else ENGLISH.code

    @property
    def is_the_sites(self) -> bool:
        """Whether the site deals it by itself, so that an address can ask for it."""
        return isinstance(self.source, SiteWords)

    def query(self, usual_words: str = "") -> str:
        """It names the words' language, unless that is `usual_words`. It may have none."""
        if not isinstance(self.source, SiteWords):
            return ""
        given = self.source.parameters
        if self.mode.is_for_children:
            given = (
                {"kids": "1"} | given | {"pack": given["pack"] * (given["pack"] != YOUNG_READERS)}
            )
        elif self.mode.about:
            given = {"mode": self.mode.name} | given | self.rules.fields
        implied = ("words", usual_words)
        return "&".join("=".join(it) for it in given.items() if it[1] and it != implied)

    def deals_like(self, other: "Settings", shape: str) -> bool:
        same_rules = self.rules.for_shape(shape) == other.rules.for_shape(shape)
        return same_rules and self[:2] == other[:2]

    def in_words(self, words: str, files: WordFiles) -> "Settings":
        """The same choice in another language, or as it is if that language lacks it."""
        if isinstance(self.source, FileWords):
            source = replace(self.source, words=words)
            return self._replace(source=source) if source.is_in(files) else self
        return self


def kids_settings(pack: str = "", words: str = ENGLISH.code) -> Settings:
    return Settings(KIDS, PackWords(pack or YOUNG_READERS, words), RuleChoice(_KIDS_LIVES))
