"""What to deal, and its form in an address."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from hangman.engine.alphabet import ALPHABETS, ENGLISH, Alphabet
from hangman.engine.fields import Json, one_of, optional, required, short_text
from hangman.engine.rules import MAX_LIVES
from hangman.model import puzzles
from hangman.runs.choices import LessonChoices
from hangman.runs.rule_choice import RuleChoice
from hangman.model.word_files import (
    ANY_LENGTH,
    TIERS,
    YOUNG_READERS,
    WordFiles,
    pool_file,
    tier_in,
)
from hangman.text import Text, tr

POOL_MODES = ("classic", "evil", "perfect")
PANEL_MODES = (*POOL_MODES, "pack")
# The stored names of the two ways to play a word list.
LIST, EVIL_LIST = LIST_MODES = ("board", "evil-board")
PUZZLE, KIDS = "puzzle", "kids"
# Those that an address can ask for. The words of the others are somebody's own.
ADDRESS_MODES = (*PANEL_MODES, PUZZLE, KIDS)
HOMEWORK_MODE, PROJECTOR_MODE = "homework", "projector"
MODES = (*ADDRESS_MODES, *LIST_MODES, HOMEWORK_MODE, PROJECTOR_MODE, "friend")
_KIDS_LIVES = 10
MODE_NAMES = {
    "classic": tr("Classic"),
    "evil": tr("Evil"),
    "perfect": tr("Perfect"),
    "pack": tr("Topic"),
    PUZZLE: tr("Puzzles"),
    KIDS: tr("Kids"),
    LIST: tr("Word list"),
    EVIL_LIST: tr("Evil on a word list"),
    HOMEWORK_MODE: tr("Homework"),
    PROJECTOR_MODE: tr("Projector"),
    "friend": tr("A friend’s word"),
    "online": tr("Online"),
}
RULE_PARAMETERS = ("lives", "gallows", "calls")
PARAMETERS = (
    *("mode", "length", "pool", "edition", "pack", "cut", "words"),
    *(PUZZLE, KIDS, *RULE_PARAMETERS),
)


class Settings(NamedTuple):
    """For a word list or a lesson, `pack` is its id, and for a puzzle its number."""

    mode: str = "classic"
    length: int = ANY_LENGTH
    pool: str = "family"
    pack: str = "animals"
    rules: RuleChoice = RuleChoice()
    cut: bool = False
    lesson: LessonChoices | None = None
    # The language of the site's own pools and packs. A word list carries its own.
    words: str = ENGLISH.code
    # Of the pool, from 1. A shared link names it; 0 is the latest.
    edition: int = 0

    @property
    def alphabet(self) -> Alphabet:
        return ALPHABETS[self.words]

    @property
    def tier(self) -> str:
        return tier_in(self.words, self.pool)

    @property
    def host(self) -> str:
        """Classic holds one word. The others dodge among a whole pool."""
        if self.mode in ("evil", EVIL_LIST, PUZZLE):
            return "evil"
        return "perfect" if self.mode == "perfect" else "classic"

    @property
    def has_pack(self) -> bool:
        return self.mode in ("pack", KIDS)

    @property
    def is_cut(self) -> bool:
        return self.cut and self.mode == "classic"

    @property
    def source(self) -> dict[str, str]:
        """The parameters that say where the word comes from."""
        source = {"mode": self.mode}
        if self.mode in POOL_MODES:
            source |= {"length": str(self.length or "any"), "pool": self.pool}
            source |= {"cut": "1"} if self.is_cut else {}
            source |= {"edition": str(self.edition)} if self.edition else {}
        elif self.mode != "friend":
            source["pack"] = self.pack
        return source | ({} if self.words == ENGLISH.code else {"words": self.words})

    @property
    def query(self) -> str:
        if self.mode == PUZZLE:
            return f"puzzle={self.pack}"
        if self.mode == KIDS:
            words = f"&words={self.words}" * (self.words != ENGLISH.code)
            return "kids=1" + f"&pack={self.pack}" * (self.pack != YOUNG_READERS) + words
        return "&".join(map("=".join, (self.source | self.rules.fields).items()))

    @property
    def full_query(self) -> str:
        """For another browser, whose own language must not decide the words."""
        is_implied = self.words == ENGLISH.code and self.mode != PUZZLE
        return self.query + f"&words={self.words}" * is_implied

    def deals_like(self, other: "Settings", shape: str) -> bool:
        same_rules = self.rules.for_shape(shape) == other.rules.for_shape(shape)
        return same_rules and self.source == other.source

    def to_json(self) -> Json:
        data = self._asdict()
        rules: RuleChoice = data.pop("rules")
        return data | rules.to_json() | {"lesson": self.lesson and self.lesson.to_json()}

    @classmethod
    def from_json(cls, data: Json) -> "Settings":
        lesson = optional(data, "lesson", dict)
        return cls(
            one_of(data, "mode", MODES),
            required(data, "length", int),
            one_of(data, "pool", tuple(TIERS)),
            short_text(data, "pack", 40),
            RuleChoice.from_json(data),
            required(data, "cut", bool),
            None if lesson is None else LessonChoices.from_json(lesson),
            one_of({"words": ENGLISH.code} | data, "words", tuple(ALPHABETS)),
            optional(data, "edition", int) or 0,
        )


def kids_settings(pack: str = "", words: str = ENGLISH.code) -> Settings:
    return Settings(KIDS, pack=pack or YOUNG_READERS, rules=RuleChoice(_KIDS_LIVES), words=words)


def has_words(settings: Settings, files: WordFiles) -> bool:
    """Whether its pool or pack exists in its language."""
    if settings.has_pack:
        return settings.pack in files.packs_in(settings.words)
    return settings.words == ENGLISH.code or (
        settings.mode in POOL_MODES and bool(files.size(settings.tier, settings.length))
    )


def in_words(settings: Settings, words: str, files: WordFiles) -> Settings:
    """The same choice in another language, or as it was if that language lacks it."""
    translated = settings._replace(words=words)
    return translated if has_words(translated, files) else settings


def read_settings(
    given: Mapping[str, str], files: WordFiles, usual_words: str = ENGLISH.code
) -> tuple[Settings, list[Text]]:
    """Settings from a query or the start panel, and a complaint for each bad value."""
    usual, complaints = Settings(), []

    def pick(name: str, allowed: Iterable[object], default: object = "") -> str:
        value = given.get(name, "").strip().lower()
        if value in map(str, allowed):
            return value
        if value:
            complaints.append(
                tr(
                    "There is no {setting} “{value}” here, so it is the usual one.",
                    setting=name,
                    value=value[:30],
                )
            )
        return str(default)

    if pick(KIDS, "01") == "1":
        pictures = [name for name, pack in files.packs.items() if pack.source == "emoji"]
        words = pick("words", files.languages(with_pool=False), usual_words)
        return in_words(kids_settings(pick("pack", pictures)), words, files), complaints
    if PUZZLE in given:
        number, total = given[PUZZLE].strip().lstrip("0"), files.current(puzzles.WORDS).lines
        if number in map(str, range(1, total + 1)):
            return Settings(PUZZLE, pack=number), complaints
        complaints.append(
            tr(
                "There is no puzzle “{value}”. They go from 1 to {last}.",
                value=given[PUZZLE][:30],
                last=str(total),
            )
        )
    mode = pick("mode", PANEL_MODES, usual.mode)
    asked = pick("words", files.languages(with_pool=mode != "pack"))
    words = asked or ENGLISH.code
    pools = TIERS if words == ENGLISH.code else [usual.pool]
    pool = pick("pool", pools, usual.pool)
    lengths = files.lengths(tier_in(words, pool))
    length = pick("length", ["any", *lengths], "any")
    choices = (range(1, MAX_LIVES + 1), "01", ("life", "sudden"))
    rules = {name: pick(name, each) for name, each in zip(RULE_PARAMETERS, choices, strict=True)}
    pack, cut = pick("pack", files.packs_in(words), usual.pack), pick("cut", "01") == "1"
    settings = Settings(
        mode, int(length.replace("any", "0")), pool, pack, RuleChoice.from_fields(rules), cut
    )
    settings = in_words(settings, asked or usual_words, files)
    editions = len(files.editions(pool_file(settings.tier, settings.length)))
    return settings._replace(edition=int(pick("edition", range(1, editions + 1), 0))), complaints


def playable(settings: Settings, files: WordFiles) -> Settings:
    """Remembered settings, with the default for anything that this site can't deal."""
    usual = Settings()
    mode = settings.mode if settings.mode in PANEL_MODES else usual.mode
    is_offered = settings.words in files.languages(with_pool=mode != "pack")
    words = settings.words if is_offered else usual.words
    pool = settings.pool if words == usual.words else usual.pool
    return settings._replace(
        mode=mode,
        edition=0,
        words=words,
        pool=pool,
        length=settings.length if files.size(tier_in(words, pool), settings.length) else ANY_LENGTH,
        pack=settings.pack if settings.pack in files.packs_in(words) else usual.pack,
    )
