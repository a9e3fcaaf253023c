"""What to deal, and its form in an address."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from hangman.engine.fields import Json, one_of, optional, required, short_text
from hangman.engine.rules import MAX_LIVES
from hangman.model import puzzles
from hangman.model.lesson_choices import LessonChoices
from hangman.model.rule_choice import RuleChoice
from hangman.model.word_files import ANY_LENGTH, SCREENED, TIERS, WordFiles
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
_KIDS_PACK, _KIDS_LIVES = "young-readers", 10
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
PARAMETERS = ("mode", "length", "pool", "pack", "cut", PUZZLE, KIDS, *RULE_PARAMETERS)


class Settings(NamedTuple):
    """For a word list or a lesson, `pack` is its id, and for a puzzle its number."""

    mode: str = "classic"
    length: int = ANY_LENGTH
    pool: str = "family"
    pack: str = "animals"
    rules: RuleChoice = RuleChoice()
    cut: bool = False
    lesson: LessonChoices | None = None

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
        if self.mode in POOL_MODES:
            cut = {"cut": "1"} if self.is_cut else {}
            return {"mode": self.mode, "length": str(self.length or "any"), "pool": self.pool} | cut
        return {"mode": self.mode} | ({} if self.mode == "friend" else {"pack": self.pack})

    @property
    def query(self) -> str:
        if self.mode == PUZZLE:
            return f"puzzle={self.pack}"
        if self.mode == KIDS:
            return "kids=1" + f"&pack={self.pack}" * (self.pack != _KIDS_PACK)
        return "&".join(map("=".join, (self.source | self.rules.fields).items()))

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
        )


def kids_settings(pack: str = "") -> Settings:
    return Settings(KIDS, pack=pack or _KIDS_PACK, rules=RuleChoice(_KIDS_LIVES))


def _has_its_first_meaning(given: Mapping[str, str]) -> bool:
    """Whether it could be a bookmark from when the default was seven everyday letters."""
    mode, length = (given.get(name, "").strip().lower() for name in ("mode", "length"))
    is_new = length == "any" or not given.keys().isdisjoint(("puzzle", "lang", "words", "kids"))
    return not is_new and (mode in POOL_MODES or bool(length))


def read_settings(given: Mapping[str, str], files: WordFiles) -> tuple[Settings, list[Text]]:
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
        return kids_settings(pick("pack", pictures)), complaints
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
    pool = pick("pool", TIERS, "everyday" if _has_its_first_meaning(given) else usual.pool)
    length = pick("length", ["any", *files.lengths(pool)], "any" if pool in SCREENED else 7)
    choices = (range(1, MAX_LIVES + 1), "01", ("life", "sudden"))
    rules = {name: pick(name, each) for name, each in zip(RULE_PARAMETERS, choices, strict=True)}
    pack, cut = pick("pack", files.packs, usual.pack), pick("cut", "01") == "1"
    return Settings(
        mode, int(length.replace("any", "0")), pool, pack, RuleChoice.from_fields(rules), cut
    ), complaints


def playable(settings: Settings, files: WordFiles) -> Settings:
    """Remembered settings, with the default for anything that this site can't deal."""
    usual = Settings()
    return settings._replace(
        mode=settings.mode if settings.mode in PANEL_MODES else usual.mode,
        length=settings.length if files.size(settings.pool, settings.length) else ANY_LENGTH,
        pack=settings.pack if settings.pack in files.packs else usual.pack,
    )
