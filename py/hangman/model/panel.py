"""The choices under *Change game*. It remembers a pool and a pack, though a mode uses only one."""

from typing import Annotated, NamedTuple

from hangman.engine.alphabet import ENGLISH
from hangman.engine.codec import FLAT, LATER, most, one_of
from hangman.model.modes import CLASSIC, PACK, Mode
from hangman.model.settings import Settings
from hangman.model.sources import Language, PackWords, PoolWords
from hangman.model.word_files import ANY_LENGTH, TIERS, WordFiles, tier_in
from hangman.runs.rule_choice import RuleChoice


class Panel(NamedTuple):
    mode: Mode = CLASSIC
    length: int = ANY_LENGTH
    pool: Annotated[str, one_of(TIERS)] = PoolWords.pool
    pack: Annotated[str, most(40)] = PackWords.pack
    rules: Annotated[RuleChoice, FLAT] = RuleChoice()
    cut: bool = False
    words: Annotated[Language, LATER] = ENGLISH.code

    @property
    def has_pool(self) -> bool:
        return self.mode is not PACK

    @property
    def tier(self) -> str:
        return tier_in(self.words, self.pool)

    @property
    def settings(self) -> Settings:
        if not self.has_pool:
            return Settings(self.mode, PackWords(self.pack, self.words), self.rules)
        source = PoolWords(self.pool, self.length, self.words, self.cut and not self.mode.dodges)
        return Settings(self.mode, source, self.rules)

    def showing(self, settings: Settings) -> "Panel":
        """Settings that it doesn't offer leave it as it is."""
        panel = self._replace(mode=settings.mode, rules=settings.rules, words=settings.words)
        match settings.source:
            case PoolWords(pool, length, _, is_cut) if settings.mode.about:
                cut = self.cut if settings.mode.dodges else is_cut
                return panel._replace(pool=pool, length=length, cut=cut)
            case PackWords(pack) if settings.mode.about:
                return panel._replace(pack=pack)
        return self

    def in_words(self, words: str, files: WordFiles) -> "Panel":
        return self.showing(self.settings.in_words(words, files))

    def playable(self, files: WordFiles) -> "Panel":
        """With the default for anything that this site can't deal."""
        usual = Panel()
        panel = self._replace(mode=self.mode if self.mode.about else usual.mode)
        if self.words not in files.languages(with_pool=panel.has_pool):
            panel = panel._replace(words=usual.words)
        panel = panel._replace(pool=self.pool if panel.words == usual.words else usual.pool)
        return panel._replace(
            length=self.length if files.size(panel.tier, self.length) else ANY_LENGTH,
            pack=self.pack if self.pack in files.packs_in(panel.words) else usual.pack,
        )
