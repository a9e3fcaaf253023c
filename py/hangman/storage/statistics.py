"""Wins, losses and streaks for each mode."""

from dataclasses import asdict, dataclass, field, fields, replace

from hangman.engine.errors import InputError
from hangman.engine.fields import Json, listed, required
from hangman.storage.documents import Documents
from hangman.text import tr

STATISTICS = "counts"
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
class Statistics:
    """`counted` holds the latest games' ids, so that two tabs can't count one game twice."""

    modes: dict[str, Score] = field(default_factory=dict)
    counted: tuple[str, ...] = ()

    def to_json(self) -> Json:
        modes = {mode: asdict(score) for mode, score in self.modes.items()}
        return {"modes": modes, "counted": list(self.counted)}

    @classmethod
    def from_json(cls, data: Json) -> "Statistics":
        modes = {}
        for mode in (saved := required(data, "modes", dict)):
            numbers = [required(required(saved, mode, dict), f.name, int) for f in fields(Score)]
            if not all(0 <= number < 10**9 for number in numbers):
                raise InputError(tr("A count is out of range."))
            modes[mode] = Score(*numbers)
        return cls(modes, tuple(listed(data, "counted", str, _IDS_KEPT)))


def read_statistics(local: Documents) -> Statistics:
    return local.read(STATISTICS, Statistics.from_json) or Statistics()


def count_game(local: Documents, game_id: str, mode: str, *, won: bool, hinted: bool) -> Score:
    statistics = read_statistics(local)
    score = statistics.modes.get(mode, Score())
    if game_id not in statistics.counted:
        score = score.after(won=won, hinted=hinted)
        counted = (*statistics.counted, game_id)[-_IDS_KEPT:]
        local.write(STATISTICS, Statistics(statistics.modes | {mode: score}, counted).to_json())
    return score
