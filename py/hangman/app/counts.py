"""Wins, losses and streaks for each mode."""

from dataclasses import asdict, dataclass, field, fields, replace

from hangman.app.store import Store
from hangman.engine.errors import InputError
from hangman.engine.fields import Json, checked, listed, required

KEY = "counts"
_IDS_KEPT = 200


@dataclass(frozen=True)
class Score:
    """A hinted win is not among `wins`; it neither lengthens a streak nor ends one."""

    wins: int = 0
    hinted_wins: int = 0
    losses: int = 0
    streak: int = 0
    best_streak: int = 0

    def after(self, *, won: bool, hinted: bool) -> "Score":
        if not won:
            return replace(self, losses=self.losses + 1, streak=0)
        if hinted:
            return replace(self, hinted_wins=self.hinted_wins + 1)
        streak = self.streak + 1
        best = max(streak, self.best_streak)
        return replace(self, wins=self.wins + 1, streak=streak, best_streak=best)


@dataclass(frozen=True)
class Counts:
    """`counted` holds the latest games' ids, so that two tabs can't count one game twice."""

    modes: dict[str, Score] = field(default_factory=dict)
    counted: tuple[str, ...] = ()

    def to_json(self) -> Json:
        modes = {mode: asdict(score) for mode, score in self.modes.items()}
        return {"modes": modes, "counted": list(self.counted)}

    @classmethod
    def from_json(cls, data: Json) -> "Counts":
        modes = {}
        for mode, score in required(data, "modes", dict).items():
            numbers = [
                required(checked(score, dict, "a score"), f.name, int) for f in fields(Score)
            ]
            if not all(0 <= number < 10**9 for number in numbers):
                raise InputError("A count is out of range.")
            modes[mode] = Score(*numbers)
        return cls(modes, tuple(listed(data, "counted", str, _IDS_KEPT)))


def read_counts(store: Store) -> Counts:
    return store.read(KEY, Counts.from_json) or Counts()


def count_game(store: Store, game_id: str, mode: str, *, won: bool, hinted: bool) -> Score:
    counts = read_counts(store)
    score = counts.modes.get(mode, Score())
    if game_id not in counts.counted:
        score = score.after(won=won, hinted=hinted)
        counted = (*counts.counted, game_id)[-_IDS_KEPT:]
        store.write(KEY, Counts(counts.modes | {mode: score}, counted).to_json())
    return score
