"""What to deal, and its form in an address."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from hangman.app.library import TIERS, Library
from hangman.engine.fields import Json, one_of, optional, required, short_text
from hangman.engine.rules import MAX_LIVES, Rules, usual_lives

DICTIONARY_MODES = ("classic", "evil", "perfect")
PANEL_MODES = (*DICTIONARY_MODES, "pack")
BOARD_MODES = ("board", "evil-board")
MODES = (*PANEL_MODES, *BOARD_MODES, "friend")
MODE_NAMES = {
    "classic": "Classic",
    "evil": "Evil",
    "perfect": "Perfect",
    "pack": "Category",
    "board": "Board",
    "evil-board": "Evil on a board",
    "friend": "A friend’s word",
    "online": "Online",
}
RULE_PARAMETERS = ("lives", "gallows", "calls")
PARAMETERS = ("mode", "length", "pool", "pack", "cut", *RULE_PARAMETERS)


@dataclass(frozen=True)
class Settings:
    """With `lives` None, a word gets 6 and a phrase 8. For a board, `pack` is its id."""

    mode: str = "classic"
    length: int = 7
    pool: str = "everyday"
    pack: str = "animals"
    lives: int | None = None
    draw_gallows: bool = False
    sudden_death: bool = False
    cut: bool = False

    @property
    def host(self) -> str:
        """Classic holds one word. The others dodge among a whole pool."""
        return {"evil": "evil", "evil-board": "evil", "perfect": "perfect"}.get(
            self.mode, "classic"
        )

    @property
    def deck(self) -> str:
        """The name under which the words already dealt are remembered."""
        return f"{self.mode}-{self.pack}"

    @property
    def is_cut(self) -> bool:
        return self.cut and self.mode == "classic"

    def rules_for(self, shape: str) -> Rules:
        return Rules(self.lives or usual_lives(shape), self.draw_gallows, self.sudden_death)

    @property
    def source(self) -> str:
        """The part of the query that says where the word comes from."""
        if self.mode in DICTIONARY_MODES:
            return (
                f"mode={self.mode}&length={self.length}&pool={self.pool}" + "&cut=1" * self.is_cut
            )
        return f"mode={self.mode}" + f"&pack={self.pack}" * (self.mode != "friend")

    @property
    def query(self) -> str:
        lives = f"&lives={self.lives}" if self.lives else ""
        house = "&gallows=1" * self.draw_gallows + "&calls=sudden" * self.sudden_death
        return self.source + lives + house

    def to_json(self) -> Json:
        return dict(vars(self))

    @classmethod
    def from_json(cls, data: Json) -> "Settings":
        settings = cls(
            one_of(data, "mode", MODES),
            required(data, "length", int),
            one_of(data, "pool", TIERS),
            short_text(data, "pack", 40),
            optional(data, "lives", int),
            required(data, "draw_gallows", bool),
            required(data, "sudden_death", bool),
            required(data, "cut", bool),
        )
        settings.rules_for("")  # refuses impossible lives
        return settings


def read_settings(given: Mapping[str, str], library: Library) -> tuple[Settings, list[str]]:
    """Settings from a query or the start panel, and a notice for each bad value."""
    usual, notices = Settings(), []

    def pick(name: str, allowed: list[str], default: object, instead: str = "") -> str:
        value = given.get(name, "").strip().lower()
        if value and value not in allowed:
            notices.append(
                f"There is no {name} “{value[:30]}” here, so it is {instead or default}."
            )
        return value if value in allowed else str(default)

    mode = pick("mode", list(PANEL_MODES), usual.mode)
    pool = pick("pool", list(TIERS), usual.pool)
    length = pick("length", [str(n) for n in library.lengths(pool)], usual.length)
    lives = pick("lives", [str(n) for n in range(1, MAX_LIVES + 1)], 0, "the usual number")
    settings = Settings(
        mode,
        int(length),
        pool,
        pick("pack", list(library.packs), usual.pack),
        int(lives) or None,
        pick("gallows", ["0", "1"], 0, "off") == "1",
        pick("calls", ["life", "sudden"], "life", "one life") == "sudden",
        pick("cut", ["0", "1"], 0, "off") == "1",
    )
    return settings, notices


def playable(settings: Settings, library: Library) -> Settings:
    """Remembered settings, with the default for anything that this site can't deal."""
    usual = Settings()
    return replace(
        settings,
        mode=settings.mode if settings.mode in PANEL_MODES else usual.mode,
        length=settings.length if library.size(settings.pool, settings.length) else usual.length,
        pack=settings.pack if settings.pack in library.packs else usual.pack,
    )
