"""Saying before play whether a game can be won."""

from typing import NamedTuple

from hangman.app.settings import DICTIONARY_MODES, Settings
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
    """A fixed word could be any of the pool, so being sure of it means beating Perfect."""
    pool = catalogue["par"].get(f"{settings.pool}-{settings.length}")
    if pool is None or settings.mode not in DICTIONARY_MODES:
        return None
    return Par(*pool["evil" if settings.mode == "evil" else "perfect"])


def forecast(catalogue: Json, settings: Settings) -> Forecast:
    if (par := par_for(catalogue, settings)) is None:
        return Forecast("No entry comes up twice until all have." * (settings.mode == "pack"))
    lives, needed = settings.rules_for("").total_lives, par.misses + 1
    if settings.mode == "classic":
        return Forecast(
            f"With {wording.lives(needed)}, best play is sure of any word in this pool."
        )
    if needed <= lives:
        play = "Best play" if par.at_least == par.misses else "The best known play"
        return Forecast(f"{play} wins this with {wording.lives(needed)}.")
    enough = needed - (lives - settings.rules_for("").lives)
    if par.at_least < lives:
        return Forecast(f"No way to force a win with {wording.lives(lives)} is known.", enough)
    # A call can't help against Perfect. Against Evil that is not proved.
    how = " by guessing letters" if settings.mode == "evil" else ""
    return Forecast(f"No one can force a win with {wording.lives(lives)}{how}.", enough)
