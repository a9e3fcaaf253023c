"""Saying before play whether a game can be won."""

from typing import NamedTuple

from hangman.model.settings import POOL_MODES, Settings
from hangman.model.site import Site
from hangman.text import Readable, tr, tr_count


class Par(NamedTuple):
    """Best play needs no more than `misses`, and is proved to need `at_least`."""

    misses: int
    at_least: int
    letter: str

    @property
    def is_proved(self) -> bool:
        return self.misses == self.at_least


class Forecast(NamedTuple):
    """`enough` is set when the lives chosen are too few."""

    text: Readable = ""
    enough: int | None = None


def par_for(site: Site, settings: Settings) -> Par | None:
    """A fixed word could be any of the pool, so being sure of it means beating Perfect."""
    pool = site.par.get(f"{settings.pool}-{settings.length}")
    if pool is None or settings.mode not in POOL_MODES:
        return None
    return Par(*pool["evil" if settings.mode == "evil" else "perfect"])


def counted_lives(number: int) -> Readable:
    return tr_count("{count} life", "{count} lives", number)


def forecast(site: Site, settings: Settings) -> Forecast:
    if (par := par_for(site, settings)) is None:
        is_pack = settings.mode == "pack"
        return Forecast(tr("No entry comes up twice until all have.") if is_pack else "")
    rules, needed = settings.rules.for_shape(""), par.misses + 1
    lives = counted_lives(needed)
    if settings.mode == "classic":
        return Forecast(
            tr("With {lives}, best play is sure of any word in this pool.", lives=lives)
        )
    if needed <= rules.total_lives:
        if par.is_proved:
            return Forecast(tr("Best play wins this with {lives}.", lives=lives))
        return Forecast(tr("The best known play wins this with {lives}.", lives=lives))
    lives = counted_lives(rules.total_lives)
    if par.at_least < rules.total_lives:
        text = tr("No way to force a win with {lives} is known.", lives=lives)
    elif settings.mode == "evil":
        # A call can't help against Perfect. Against Evil that is not proved.
        text = tr("No one can force a win with {lives} by guessing letters.", lives=lives)
    else:
        text = tr("No one can force a win with {lives}.", lives=lives)
    return Forecast(text, needed - (rules.total_lives - rules.lives))
