"""Wins, losses and streaks for each mode, and the stars of each puzzle."""

from typing import Annotated, NamedTuple

from hangman.engine.codec import most, via, within
from hangman.engine.errors import InputError
from hangman.text import tr

_IDS_KEPT = 200
_Count = Annotated[int, within(0, 10**9)]


class Score(NamedTuple):
    """A hinted win is not among `wins`; it neither lengthens a streak nor ends one."""

    wins: _Count = 0
    hinted_wins: _Count = 0
    losses: _Count = 0
    streak: _Count = 0
    best_streak: _Count = 0

    def after(self, *, won: bool, hinted: bool) -> "Score":
        if not won:
            return self._replace(losses=self.losses + 1, streak=0)
        if hinted:
            return self._replace(hinted_wins=self.hinted_wins + 1)
        streak = self.streak + 1
        return self._replace(
            wins=self.wins + 1, streak=streak, best_streak=max(streak, self.best_streak)
        )

    def then(self, later: "Score") -> "Score":
        sums = (mine + theirs for mine, theirs in zip(self[:3], later[:3], strict=True))
        return Score._make((*sums, later.streak, max(self.best_streak, later.best_streak)))


class Tally(NamedTuple):
    """What one browser has counted. `counted` holds its latest games, so that none counts twice."""

    modes: dict[str, Score]
    counted: Annotated[tuple[str, ...], most(_IDS_KEPT)]

    @property
    def games(self) -> int:
        return sum(sum(score[:3]) for score in self.modes.values())


class Counts(NamedTuple):
    """A tally for each browser, so that backups add up and none is added twice.

    A tally goes by the id of its first game, and `own` is this browser's. Those from before there
    were tallies go by their oldest known game, after `~`.
    """

    tallies: dict[str, Tally]
    own: str = ""

    @property
    def modes(self) -> dict[str, Score]:
        total: dict[str, Score] = {}
        for name in sorted(self.tallies, key=lambda name: name == self.own):
            for mode, score in self.tallies[name].modes.items():
                total[mode] = total.get(mode, Score()).then(score)
        return total

    def after(self, game_id: str, mode: str, *, won: bool, hinted: bool) -> "Counts":
        if any(game_id in tally.counted for tally in self.tallies.values()):
            return self
        own = self.own or game_id
        modes, counted = self.tallies.get(own, Tally({}, ()))
        score = modes.get(mode) or Score(streak=self.modes.get(mode, Score()).streak)
        modes = modes | {mode: score.after(won=won, hinted=hinted)}
        return Counts(self.tallies | {own: Tally(modes, (*counted, game_id)[-_IDS_KEPT:])}, own)

    def _twin_of(self, name: str, tally: Tally) -> str | None:
        """The name here of the same browser's tally. None if there is no telling."""
        if name in self.tallies or not name.startswith("~"):
            return name
        old = {known: it for known, it in self.tallies.items() if known.startswith("~")}
        for known, other in old.items():
            if not set(other.counted).isdisjoint(tally.counted):
                return known
        # One may be the other after so many more games that their ids no longer overlap.
        is_unclear = any(abs(it.games - tally.games) >= _IDS_KEPT for it in old.values())
        return None if is_unclear else name

    def merged(self, other: "Counts") -> "Counts | None":
        tallies = dict(self.tallies)
        for name, tally in other.tallies.items():
            if (twin := self._twin_of(name, tally)) is None:
                return None
            tallies[twin] = max(tallies.get(twin, tally), tally, key=lambda it: it.games)
        return Counts(tallies, self.own or other.own)


NO_COUNTS = Counts({})


def _by_number(stars: dict[str, int]) -> dict[int, int]:
    if not all(number.isdecimal() and len(number) < 7 for number in stars):
        raise InputError(tr("A count is out of range."))
    return {int(number): count for number, count in stars.items()}


def _by_text(stars: dict[int, int]) -> dict[str, int]:
    return {str(number): count for number, count in stars.items()}


class Stars(NamedTuple):
    """The most that were earned on each puzzle."""

    stars: Annotated[
        dict[int, int], via(dict[str, Annotated[int, within(1, 3)]], _by_text, _by_number)
    ]

    def merged(self, other: "Stars") -> "Stars":
        better = {n: stars for n, stars in other.stars.items() if stars > self.stars.get(n, 0)}
        return Stars(self.stars | better)
