"""Saying before play whether a game can be won."""

from typing import NamedTuple

from hangman.app.settings import Settings
from hangman.app.view import wording
from hangman.engine.fields import Json


class Par(NamedTuple):
    """Best play needs no more than `misses`, and is proved to need `at_least`."""

    misses: int
    at_least: int
    letter: str


class Forecast(NamedTuple):
    """`enough` is set when the lives chosen are too few."""

    text: str = ""
    enough: int | None = None


def par_for(catalogue: Json, settings: Settings) -> Par | None:
    values = catalogue["par"].get(f"{settings.pool}-{settings.length}", {}).get(settings.mode)
    return Par(*values) if values else None


def forecast(catalogue: Json, settings: Settings) -> Forecast:
    if (par := par_for(catalogue, settings)) is None:
        return Forecast()
    lives, needed = settings.rules_for("").total_lives, par.misses + 1
    if needed <= lives:
        play = "Best play" if par.at_least == par.misses else "The best known play"
        return Forecast(f"{play} wins this with {wording.lives(needed)}.")
    enough = needed - (lives - settings.rules_for("").lives)
    if par.at_least < lives:
        return Forecast(f"No way to force a win with {wording.lives(lives)} is known.", enough)
    # A call can't help against Perfect. Against Evil that is not proved.
    how = " by guessing letters" if settings.mode == "evil" else ""
    return Forecast(f"No one can force a win with {wording.lives(lives)}{how}.", enough)
