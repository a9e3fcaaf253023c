"""What to deal, and its form in an address."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from hangman.engine.fields import Json, one_of, required, short_text
from hangman.engine.rules import MAX_LIVES
from hangman.model.rule_choice import RuleChoice
from hangman.model.word_files import ANY_LENGTH, SCREENED, TIERS, WordFiles
from hangman.text import Text, tr

POOL_MODES = ("classic", "evil", "perfect")
PANEL_MODES = (*POOL_MODES, "pack")
# The stored names of the two ways to play a word list.
LIST, EVIL_LIST = LIST_MODES = ("board", "evil-board")
MODES = (*PANEL_MODES, *LIST_MODES, "friend")
MODE_NAMES = {
    "classic": tr("Classic"),
    "evil": tr("Evil"),
    "perfect": tr("Perfect"),
    "pack": tr("Category"),
    LIST: tr("Board"),
    EVIL_LIST: tr("Evil on a board"),
    "friend": tr("A friend’s word"),
    "online": tr("Online"),
}
RULE_PARAMETERS = ("lives", "gallows", "calls")
PARAMETERS = ("mode", "length", "pool", "pack", "cut", *RULE_PARAMETERS)


class Settings(NamedTuple):
    """For a word list, `pack` is its id."""

    mode: str = "classic"
    length: int = ANY_LENGTH
    pool: str = "family"
    pack: str = "animals"
    rules: RuleChoice = RuleChoice()
    cut: bool = False

    @property
    def host(self) -> str:
        """Classic holds one word. The others dodge among a whole pool."""
        return {"evil": "evil", EVIL_LIST: "evil", "perfect": "perfect"}.get(self.mode, "classic")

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
        return "&".join(map("=".join, (self.source | self.rules.fields).items()))

    def deals_like(self, other: "Settings", shape: str) -> bool:
        same_rules = self.rules.for_shape(shape) == other.rules.for_shape(shape)
        return same_rules and self.source == other.source

    def to_json(self) -> Json:
        data = self._asdict()
        rules: RuleChoice = data.pop("rules")
        return data | rules.to_json()

    @classmethod
    def from_json(cls, data: Json) -> "Settings":
        return cls(
            one_of(data, "mode", MODES),
            required(data, "length", int),
            one_of(data, "pool", tuple(TIERS)),
            short_text(data, "pack", 40),
            RuleChoice.from_json(data),
            required(data, "cut", bool),
        )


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
