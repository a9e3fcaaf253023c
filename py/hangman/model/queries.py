"""Settings from an address or a form. What is left out, or is no good, has its one default."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import date

from hangman.engine.alphabet import ENGLISH
from hangman.engine.errors import InputError
from hangman.engine.rules import MAX_LIVES
from hangman.model import days, puzzles
from hangman.model.modes import DAILY, PANEL_MODES, PUZZLE
from hangman.model.panel import Panel
from hangman.model.settings import Settings, kids_settings
from hangman.model.sources import DayWords, PoolWords, PuzzleWords
from hangman.model.word_files import AMERICAN, BRITISH, TIERS, WordFiles, pool_file
from hangman.runs.rule_choice import RuleChoice
from hangman.text import Readable, tr

RULE_PARAMETERS = ("lives", "gallows", "calls")
_NAMES = {
    "mode": tr("way to play"),
    "length": tr("length"),
    "pool": tr("set of words"),
    "edition": tr("edition"),
    "spelling": tr("spelling"),
    "pack": tr("topic"),
    "words": tr("language"),
    "lives": tr("number of lives"),
    **dict.fromkeys(("cut", "gallows", "calls"), tr("house rule")),
    **dict.fromkeys(("kids", "puzzle", "daily"), tr("way to play")),
}
PARAMETERS = tuple(_NAMES)


class Query:
    """Reading it leaves a complaint for each bad value."""

    def __init__(self, given: Mapping[str, str], files: WordFiles) -> None:
        self._given = given
        self._files = files
        self.complaints: list[Readable] = []

    def _pick(self, name: str, allowed: Iterable[object], default: object = "") -> str:
        value = self._given.get(name, "").strip().lower()
        if value in map(str, allowed):
            return value
        if value:
            complaint = tr(
                "There is no “{value}” here, so you get the usual {setting}.",
                setting=_NAMES[name],
                value=value[:30],
            )
            self.complaints.append(complaint)
        return str(default)

    def rules(self) -> RuleChoice:
        choices = (range(1, MAX_LIVES + 1), "01", ("life", "sudden"))
        pairs = zip(RULE_PARAMETERS, choices, strict=True)
        return RuleChoice.from_fields({name: self._pick(name, each) for name, each in pairs})

    def panel(self, usual_words: str = ENGLISH.code) -> Panel:
        files, usual = self._files, Panel()
        panel = Panel(PANEL_MODES[self._pick("mode", PANEL_MODES, usual.mode.name)])
        asked = self._pick("words", files.languages(with_pool=panel.has_pool))
        pools = [usual.pool] if asked not in ("", ENGLISH.code) else TIERS
        panel = panel._replace(
            words=asked or ENGLISH.code, pool=self._pick("pool", pools, usual.pool)
        )
        length = self._pick("length", ["any", *files.lengths(panel.tier)], "any")
        panel = panel._replace(
            length=int(length.replace("any", "0")),
            rules=self.rules(),
            pack=self._pick("pack", files.packs_in(panel.words), usual.pack),
            cut=self._pick("cut", "01") == "1",
        )
        return panel.in_words(asked or usual_words, files)

    def _kids(self, usual_words: str) -> Settings:
        files = self._files
        pictures = [name for name, pack in files.packs.items() if pack.source == "emoji"]
        words = self._pick("words", files.languages(with_pool=False), usual_words)
        return kids_settings(self._pick("pack", pictures)).in_words(words, files)

    def _day(self, typed: str, today: date) -> date:
        try:
            day = today if typed.strip().lower() in ("", "1", "today") else days.read_day(typed)
        except InputError as error:
            self.complaints.append(error.text)
            return today
        if not days.is_open(day, today):
            self.complaints.append(
                tr("{date} isn’t open, so this is today’s.", date=days.day_name(day))
            )
        return day if days.is_open(day, today) else today

    def _daily(self, usual_words: str, today: date) -> Settings:
        words = self._pick("words", self._files.languages(with_pool=True), usual_words)
        return Settings(DAILY, DayWords(self._day(self._given["daily"], today))).in_words(
            words, self._files
        )

    def _puzzle(self, typed: str, today: date) -> Settings | None:
        number, total = typed.strip().lstrip("0"), self._files.current(puzzles.WORDS).lines
        if typed.count("-") == 2:
            day = self._day(typed, today)
            return Settings(PUZZLE, PuzzleWords(days.puzzle_of(day, total), day))
        if number in map(str, range(1, total + 1)):
            return Settings(PUZZLE, PuzzleWords(int(number)))
        complaint = tr(
            "There is no puzzle “{value}”. They go from 1 to {last}.",
            value=typed[:30],
            last=str(total),
        )
        self.complaints.append(complaint)
        return None

    def settings(self, today: date, usual_words: str = ENGLISH.code) -> Settings:
        if self._pick("kids", "01") == "1":
            return self._kids(usual_words)
        if "daily" in self._given:
            return self._daily(usual_words, today)
        if "puzzle" in self._given and (puzzle := self._puzzle(self._given["puzzle"], today)):
            return puzzle
        settings = self.panel(usual_words).settings
        if not isinstance(source := settings.source, PoolWords):
            return settings
        spelling = self._pick("spelling", (AMERICAN, BRITISH))
        editions = self._files.editions_in(pool_file(source.tier, source.length), spelling)
        edition = int(self._pick("edition", range(1, len(editions) + 1), 0))
        return settings._replace(source=replace(source, edition=edition, spelling=spelling))
